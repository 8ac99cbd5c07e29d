/* Plays a scenario's [change.N] rows in order of their steps, and records new ones among them. */
#pragma once

#include "core/tr-change.h"

/* A change in the order of play. */
typedef struct {
  guint step, row;
  TrVerb verb;
} TrEntry;

/* The TrEntry items of a scenario; and one of them as VERB=TEXT. */
GArray *tr_journal_entries(const TrScenario *scenario);
char *tr_journal_entry_text(const TrScenario *scenario, const TrEntry *entry);
/* The same in short, for people to read. */
char *tr_journal_entry_words(const TrScenario *scenario, const TrEntry *entry);
/* Adds a row for each of `changes`, which ends with NULL. */
gboolean tr_journal_append(TrScenario *scenario, guint step, const char *const *changes,
                           GError **error);

/* A copy without the changes after `step`, but for those in the first `n_kept` rows. */
TrScenario *tr_journal_cut(const TrScenario *scenario, guint n_kept, gint64 step);

static inline const TrTable *tr_journal_rows(const TrScenario *scenario) {
  return tr_scenario_table(scenario, tr_section_change.name);
}

/* How far two scenarios, one made from the other, give the same run. */
typedef struct {
  gboolean has_same_start;
  guint played; /* changes */
  guint step;   /* of the first that differs; G_MAXUINT if none does */
} TrAgreement;

TrAgreement tr_journal_compare(const TrScenario *a, const TrScenario *b);

/* Checks a scenario at step 0 and after each step at which it changes. */
gboolean tr_journal_validate(const TrScenario *scenario, GError **error);

typedef struct TrJournal TrJournal;

/* The scenario has been validated. */
TrJournal *tr_journal_new(const TrScenario *scenario);
void tr_journal_free(TrJournal *journal);

/* The values at step 0 with every change, past and planned: all that it takes to repeat the run. */
const TrScenario *tr_journal_scenario(const TrJournal *journal);
/* The values now in force. */
const TrScenario *tr_journal_current(const TrJournal *journal);
guint tr_journal_n_played(const TrJournal *journal);

/* NULL if all have been played. */
const TrEntry *tr_journal_next(const TrJournal *journal);
TrChange *tr_journal_play(TrJournal *journal);

/* Goes on after `step` with a scenario that differs only in changes yet to be played, unless those
 * would give a bad one. */
gboolean tr_journal_rewrite(TrJournal *journal, const TrScenario *scenario, guint step,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrJournal, tr_journal_free)
