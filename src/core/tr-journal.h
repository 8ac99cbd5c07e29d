/* Plays a scenario's [change.N] rows in order of their steps, and records new ones among them. */
#pragma once

#include "core/tr-scenario.h"

typedef struct TrJournal TrJournal;

TrJournal *tr_journal_new(const TrScenario *scenario);
void tr_journal_free(TrJournal *journal);

/* The values at step 0 with every change, past and planned: all that it takes to repeat the run. */
const TrScenario *tr_journal_scenario(const TrJournal *journal);
/* The values now in force. */
const TrScenario *tr_journal_current(const TrJournal *journal);
guint tr_journal_n_played(const TrJournal *journal);
gboolean tr_journal_has_plans(const TrJournal *journal);

/* Makes the changes that are due after `step`, and says whether there were any. */
gboolean tr_journal_advance(TrJournal *journal, guint step);

/* Makes changes (KEY=VALUE, NULL-terminated) after `step`, to which the journal has advanced.
 * If they or any planned ones would give a bad scenario, nothing changes. */
gboolean tr_journal_record(TrJournal *journal, guint step, const char *const *assignments,
                           GError **error);

/* Checks a scenario at step 0 and after each step at which it changes. */
gboolean tr_journal_validate(const TrScenario *scenario, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrJournal, tr_journal_free)
