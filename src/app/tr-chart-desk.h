/* What the charts of a window have in common. */
#pragma once

#include "app/tr-engine.h"

#include <gtk/gtk.h>

/* A GRcBox. `time` has the first step on show as its value and their number as its page size,
 * which is 0 for the whole run. */
typedef struct {
  TrEngine *engine;
  GtkAdjustment *time;
  GHashTable *hidden;  /* the labels of lines */
  gboolean has_tables; /* in place of charts */
  TrBand *band;
  TrObserved *observed;
} TrChartDesk;

TrChartDesk *tr_chart_desk_new(TrEngine *engine, GtkAdjustment *time);
void tr_chart_desk_unref(TrChartDesk *desk);
/* All that is on show, borrowed. */
TrChartScope tr_chart_desk_scope(const TrChartDesk *desk);

/* The steps on show, which are both 0 for the whole run. */
TrChartScope tr_time_scope(GtkAdjustment *time);
/* Lets `time` reach to the last step, and keeps that in view if it was. */
void tr_time_extend(GtkAdjustment *time, guint last_step);
void tr_time_show(GtkAdjustment *time, guint first, guint last);
/* `anchor` is the part of the stretch, from 0 to 1, that stays where it is. */
void tr_time_zoom(GtkAdjustment *time, double factor, double anchor);
