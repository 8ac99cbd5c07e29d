/* A value for every parameter of a model, and the changes to make during the run. */
#pragma once

#include "core/tr-key.h"
#include "core/tr-table.h"

TrScenario *tr_scenario_new(const TrModel *model);
/* Cheap, and the copy may go to another thread. */
TrScenario *tr_scenario_copy(const TrScenario *scenario);
void tr_scenario_free(TrScenario *scenario);

const TrModel *tr_scenario_model(const TrScenario *scenario);
/* The file that messages name, with the lines kept in its values; or NULL. */
void tr_scenario_set_source(TrScenario *scenario, const char *source);

const TrTable *tr_scenario_table(const TrScenario *scenario, const char *section);
/* NULL if there is no such row. */
const TrValue *tr_scenario_peek(const TrScenario *scenario, const TrKey *key);
/* These two are for keys that exist. */
double tr_scenario_number(const TrScenario *scenario, const char *key);
char *tr_scenario_text(const TrScenario *scenario, const char *key);

/* The row of `key` for writing, added if there is none. */
TrRow *tr_scenario_edit_row(TrScenario *scenario, const TrKey *key);
gboolean tr_scenario_store(TrScenario *scenario, const TrKey *key, const char *text, guint line,
                           GError **error);
/* Like tr_scenario_store(), with a message that names the key. */
gboolean tr_scenario_set(TrScenario *scenario, const char *key, const char *text, GError **error);
void tr_scenario_set_number(TrScenario *scenario, const char *key, double number);
/* Takes KEY=VALUE. */
gboolean tr_scenario_assign(TrScenario *scenario, const char *assignment, GError **error);

/* Adds a row under the first free number past the list's length, and returns its key. */
char *tr_scenario_add_row(TrScenario *scenario, const char *list);
void tr_scenario_remove_row(TrScenario *scenario, const char *row_key);
gboolean tr_scenario_rename_row(TrScenario *scenario, const char *row_key, const char *name,
                                GError **error);

/* The key of another colour with the value of the colour `key`, or NULL. */
char *tr_scenario_colour_rival(const TrScenario *scenario, const char *key);

/* Checks the values as they stand. tr_journal_validate() checks them through all changes. */
gboolean tr_scenario_validate(const TrScenario *scenario, GError **error);

/* Refuses a scenario, and returns FALSE. `keys` are those at fault, one to a line: the message
 * names the first that the scenario's file gave, with its line. */
gboolean tr_scenario_refuse(const TrScenario *scenario, GError **error, const char *keys,
                            const char *format, ...) G_GNUC_PRINTF(4, 5);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrScenario, tr_scenario_free)
