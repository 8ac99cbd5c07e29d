#include "lab/tr-bench-private.h"

static TrSettings copy_settings(const TrSettings *settings) {
  return (TrSettings){tr_scenario_copy(settings->start), g_strdupv(settings->waiting),
                      settings->has_begun, settings->edition};
}

TrMoment *tr_moment_new(const TrBench *bench) {
  TrMoment *moment = g_new(TrMoment, 1);
  *moment = (TrMoment){copy_settings(&bench->settings),
                       tr_scenario_copy(tr_journal_scenario(tr_bench_journal(bench))),
                       tr_series_snapshot(tr_history_series(bench->history)), bench->target};
  return moment;
}

void tr_moment_free(TrMoment *moment) {
  tr_settings_clear(&moment->settings);
  tr_scenario_free(moment->record);
  tr_series_free(moment->series);
  g_free(moment);
}

void tr_bench_forget_edits(TrBench *bench) {
  g_queue_clear_full(&bench->undone, (GDestroyNotify)tr_moment_free);
  g_queue_clear_full(&bench->redone, (GDestroyNotify)tr_moment_free);
}

/* Only the last reset can be undone, or the series of every run before it would stay in memory. */
static void trim(TrBench *bench) {
  guint depth = 0;
  guint resets = 0;
  gboolean has_begun = bench->settings.has_begun;
  for (const GList *link = bench->undone.head; link != NULL && depth < TR_BENCH_MOST_UNDONE;
       link = link->next) {
    const TrMoment *moment = link->data;
    resets += moment->settings.has_begun && !has_begun;
    has_begun = moment->settings.has_begun;
    depth += resets < 2;
  }
  while (bench->undone.length > depth)
    tr_moment_free(g_queue_pop_tail(&bench->undone));
}

void tr_bench_note_edit(TrBench *bench, TrMoment *before) {
  g_queue_clear_full(&bench->redone, (GDestroyNotify)tr_moment_free);
  g_queue_push_head(&bench->undone, before);
  trim(bench);
  bench->settings.edition = ++bench->last_edition;
  bench->revision++;
}

static gboolean is_same_record(const TrScenario *a, const TrScenario *b) {
  return tr_journal_compare(a, b).step == G_MAXUINT;
}

/* The future that is left is kept, and the one that is taken up again no longer needs to be. */
static gboolean return_to(TrBench *bench, const TrMoment *moment, const TrMoment *left,
                          GError **error) {
  if (!tr_history_rewrite(bench->history, moment->record, moment->series, moment->step, error))
    return FALSE;
  bench->target = moment->step;
  bench->build++;
  tr_trail_clear(bench->trail);
  for (guint i = bench->kept->len; i-- > 0;) {
    const TrKeptRun *kept = bench->kept->pdata[i];
    if (kept->is_branch && is_same_record(kept->record, moment->record) &&
        tr_series_length(kept->series) <= tr_series_length(moment->series))
      tr_bench_forget(bench, kept->number);
  }
  tr_bench_keep_branch(bench, left, tr_journal_compare(left->record, moment->record).step);
  return TRUE;
}

static gboolean travel(TrBench *bench, GQueue *from, GQueue *to, GError **error) {
  const TrMoment *moment = g_queue_peek_head(from);
  if (moment == NULL)
    return TRUE;
  g_autoptr(TrMoment) left = tr_moment_new(bench);
  /* An edit that only waited has left the run alone, and so does undoing it. */
  gboolean keeps_run = is_same_record(moment->record, left->record) &&
                       moment->settings.has_begun == left->settings.has_begun;
  if (!keeps_run && !return_to(bench, moment, left, error))
    return FALSE;
  tr_settings_clear(&bench->settings);
  bench->settings = copy_settings(&moment->settings);
  bench->revision++;
  tr_moment_free(g_queue_pop_head(from));
  g_queue_push_head(to, g_steal_pointer(&left));
  return TRUE;
}

gboolean tr_bench_undo(TrBench *bench, GError **error) {
  return travel(bench, &bench->undone, &bench->redone, error);
}

gboolean tr_bench_redo(TrBench *bench, GError **error) {
  return travel(bench, &bench->redone, &bench->undone, error);
}
