#pragma once

#include "app/tr-engine.h"

#include <adwaita.h>

#define TR_TYPE_STATS_WINDOW (tr_stats_window_get_type())
G_DECLARE_FINAL_TYPE(TrStatsWindow, tr_stats_window, TR, STATS_WINDOW, AdwWindow)

/* The engine has a run. Closing the window only hides it. */
GtkWindow *tr_stats_window_new(TrEngine *engine);
