#include "core/tr-journal.h"

#include "core/tr-error.h"

#include <glib/gi18n-lib.h>

typedef struct {
  guint step;
  guint row;
} Change;

struct TrJournal {
  TrScenario *scenario;
  TrScenario *current;
  GArray *changes;
  guint played;
};

static const TrTable *change_rows(const TrScenario *scenario) {
  return tr_scenario_table(scenario, tr_section_change.name);
}

static int compare_steps(gconstpointer a, gconstpointer b) {
  guint first = ((const Change *)a)->step;
  guint second = ((const Change *)b)->step;
  return (first > second) - (first < second);
}

/* The sort is stable, so changes at one step keep the order of their rows. */
static GArray *sorted_changes(const TrScenario *scenario) {
  const TrTable *rows = change_rows(scenario);
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
  for (guint i = 0; i < tr_table_n_rows(rows); i++) {
    Change change = {(guint)tr_row_value(tr_table_row(rows, i), "step")->number, i};
    g_array_append_val(changes, change);
  }
  g_array_sort(changes, compare_steps);
  return changes;
}

TrJournal *tr_journal_new(const TrScenario *scenario) {
  TrJournal *journal = g_new0(TrJournal, 1);
  journal->scenario = tr_scenario_copy(scenario);
  journal->current = tr_scenario_copy(scenario);
  tr_scenario_set_source(journal->current, NULL);
  journal->changes = sorted_changes(scenario);
  return journal;
}

void tr_journal_free(TrJournal *journal) {
  tr_scenario_free(journal->scenario);
  tr_scenario_free(journal->current);
  g_array_unref(journal->changes);
  g_free(journal);
}

const TrScenario *tr_journal_scenario(const TrJournal *journal) {
  return journal->scenario;
}

const TrScenario *tr_journal_current(const TrJournal *journal) {
  return journal->current;
}

guint tr_journal_n_played(const TrJournal *journal) {
  return journal->played;
}

gboolean tr_journal_has_plans(const TrJournal *journal) {
  return journal->played < journal->changes->len;
}

static gboolean is_due(const TrJournal *journal, guint step) {
  return tr_journal_has_plans(journal) &&
         g_array_index(journal->changes, Change, journal->played).step <= step;
}

static const TrRow *next_row(TrJournal *journal) {
  return tr_table_row(change_rows(journal->scenario),
                      g_array_index(journal->changes, Change, journal->played++).row);
}

static gboolean play(TrScenario *current, const TrRow *change, GError **error) {
  g_autofree char *name = NULL;
  g_autofree char *value = NULL;
  TrKey key;
  if (!tr_key_split_assignment(tr_row_value(change, "set")->text, &name, &value, error))
    return FALSE;
  if (tr_key_parse(tr_scenario_model(current), name, &key, NULL) &&
      (!(key.param->flags & TR_PARAM_LIVE) || tr_scenario_peek(current, &key) == NULL))
    return tr_refuse(error, _("%s cannot change during a run"), name);
  return tr_scenario_set(current, name, value, error);
}

gboolean tr_journal_advance(TrJournal *journal, guint step) {
  guint before = journal->played;
  while (is_due(journal, step))
    if (!play(journal->current, next_row(journal), NULL))
      g_error("a change was played without being validated");
  return journal->played > before;
}

gboolean tr_journal_validate(const TrScenario *scenario, GError **error) {
  if (!tr_scenario_validate(scenario, error))
    return FALSE;
  g_autoptr(TrJournal) journal = tr_journal_new(scenario);
  while (tr_journal_has_plans(journal)) {
    guint step = g_array_index(journal->changes, Change, journal->played).step;
    const TrRow *row = next_row(journal);
    g_autoptr(GError) fault = NULL;
    /* Changes at one step count as one, so that two colours can swap. */
    if (play(journal->current, row, &fault) &&
        (is_due(journal, step) || tr_scenario_validate(journal->current, &fault)))
      continue;
    g_autofree char *key = tr_row_key(row, "set");
    return tr_scenario_refuse(scenario, error, key, "%s", fault->message);
  }
  return TRUE;
}

gboolean tr_journal_record(TrJournal *journal, guint step, const char *const *assignments,
                           GError **error) {
  g_autoptr(TrScenario) extended = tr_scenario_copy(journal->scenario);
  for (; *assignments != NULL; assignments++) {
    g_autofree char *row = tr_scenario_add_row(extended, tr_section_change.name);
    g_autofree char *step_key = g_strconcat(row, ".step", NULL);
    g_autofree char *set_key = g_strconcat(row, ".set", NULL);
    tr_scenario_set_number(extended, step_key, step);
    if (!tr_scenario_set(extended, set_key, *assignments, error))
      return FALSE;
  }
  if (!tr_journal_validate(extended, error))
    return FALSE;

  tr_scenario_free(journal->scenario);
  journal->scenario = g_steal_pointer(&extended);
  g_array_unref(journal->changes);
  journal->changes = sorted_changes(journal->scenario);
  tr_journal_advance(journal, step);
  return TRUE;
}
