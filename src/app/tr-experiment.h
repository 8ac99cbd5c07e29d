/* Plays a sweep behind the window, at a low priority.
 *
 * Signals:
 *   changed  it has started or stopped, or has got further
 *   failed (message) */
#pragma once

#include "lab/tr-ensemble.h"

#include <gtk/gtk.h>

#define TR_TYPE_EXPERIMENT (tr_experiment_get_type())
G_DECLARE_FINAL_TYPE(TrExperiment, tr_experiment, TR, EXPERIMENT, GObject)

TrExperiment *tr_experiment_new(gboolean has_band);

/* Takes over `sweep`. The results on show stay until it has been checked, and if it is the same
 * sweep again, it goes on from them. */
void tr_experiment_start(TrExperiment *experiment, TrSweep *sweep);
void tr_experiment_cancel(TrExperiment *experiment);
void tr_experiment_forget(TrExperiment *experiment);

gboolean tr_experiment_is_running(TrExperiment *experiment);
/* NULL if there are no results. */
TrEnsemble *tr_experiment_ensemble(TrExperiment *experiment);
gboolean tr_experiment_is_complete(TrExperiment *experiment);

/* Shows the runs that are done and the time left, and only while it runs. */
GtkWidget *tr_experiment_new_progress(TrExperiment *experiment);
