/* One piece of work on a run. The worker thread owns the job, and the run in it, until it is done.
 */
#pragma once

#include "core/tr-run.h"
#include "draw/tr-frame.h"

#include <stdatomic.h>

typedef struct {
  /* What to do. Every job also draws a frame. */
  TrScenario *build; /* for a new run, which replaces the old one only if it can be built */
  GStrv changes;
  guint steps;
  gboolean is_timed; /* the steps end when the time is up, or when `stop` is set */
  gboolean is_new_scenario;
  atomic_int stop;
  TrCamera camera;

  TrRun *run;

  /* What came of it. */
  GError *error;
  GArray *values;               /* the metrics of each new step */
  TrScenario *record, *current; /* from the journal, if the job may have changed them */
  TrFrame *frame;
  gboolean ran_out_of_time;
} TrJob;

TrJob *tr_job_new(void);
void tr_job_free(TrJob *job);
void tr_job_do(TrJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrJob, tr_job_free)
