/* The results of a sweep, in memory, for one thread to show while others add to them. */
#pragma once

#include "core/tr-band.h"
#include "draw/tr-response.h"
#include "io/tr-csv.h"
#include "lab/tr-crew.h"
#include "lab/tr-estimate.h"

typedef struct TrEnsemble TrEnsemble;

/* What of an outcome is shown: a place in it, or whether the run had an extinction. */
#define TR_OUTCOME_EXTINCTION G_MAXUINT

/* Prepares the sweep. A band is for a sweep that varies nothing. */
TrEnsemble *tr_ensemble_new(TrSweep *sweep, gboolean has_band, const TrProgress *progress,
                            GError **error);
TrEnsemble *tr_ensemble_ref(TrEnsemble *ensemble);
void tr_ensemble_unref(TrEnsemble *ensemble);

/* Plays the runs that are not done, until `stops` is set. One thread does so at a time. */
gboolean tr_ensemble_work(TrEnsemble *ensemble, guint jobs, const atomic_int *stops,
                          GError **error);

const TrSweep *tr_ensemble_sweep(const TrEnsemble *ensemble);
guint tr_ensemble_n_done(const TrEnsemble *ensemble);
/* The same, with the parts of runs that are under way. */
double tr_ensemble_progress(TrEnsemble *ensemble);
/* NULL until the run is done. */
const double *tr_ensemble_outcome(const TrEnsemble *ensemble, guint run);
/* NULL until a run is done. */
TrBand *tr_ensemble_band(TrEnsemble *ensemble);
/* Of the replicates that are done. */
TrEstimate tr_ensemble_estimate(const TrEnsemble *ensemble, guint combination, guint shown);
/* For a sweep of one or two keys. */
TrResponse *tr_ensemble_response(const TrEnsemble *ensemble, guint shown, const char *title);

/* Once all are done: the table of runs, or its summary. */
gboolean tr_ensemble_export(const TrEnsemble *ensemble, const char *path, gboolean is_summary,
                            TrCsvStyle style, const TrProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrEnsemble, tr_ensemble_unref)
