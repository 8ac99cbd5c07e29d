/* Threads that play the runs of a sweep, as many at once as memory allows. Each takes a stretch of
 * runs that lasts some milliseconds, so that tiny runs cost no waiting for a lock. */
#pragma once

#include "lab/tr-trial.h"

/* Every `count`th run from `index`, which is from 0. A run's place is its number among those. */
typedef struct {
  guint index, count;
} TrShard;

#define TR_WHOLE_SWEEP ((TrShard){0, 1})

static inline guint tr_shard_size(TrShard shard, guint n_runs) {
  return (n_runs + shard.count - 1 - shard.index) / shard.count;
}

typedef struct {
  guint first, end; /* places */
} TrStretch;

/* What becomes of the results. All but `watch` are called on the threads that play, at once. */
typedef struct {
  /* `desk` starts as NULL, and is the thread's own. */
  void (*take)(gpointer data, gpointer *desk, const TrTrial *trial);
  /* The runs taken since the last call were those of `stretch`. May be NULL. */
  gboolean (*file)(gpointer data, gpointer desk, TrStretch stretch, GError **error);
  GDestroyNotify free_desk;
  /* Called on the caller's thread, with the runs done by this crew. FALSE to stop. */
  gboolean (*watch)(gpointer data, double done);
  gpointer data;
} TrClerk;

typedef struct {
  const TrSweep *sweep;
  TrShard shard;
  guint jobs;
  TrSampling sampling;
  gboolean yields; /* to the rest of the machine */
} TrOrders;

/* `stretches` are in order. Runs that have been taken are filed, whatever happens. */
gboolean tr_crew_work(const TrOrders *orders, const GArray *stretches, const TrClerk *clerk,
                      GError **error);
