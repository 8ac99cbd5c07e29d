#include "core/tr-history.h"

#include <math.h>

/* Up to this size a checkpoint is packed into one block, which spares the overhead of its parts. */
enum { LARGEST_PACKED = 1 << 22 };

struct TrHistory {
  TrRun *run;
  TrSeries *series;
  guint threads;
  GArray *checkpoints; /* TrSnapshot items, by step */
  TrBudget budget;
  gsize memory, last_size;
  gint64 work, cost; /* since the last checkpoint, and of it */
  double step_cost;
  guint shortly_before; /* the step that was sought, where a checkpoint helps the next step back */
};

static const TrScenario *record_of(const TrHistory *history) {
  return tr_journal_scenario(tr_run_journal(history->run));
}

static TrSnapshot *checkpoint_at(const TrHistory *history, guint place) {
  return &g_array_index(history->checkpoints, TrSnapshot, place);
}

/* The number of checkpoints at `step` or before. */
static guint count_up_to(const TrHistory *history, guint step) {
  guint low = 0;
  for (guint high = history->checkpoints->len; low < high;) {
    guint middle = (low + high) / 2;
    gboolean is_after = checkpoint_at(history, middle)->step > step;
    low = is_after ? low : middle + 1;
    high = is_after ? middle : high;
  }
  return low;
}

static void drop(TrHistory *history, guint place) {
  history->memory -= g_variant_get_size(checkpoint_at(history, place)->world);
  g_array_remove_index(history->checkpoints, place);
}

/* Drops the one that leaves the smallest gap, where gaps near the present count for more. */
static void thin_out(TrHistory *history) {
  guint count = history->checkpoints->len;
  double present = tr_run_step_number(history->run);
  guint cheapest = 0;
  double least = INFINITY;
  for (guint i = 0; i < count; i++) {
    double before = i > 0 ? checkpoint_at(history, i - 1)->step : 0;
    double after =
        i + 1 < count ? checkpoint_at(history, i + 1)->step : tr_series_length(history->series);
    double loss = (after - before) / sqrt(fabs(present - checkpoint_at(history, i)->step) + 1);
    cheapest = loss < least ? i : cheapest;
    least = MIN(least, loss);
  }
  drop(history, cheapest);
}

static void make_room(TrHistory *history) {
  guint kept = MAX(history->budget.fewest, 1) - 1;
  while (history->checkpoints->len > kept &&
         history->memory + history->last_size > history->budget.memory)
    thin_out(history);
}

/* Room is made first, by the size of the last, so that the budget holds in between too. */
static void take_checkpoint(TrHistory *history) {
  gsize limit = history->budget.fewest > 0 ? G_MAXSIZE : history->budget.memory;
  make_room(history);
  gint64 began = g_get_monotonic_time();
  g_auto(TrSnapshot) snapshot = {0};
  gboolean fits = tr_run_snapshot(history->run, limit, &snapshot, NULL);
  history->last_size = fits ? g_variant_get_size(snapshot.world) : 0;
  if (fits && history->last_size <= LARGEST_PACKED)
    g_variant_get_data(snapshot.world);
  history->cost = g_get_monotonic_time() - began;
  history->work = 0;
  if (!fits || history->last_size > limit)
    return;
  make_room(history);
  history->memory += history->last_size;
  g_array_insert_val(history->checkpoints, count_up_to(history, snapshot.step), snapshot);
  snapshot.world = NULL;
}

static void take_series(TrHistory *history, const TrSeries *series, guint length) {
  TrSeries *own = length > 0
                      ? tr_series_snapshot(series)
                      : tr_series_new_for(tr_run_model(history->run), tr_run_metrics(history->run));
  if (length > 0)
    tr_series_cut(own, length);
  else
    tr_series_append(own, tr_run_values(history->run));
  g_clear_pointer(&history->series, tr_series_free);
  history->series = own;
}

TrHistory *tr_history_new(TrRun *run, const TrSeries *series, guint threads, TrBudget budget) {
  TrHistory *history = g_new(TrHistory, 1);
  *history = (TrHistory){run, NULL, threads, g_array_new(FALSE, FALSE, sizeof(TrSnapshot)), budget};
  g_array_set_clear_func(history->checkpoints, (GDestroyNotify)tr_snapshot_clear);
  take_series(history, series, series != NULL ? tr_series_length(series) : 0);
  if (tr_run_step_number(run) > 0)
    take_checkpoint(history);
  return history;
}

void tr_history_free(TrHistory *history) {
  tr_run_free(history->run);
  tr_series_free(history->series);
  g_array_unref(history->checkpoints);
  g_free(history);
}

TrRun *tr_history_run(const TrHistory *history) {
  return history->run;
}

const TrSeries *tr_history_series(const TrHistory *history) {
  return history->series;
}

gsize tr_history_memory(const TrHistory *history) {
  return history->memory;
}

void tr_history_step(TrHistory *history) {
  gint64 began = g_get_monotonic_time();
  tr_run_step(history->run);
  gint64 cost = g_get_monotonic_time() - began;
  history->work += cost;
  history->step_cost += ((double)cost - history->step_cost) * (history->step_cost > 0 ? 0.1 : 1);

  guint step = tr_run_step_number(history->run);
  if (step == tr_series_length(history->series)) {
    tr_series_append(history->series, tr_run_values(history->run));
  } else {
    /* A replay may come by one that is there already. */
    guint count = count_up_to(history, step);
    history->work *= count == 0 || checkpoint_at(history, count - 1)->step != step;
  }
  gint64 thrift = step == history->shortly_before ? 1 : history->budget.thrift;
  if (history->work > MAX(history->budget.interval, thrift * history->cost))
    take_checkpoint(history);
}

/* From the last of the first `count` checkpoints. */
static TrRun *revive(const TrHistory *history, const TrScenario *record, guint count,
                     GError **error) {
  return count > 0
             ? tr_run_resume(record, checkpoint_at(history, count - 1), history->threads, error)
             : tr_run_new(record, history->threads, error);
}

static gboolean go_back(TrHistory *history, const TrScenario *record, guint count, GError **error) {
  TrRun *run = revive(history, record, count, error);
  if (run == NULL)
    return FALSE;
  tr_run_free(history->run);
  history->run = run;
  history->work = 0;
  return TRUE;
}

gboolean tr_history_seek(TrHistory *history, guint step, GError **error) {
  guint present = tr_run_step_number(history->run);
  guint count = count_up_to(history, step);
  double lead = 2 + 2 * (double)history->cost / MAX(history->step_cost, 1);
  history->shortly_before = (guint)MAX(step - lead, 0);
  return (present <= step && count == count_up_to(history, present)) ||
         go_back(history, record_of(history), count, error);
}

gboolean tr_history_rewrite(TrHistory *history, const TrScenario *record, const TrSeries *series,
                            guint step, GError **error) {
  TrAgreement same = tr_journal_compare(record_of(history), record);
  guint n_valid = same.has_same_start ? count_up_to(history, same.step) : 0;
  while (n_valid > 0 && checkpoint_at(history, n_valid - 1)->played > same.played)
    n_valid--;
  gboolean can_go_on = same.has_same_start && tr_run_step_number(history->run) == step &&
                       step <= same.step &&
                       tr_journal_n_played(tr_run_journal(history->run)) <= same.played;
  if (!(can_go_on ? tr_run_rewrite(history->run, record, error)
                  : go_back(history, record, MIN(n_valid, count_up_to(history, step)), error)))
    return FALSE;
  while (history->checkpoints->len > n_valid)
    drop(history, history->checkpoints->len - 1);
  /* The figures of step 0 take in its changes. */
  if (series != NULL)
    take_series(history, series, tr_series_length(series));
  else if (step == 0 || step + 1 < tr_series_length(history->series))
    take_series(history, history->series, step > 0 ? step + 1 : 0);
  return TRUE;
}

TrSnapshot tr_history_checkpoint(const TrHistory *history, guint step) {
  guint count = count_up_to(history, step);
  if (count == 0)
    return (TrSnapshot){0};
  const TrSnapshot *own = checkpoint_at(history, count - 1);
  return (TrSnapshot){own->step, own->played, g_variant_ref(own->world)};
}

TrRun *tr_history_fork(const TrHistory *history, guint step, double seconds) {
  guint count = count_up_to(history, step);
  guint behind =
      tr_run_step_number(history->run) - (count > 0 ? checkpoint_at(history, count - 1)->step : 0);
  if (history->step_cost == 0 ||
      behind * history->step_cost + 3.0 * (double)history->cost > seconds * G_USEC_PER_SEC)
    return NULL;
  return revive(history, record_of(history), count, NULL);
}
