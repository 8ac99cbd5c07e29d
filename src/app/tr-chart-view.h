/* One live chart. All those of a window share a stretch of time, which zooming any of them moves.
 * A click goes to the step under it. */
#pragma once

#include "app/tr-engine.h"
#include "draw/tr-chart.h"

#include <gtk/gtk.h>

#define TR_TYPE_CHART_VIEW (tr_chart_view_get_type())
G_DECLARE_FINAL_TYPE(TrChartView, tr_chart_view, TR, CHART_VIEW, GtkWidget)

/* `time` has the first step on show as its value and their number as its page size, which is 0 for
 * the whole run. Without a `unit`, the chart is a phase plot of the second line against the first.
 */
GtkWidget *tr_chart_view_new(TrEngine *engine, GtkAdjustment *time, const char *unit,
                             GArray *lines);

/* The steps on show, which are both 0 for the whole run. */
TrChartScope tr_time_scope(GtkAdjustment *time);
/* Lets `time` reach to the last step, and keeps that in view if it was. */
void tr_time_extend(GtkAdjustment *time, guint last_step);
void tr_time_show(GtkAdjustment *time, guint first, guint last);
/* `anchor` is the part of the stretch, from 0 to 1, that stays where it is. */
void tr_time_zoom(GtkAdjustment *time, double factor, double anchor);
