#pragma once

#include "app/tr-experiment-page.h"
#include "draw/tr-poster.h"
#include "io/tr-survey.h"

#include <adwaita.h>

#define TR_TYPE_STATS_WINDOW (tr_stats_window_get_type())
G_DECLARE_FINAL_TYPE(TrStatsWindow, tr_stats_window, TR, STATS_WINDOW, AdwWindow)

/* The engine has a run. Closing the window only hides it. */
TrStatsWindow *tr_stats_window_new(TrEngine *engine);

/* Gives a poster the page and the steps on show, and for the caller to free, the hidden lines,
 * the band, the field data and the response. */
void tr_stats_window_describe(TrStatsWindow *window, TrPoster *poster);
/* See tr_time_scope(). */
TrChartScope tr_stats_window_scope(TrStatsWindow *window);

/* That of the row under the charts, or that of the page. */
TrExperiment *tr_stats_window_experiment(TrStatsWindow *window, gboolean of_replicates);
TrExperimentPage *tr_stats_window_experiment_page(TrStatsWindow *window);

/* See tr-field-data.h. */
void tr_stats_window_show_survey(TrStatsWindow *window, TrSurvey *survey, const char *path);
const char *tr_stats_window_survey_path(TrStatsWindow *window);
