/* One run of a sweep, and what comes of it. */
#pragma once

#include "lab/tr-summary.h"
#include "lab/tr-sweep.h"

#include <stdatomic.h>

/* An outcome is an array of numbers: these, and then the statistics of each metric. NaN stands for
 * what is undefined. */
enum { TR_OUTCOME_SEED, TR_OUTCOME_STEPS, TR_OUTCOME_EXTINCT_AT, TR_OUTCOME_METRICS };

typedef enum { TR_FINAL, TR_MEAN, TR_LOWEST, TR_HIGHEST, TR_N_STATISTICS } TrStatistic;

static inline guint tr_outcome_place(guint metric, TrStatistic statistic) {
  return TR_OUTCOME_METRICS + metric * TR_N_STATISTICS + statistic;
}

static inline guint tr_outcome_size(const TrSweep *sweep) {
  return tr_outcome_place(sweep->metrics->len, 0);
}

typedef struct {
  guint stride;      /* between the steps that are sampled, the last among them; 0 for none */
  gboolean outlasts; /* the samples go on after the run has ended */
} TrSampling;

/* It plays one run after another, on one thread. */
typedef struct {
  const TrSweep *sweep;
  TrSampling sampling;
  guint run;
  TrScenario *scenario;
  double *outcome;
  GArray *samples;   /* of doubles: all the metrics, for each step that was sampled */
  atomic_uint parts; /* of the run that are done, for another thread to read */
  TrMoments *moments;
  GArray *metrics;
} TrTrial;

enum { TR_TRIAL_PARTS = 1 << 16 };

void tr_trial_init(TrTrial *trial, const TrSweep *sweep, TrSampling sampling);
void tr_trial_clear(TrTrial *trial);

void tr_trial_choose(TrTrial *trial, guint run);
/* FALSE without an error if it gave up because `stops` was set. */
gboolean tr_trial_play(TrTrial *trial, guint threads, const atomic_int *stops, GError **error);
