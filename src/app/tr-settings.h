/* What is remembered from one start to the next. Without the schema, nothing is. */
#pragma once

#include <gtk/gtk.h>

/* NULL without the schema. */
GSettings *tr_settings(void);

/* Gives a window the size that it had last, and keeps the one that it has when it is hidden. */
void tr_settings_keep_size(GtkWindow *window, const char *key);

void tr_settings_add_recent(const char *path);
/* Keeps `menu` filled with the recent files. `action` takes one's URI. */
void tr_settings_list_recent(GMenu *menu, const char *action);
