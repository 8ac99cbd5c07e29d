#include "lab/tr-bench-private.h"

static guint last_section(const TrScenario *scenario) {
  return tr_model_n_sections(tr_scenario_model(scenario)) - 1;
}

/* An edit may be of a row that is not there: one that only a planned change brings, or that a
 * rewind has taken away. It then has nothing to do. */
static void apply_where_possible(TrScenario *scenario, const char *const *changes) {
  for (; *changes != NULL; changes++)
    tr_change_apply(scenario, *changes, NULL);
}

TrScenario *tr_bench_shown(const TrBench *bench) {
  if (!bench->settings.has_begun)
    return tr_scenario_copy(bench->settings.start);
  TrScenario *shown = tr_scenario_copy(tr_journal_current(tr_bench_journal(bench)));
  tr_scenario_copy_table(shown, bench->settings.start, last_section(shown));
  apply_where_possible(shown, (const char *const *)bench->settings.waiting);
  return shown;
}

/* Deeds are of a moment, so only those at step 0 belong to a start. */
TrScenario *tr_bench_next_start(const TrBench *bench) {
  const TrJournal *journal = tr_bench_journal(bench);
  const TrScenario *record = tr_journal_scenario(journal);
  TrScenario *start = tr_scenario_copy(bench->settings.start);
  g_autoptr(GArray) entries = tr_journal_entries(record);
  g_autoptr(GStrvBuilder) deeds = g_strv_builder_new();
  for (guint i = 0; i < entries->len; i++) {
    const TrEntry *entry = &g_array_index(entries, TrEntry, i);
    if (entry->row < tr_bench_n_planned(bench) || entry->step > bench->target)
      continue;
    g_autofree char *change = tr_journal_entry_text(record, entry);
    if (entry->verb < TR_VERB_MOVE)
      tr_change_apply(start, change, NULL);
    else if (entry->step == 0)
      g_strv_builder_add(deeds, change);
  }
  apply_where_possible(start, (const char *const *)bench->settings.waiting);
  g_auto(GStrv) kept = g_strv_builder_end(deeds);
  tr_journal_append(start, 0, (const char *const *)kept, NULL);
  return start;
}

gboolean tr_bench_reset(TrBench *bench, GError **error) {
  g_autoptr(TrScenario) start = tr_bench_next_start(bench);
  TrRun *run = tr_run_new(start, bench->threads, error);
  if (run == NULL)
    return FALSE;
  TrMoment *before = bench->settings.has_begun ? tr_moment_new(bench) : NULL;
  tr_bench_begin(bench, run, NULL);
  if (before == NULL)
    return TRUE;
  /* The settings are as they were, so there is nothing new to save. */
  guint edition = bench->settings.edition;
  tr_bench_note_edit(bench, before);
  bench->settings.edition = edition;
  return TRUE;
}

static gboolean edit_start(TrBench *bench, const char *const *changes, GError **error) {
  g_autoptr(TrScenario) start = tr_scenario_copy(bench->settings.start);
  gboolean has_only_deeds = TRUE;
  for (; *changes != NULL; changes++) {
    g_autoptr(TrChange) change = tr_change_new(start, *changes, error);
    if (change == NULL || !tr_change_make(change, start, error) ||
        (tr_change_is_deed(change) &&
         !tr_journal_append(start, 0, (const char *[]){*changes, NULL}, error)))
      return FALSE;
    has_only_deeds &= tr_change_is_deed(change);
  }
  if (has_only_deeds) {
    if (!tr_history_rewrite(bench->history, start, NULL, 0, error))
      return FALSE;
    tr_scenario_free(bench->settings.start);
    bench->settings.start = g_steal_pointer(&start);
    return TRUE;
  }
  TrRun *run = tr_run_new(start, bench->threads, error);
  if (run == NULL)
    return FALSE;
  if (tr_run_model(run)->compare != NULL)
    tr_run_model(run)->compare(tr_run_world(run), tr_run_world(tr_bench_run(bench)));
  tr_bench_begin(bench, run, NULL);
  return TRUE;
}

static gboolean are_live(const TrBench *bench, const char *const *changes) {
  const TrScenario *now = tr_journal_current(tr_bench_journal(bench));
  gboolean all_are = TRUE;
  for (; *changes != NULL && all_are; changes++) {
    g_autoptr(TrChange) change = tr_change_new(now, *changes, NULL);
    all_are = change != NULL && tr_change_is_live(now, change);
  }
  return all_are;
}

static gboolean change_run(TrBench *bench, const TrMoment *before, const char *const *changes,
                           GError **error) {
  g_autoptr(TrScenario) record =
      tr_journal_cut(before->record, tr_bench_n_planned(bench), before->step);
  if (!tr_journal_append(record, before->step, changes, error) ||
      !tr_history_rewrite(bench->history, record, NULL, before->step, error))
    return FALSE;
  tr_bench_keep_branch(bench, before, before->step);
  return TRUE;
}

static gboolean put_off(TrBench *bench, const char *const *changes, GError **error) {
  g_autoptr(TrScenario) shown = tr_bench_shown(bench);
  g_autoptr(TrScenario) start = tr_bench_next_start(bench);
  for (const char *const *change = changes; *change != NULL; change++)
    if (!tr_change_apply(shown, *change, error))
      return FALSE;
  apply_where_possible(start, changes);
  if (!tr_journal_validate(start, error))
    return FALSE;
  g_autoptr(GStrvBuilder) waiting = g_strv_builder_new();
  g_strv_builder_addv(waiting, (const char **)bench->settings.waiting);
  g_strv_builder_addv(waiting, (const char **)changes);
  g_strfreev(bench->settings.waiting);
  bench->settings.waiting = g_strv_builder_end(waiting);
  return TRUE;
}

gboolean tr_bench_edit(TrBench *bench, const char *const *changes, gboolean waits, GError **error) {
  if (*changes == NULL)
    return TRUE;
  tr_bench_catch_up(bench, G_MAXINT64);
  tr_run_settle(tr_bench_run(bench));
  g_autoptr(TrMoment) before = tr_moment_new(bench);
  gboolean is_made = FALSE;
  if (!bench->settings.has_begun)
    is_made = edit_start(bench, changes, error);
  else if (!waits && are_live(bench, changes))
    is_made = change_run(bench, before, changes, error);
  else
    is_made = put_off(bench, changes, error);
  if (is_made)
    tr_bench_note_edit(bench, g_steal_pointer(&before));
  return is_made;
}

static gboolean has_deeds(const TrScenario *scenario) {
  g_autoptr(GArray) entries = tr_journal_entries(scenario);
  gboolean has_any = FALSE;
  for (guint i = 0; i < entries->len; i++)
    has_any |= g_array_index(entries, TrEntry, i).verb >= TR_VERB_MOVE;
  return has_any;
}

gboolean tr_bench_gesture(TrBench *bench, const TrGesture *gesture, double reach, GError **error) {
  tr_bench_catch_up(bench, G_MAXINT64);
  const TrModel *model = tr_run_model(tr_bench_run(bench));
  gconstpointer world = tr_run_world(tr_bench_run(bench));
  TrGesture aimed = *gesture;
  /* Removing a row can give other animals other IDs, which earlier deeds go by. */
  aimed.edits_rows = !bench->settings.has_begun &&
                     (gesture->kind != TR_GESTURE_ERASE || !has_deeds(bench->settings.start));
  if (aimed.subject == 0 && aimed.kind >= TR_GESTURE_MOVE)
    aimed.subject = model->pick(world, tr_gesture_start(gesture), reach);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_autoptr(TrScenario) shown = tr_bench_shown(bench);
  model->interpret(world, shown, &aimed, builder);
  g_auto(GStrv) changes = g_strv_builder_end(builder);
  return tr_bench_edit(bench, (const char *const *)changes, FALSE, error);
}
