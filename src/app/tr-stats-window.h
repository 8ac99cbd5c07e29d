#pragma once

#include "app/tr-engine.h"
#include "draw/tr-poster.h"

#include <adwaita.h>

#define TR_TYPE_STATS_WINDOW (tr_stats_window_get_type())
G_DECLARE_FINAL_TYPE(TrStatsWindow, tr_stats_window, TR, STATS_WINDOW, AdwWindow)

/* The engine has a run. Closing the window only hides it. */
TrStatsWindow *tr_stats_window_new(TrEngine *engine);

/* Gives a poster the page and the steps on show, and a set of the hidden lines for the caller to
 * free. */
void tr_stats_window_describe(TrStatsWindow *window, TrPoster *poster);
/* See tr_time_scope(). */
TrChartScope tr_stats_window_scope(TrStatsWindow *window);
