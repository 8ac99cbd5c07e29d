#pragma once

#include "app/tr-draft.h"

#include <adwaita.h>

#define TR_TYPE_WINDOW (tr_window_get_type())
G_DECLARE_FINAL_TYPE(TrWindow, tr_window, TR, WINDOW, AdwApplicationWindow)

/* Shows the default world if `path` is NULL or is refused. */
TrWindow *tr_window_new(GtkApplication *application, const char *path);
