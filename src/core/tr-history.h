/* A run with its statistics, which can go back to any step exactly. It keeps checkpoints within a
 * budget of memory, and replays from the nearest. When they are taken depends on the clock, and
 * makes no difference to any result. */
#pragma once

#include "core/tr-run.h"
#include "core/tr-series.h"

/* What checkpoints may cost: `memory`, or as much as `fewest` of them take if that is more. One is
 * due when the steps since the last have taken both `interval` microseconds and `thrift` times as
 * long as that did. */
typedef struct {
  gsize memory;
  gint64 interval, thrift;
  guint fewest;
} TrBudget;

#define TR_USUAL_BUDGET ((TrBudget){(gsize)256 << 20, 15000, 20, 2})

typedef struct TrHistory TrHistory;

/* Takes over `run`. `series` reaches at least to its step, or is NULL if that is 0. */
TrHistory *tr_history_new(TrRun *run, const TrSeries *series, guint threads, TrBudget budget);
void tr_history_free(TrHistory *history);

/* Seeking and rewriting may replace it. */
TrRun *tr_history_run(const TrHistory *history);
/* Up to the furthest step that has been reached. */
const TrSeries *tr_history_series(const TrHistory *history);
gsize tr_history_memory(const TrHistory *history);

void tr_history_step(TrHistory *history);
/* Puts the run at the latest step up to `step` that takes no replaying. */
gboolean tr_history_seek(TrHistory *history, guint step, GError **error);

/* Makes `record` the scenario, and seeks `step`. What happens from there on is forgotten, unless
 * `series` has it. On failure nothing changes. */
gboolean tr_history_rewrite(TrHistory *history, const TrScenario *record, const TrSeries *series,
                            guint step, GError **error);

/* The latest up to `step`, for the caller to clear. It has no world if there is none. */
TrSnapshot tr_history_checkpoint(const TrHistory *history, guint step);
/* Another run, at `step` or earlier; NULL if it would take it more than about `seconds` to catch
 * up. */
TrRun *tr_history_fork(const TrHistory *history, guint step, double seconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrHistory, tr_history_free)
