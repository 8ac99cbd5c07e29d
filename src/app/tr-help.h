#pragma once

#include "core/tr-model.h"

#include <gtk/gtk.h>

/* Fills `menu` with an item for each model. `action` takes its name. */
void tr_help_list_rules(GMenu *menu, const char *action);
void tr_help_show_rules(GtkWindow *parent, const TrModel *model);
