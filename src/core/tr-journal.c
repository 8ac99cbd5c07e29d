#include "core/tr-journal.h"

#include "core/tr-error.h"

#include <glib/gi18n-lib.h>

struct TrJournal {
  TrScenario *scenario;
  TrScenario *current;
  GArray *entries;
  guint played;
};

static int compare_steps(gconstpointer a, gconstpointer b) {
  guint first = ((const TrEntry *)a)->step;
  guint second = ((const TrEntry *)b)->step;
  return (first > second) - (first < second);
}

/* The sort is stable, so changes at one step keep the order of their rows. */
GArray *tr_journal_entries(const TrScenario *scenario) {
  const TrTable *rows = tr_journal_rows(scenario);
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(TrEntry));
  for (guint i = 0; i < tr_table_n_rows(rows); i++) {
    const TrRow *row = tr_table_row(rows, i);
    for (TrVerb verb = 0; verb < TR_VERB_RENAME; verb++)
      if (row->values[1 + verb].text != NULL)
        g_array_append_vals(entries, &(TrEntry){(guint)row->values[0].number, i, verb}, 1);
  }
  if (entries->len > 1)
    g_array_sort(entries, compare_steps);
  return entries;
}

char *tr_journal_entry_text(const TrScenario *scenario, const TrEntry *entry) {
  const TrRow *row = tr_table_row(tr_journal_rows(scenario), entry->row);
  return g_strconcat(tr_verb_name(entry->verb), "=", row->values[1 + entry->verb].text, NULL);
}

char *tr_journal_entry_words(const TrScenario *scenario, const TrEntry *entry) {
  const TrRow *row = tr_table_row(tr_journal_rows(scenario), entry->row);
  g_autofree char *text = tr_excerpt(row->values[1 + entry->verb].text);
  return entry->verb == TR_VERB_SET ? g_steal_pointer(&text)
                                    : g_strjoin(" ", tr_verb_name(entry->verb), text, NULL);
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

TrScenario *tr_journal_cut(const TrScenario *scenario, guint n_kept, gint64 step) {
  TrScenario *cut = tr_scenario_copy(scenario);
  const TrTable *rows = tr_journal_rows(scenario);
  TrKey key = {.section = tr_model_n_sections(tr_scenario_model(scenario)) - 1};
  for (guint i = tr_table_n_rows(rows); i-- > n_kept;) {
    g_strlcpy(key.row, tr_table_row(rows, i)->name, sizeof key.row);
    if (tr_row_number(tr_table_row(rows, i), "step") > (double)step)
      tr_scenario_remove_row(cut, &key);
  }
  return cut;
}

TrAgreement tr_journal_compare(const TrScenario *a, const TrScenario *b) {
  const TrModel *model = tr_scenario_model(a);
  for (guint i = 0; i + 1 < tr_model_n_sections(model); i++)
    if (tr_scenario_table(a, tr_model_section(model, i)->name) !=
        tr_scenario_table(b, tr_model_section(model, i)->name))
      return (TrAgreement){FALSE};
  g_autoptr(GArray) firsts = tr_journal_entries(a);
  g_autoptr(GArray) seconds = tr_journal_entries(b);
  for (guint i = 0;; i++) {
    const TrEntry *first = i < firsts->len ? &g_array_index(firsts, TrEntry, i) : NULL;
    const TrEntry *second = i < seconds->len ? &g_array_index(seconds, TrEntry, i) : NULL;
    if (first == NULL || second == NULL || first->verb != second->verb ||
        tr_table_row(tr_journal_rows(a), first->row) !=
            tr_table_row(tr_journal_rows(b), second->row))
      return (TrAgreement){
          TRUE, i,
          MIN(first != NULL ? first->step : G_MAXUINT, second != NULL ? second->step : G_MAXUINT)};
  }
}

static TrJournal *journal_at(const TrScenario *scenario, const TrScenario *current, guint played) {
  TrJournal *journal = g_new(TrJournal, 1);
  *journal = (TrJournal){tr_scenario_copy(scenario), tr_scenario_copy(current),
                         tr_journal_entries(scenario), played};
  /* The lines of the file mean nothing once there have been changes. */
  tr_scenario_set_source(journal->scenario, NULL);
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
 * swap. So do rows that come and go. A refusal names the change as it is in `named`, unless it is
 * being made at the `present` step. */
static gboolean check_plans(TrJournal *journal, const TrScenario *named, gint64 present,
                            GError **error) {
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
    if (entry->step == present)
      return tr_refuse(error, "%s", fault->message);
    g_autofree char *key = tr_row_key(tr_table_row(tr_journal_rows(journal->scenario), entry->row),
                                      tr_verb_name(entry->verb));
    return tr_scenario_refuse(named, error, key, "%s", fault->message);
  }
  return TRUE;
}

static gboolean check_rows(const TrScenario *scenario, GError **error) {
  const TrTable *rows = tr_journal_rows(scenario);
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
  g_autoptr(TrJournal) journal =
      tr_table_n_rows(tr_journal_rows(scenario)) > 0 ? tr_journal_new(scenario) : NULL;
  return journal == NULL || check_plans(journal, scenario, -1, error);
}

gboolean tr_journal_rewrite(TrJournal *journal, const TrScenario *scenario, guint step,
                            GError **error) {
  g_autoptr(TrJournal) trial = journal_at(scenario, journal->current, journal->played);
  if (!check_plans(trial, trial->scenario, step, error))
    return FALSE;
  TrJournal old = *journal;
  journal->scenario = trial->scenario;
  journal->entries = trial->entries;
  trial->scenario = old.scenario;
  trial->entries = old.entries;
  return TRUE;
}
