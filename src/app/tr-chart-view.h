/* One live chart. All those of a window share a stretch of time, which zooming any of them moves.
 * A click goes to the step under it. */
#pragma once

#include "app/tr-chart-desk.h"

#define TR_TYPE_CHART_VIEW (tr_chart_view_get_type())
G_DECLARE_FINAL_TYPE(TrChartView, tr_chart_view, TR, CHART_VIEW, GtkWidget)

/* Without a `unit`, the chart is a phase plot of the second line against the first. */
GtkWidget *tr_chart_view_new(TrChartDesk *desk, const char *unit, GArray *lines);
