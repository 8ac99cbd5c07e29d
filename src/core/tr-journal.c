#include "core/tr-journal.h"

#include "core/tr-error.h"

#include <glib/gi18n-lib.h>

struct TrJournal {
  TrScenario *scenario;
  TrScenario *current;
  GArray *entries;
  guint played;
};

static const TrTable *change_rows(const TrScenario *scenario) {
  return tr_scenario_table(scenario, tr_section_change.name);
}

static int compare_steps(gconstpointer a, gconstpointer b) {
  guint first = ((const TrEntry *)a)->step;
  guint second = ((const TrEntry *)b)->step;
  return (first > second) - (first < second);
}

/* The sort is stable, so changes at one step keep the order of their rows. */
GArray *tr_journal_entries(const TrScenario *scenario) {
  const TrTable *rows = change_rows(scenario);
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(TrEntry));
  for (guint i = 0; i < tr_table_n_rows(rows); i++) {
    const TrRow *row = tr_table_row(rows, i);
    for (TrVerb verb = 0; verb < TR_VERB_RENAME; verb++)
      if (row->values[1 + verb].text != NULL)
        g_array_append_vals(entries, &(TrEntry){(guint)row->values[0].number, i, verb}, 1);
  }
  g_array_sort(entries, compare_steps);
  return entries;
}

char *tr_journal_entry_text(const TrScenario *scenario, const TrEntry *entry) {
  const TrRow *row = tr_table_row(change_rows(scenario), entry->row);
  return g_strconcat(tr_verb_name(entry->verb), "=", row->values[1 + entry->verb].text, NULL);
}

gboolean tr_journal_append(TrScenario *scenario, guint step, const char *const *changes,
                           GError **error) {
  for (; *changes != NULL; changes++) {
    g_autofree char *row = tr_scenario_add_row(scenario, tr_section_change.name);
    g_autofree char *step_key = g_strconcat(row, ".step", NULL);
    g_autofree char *assignment = g_strjoin(".", row, *changes, NULL);
    tr_scenario_set_number(scenario, step_key, step);
    if (!tr_scenario_assign(scenario, assignment, error))
      return FALSE;
  }
  return TRUE;
}

static TrJournal *journal_at(const TrScenario *scenario, const TrScenario *current, guint played) {
  TrJournal *journal = g_new(TrJournal, 1);
  *journal = (TrJournal){tr_scenario_copy(scenario), tr_scenario_copy(current),
                         tr_journal_entries(scenario), played};
  tr_scenario_set_source(journal->current, NULL);
  return journal;
}

TrJournal *tr_journal_new(const TrScenario *scenario) {
  return journal_at(scenario, scenario, 0);
}

void tr_journal_free(TrJournal *journal) {
  tr_scenario_free(journal->scenario);
  tr_scenario_free(journal->current);
  g_array_unref(journal->entries);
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

const TrEntry *tr_journal_next(const TrJournal *journal) {
  return journal->played < journal->entries->len
             ? &g_array_index(journal->entries, TrEntry, journal->played)
             : NULL;
}

static TrChange *try_to_play(TrJournal *journal, GError **error) {
  g_autofree char *text = tr_journal_entry_text(journal->scenario, tr_journal_next(journal));
  journal->played++;
  g_autoptr(TrChange) change = tr_change_new(journal->current, text, error);
  if (change == NULL)
    return NULL;
  if (tr_change_is_live(journal->current, change))
    return tr_change_make(change, journal->current, error) ? g_steal_pointer(&change) : NULL;
  const char *section =
      tr_model_section(tr_scenario_model(journal->current), change->key.section)->name;
  g_autofree char *key =
      *change->key.row != '\0' ? g_strjoin(".", section, change->key.row, NULL) : g_strdup(section);
  if (change->verb == TR_VERB_SET)
    tr_refuse(error, _("%s.%s cannot change during a run"), key, change->key.param->key);
  else
    tr_refuse(error, _("%s cannot come or go during a run"), key);
  return NULL;
}

TrChange *tr_journal_play(TrJournal *journal) {
  TrChange *change = try_to_play(journal, NULL);
  if (change == NULL)
    g_error("a change was played without being validated");
  return change;
}

/* Values that are set one after the other at a step count as one change, so that two colours can
 * swap. So do rows that come and go. */
static gboolean check_plans(TrJournal *journal, GError **error) {
  gboolean is_checked = TRUE;
  for (const TrEntry *entry = NULL; (entry = tr_journal_next(journal)) != NULL;) {
    g_autoptr(GError) fault = NULL;
    g_autoptr(TrChange) change = try_to_play(journal, &fault);
    const TrEntry *next = tr_journal_next(journal);
    gboolean goes_on = next != NULL && next->step == entry->step &&
                       (next->verb == TR_VERB_SET || entry->verb != TR_VERB_SET);
    is_checked &= change != NULL && tr_change_is_deed(change);
    if (change != NULL && !is_checked && !goes_on)
      is_checked = tr_scenario_validate(journal->current, &fault);
    if (fault == NULL)
      continue;
    g_autofree char *key = tr_row_key(tr_table_row(change_rows(journal->scenario), entry->row),
                                      tr_verb_name(entry->verb));
    return tr_scenario_refuse(journal->scenario, error, key, "%s", fault->message);
  }
  return TRUE;
}

static gboolean check_rows(const TrScenario *scenario, GError **error) {
  const TrTable *rows = change_rows(scenario);
  for (guint i = 0; i < tr_table_n_rows(rows); i++) {
    const TrRow *row = tr_table_row(rows, i);
    gboolean is_empty = TRUE;
    for (TrVerb verb = 0; verb < TR_VERB_RENAME; verb++)
      is_empty &= row->values[1 + verb].text == NULL;
    if (is_empty)
      return tr_scenario_refuse_field(
          scenario, error, row, "set",
          _("the value is missing; a change needs set, place, remove, move, erase or paint"));
  }
  return TRUE;
}

gboolean tr_journal_validate(const TrScenario *scenario, GError **error) {
  if (!tr_scenario_validate(scenario, error) || !check_rows(scenario, error))
    return FALSE;
  g_autoptr(TrJournal) journal = tr_journal_new(scenario);
  return check_plans(journal, error);
}

gboolean tr_journal_rewrite(TrJournal *journal, const TrScenario *scenario, GError **error) {
  g_autoptr(TrJournal) trial = journal_at(scenario, journal->current, journal->played);
  if (!check_plans(trial, error))
    return FALSE;
  TrJournal old = *journal;
  journal->scenario = trial->scenario;
  journal->entries = trial->entries;
  trial->scenario = old.scenario;
  trial->entries = old.entries;
  return TRUE;
}
