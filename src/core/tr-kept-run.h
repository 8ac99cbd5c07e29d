/* A run that is kept for comparison. It never changes, and any thread may hold it. */
#pragma once

#include "core/tr-scenario.h"
#include "core/tr-series.h"

typedef struct {
  guint number;
  TrScenario *record; /* repeats it */
  GArray *metrics;
  TrSeries *series;
  gboolean is_branch; /* it was left for another future, and not kept on purpose */
  guint first;        /* the step at which that happened, or 0 */
} TrKeptRun;

TrKeptRun *tr_kept_run_new(guint number, const TrScenario *record, GArray *metrics,
                           const TrSeries *series, gboolean is_branch, guint first);
TrKeptRun *tr_kept_run_ref(TrKeptRun *kept);
void tr_kept_run_unref(TrKeptRun *kept);

/* Its number, and what sets it apart from the run of `record`. */
char *tr_kept_run_label(const TrKeptRun *kept, const TrScenario *record);

/* Its column for `column` of a series of the same model with `metrics`, or -1. */
int tr_kept_run_column(const TrKeptRun *kept, const GArray *metrics, guint column);
