/* The example scenarios of data/scenarios, which are built into the program. */
#pragma once

#include "core/tr-scenario.h"

#include <gio/gio.h>

/* The defaults of a model, and then its examples. Each item activates `action`
 * with a name for tr_shelf_load(). */
GMenuModel *tr_shelf_menu(const TrModel *model, const char *action);
/* Takes a model's name, for its defaults, or an example's. NULL for any other. */
TrScenario *tr_shelf_load(const char *name);

/* The title or description of an example in the user's language. Other text stays as it is. */
const char *tr_shelf_translate(const char *text);
