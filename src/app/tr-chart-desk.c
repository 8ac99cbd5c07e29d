#include "app/tr-chart-desk.h"

TrChartDesk *tr_chart_desk_new(TrEngine *engine, GtkAdjustment *time) {
  TrChartDesk *desk = g_rc_box_new(TrChartDesk);
  *desk = (TrChartDesk){g_object_ref(engine), g_object_ref(time),
                        g_hash_table_new(g_str_hash, g_str_equal)};
  return desk;
}

static void clear_desk(gpointer data) {
  TrChartDesk *desk = data;
  g_object_unref(desk->engine);
  g_object_unref(desk->time);
  g_hash_table_unref(desk->hidden);
  g_clear_pointer(&desk->band, tr_band_unref);
  g_clear_pointer(&desk->observed, tr_observed_unref);
}

void tr_chart_desk_unref(TrChartDesk *desk) {
  g_rc_box_release_full(desk, clear_desk);
}

TrChartScope tr_chart_desk_scope(const TrChartDesk *desk) {
  TrChartScope scope = tr_time_scope(desk->time);
  scope.band = desk->band;
  scope.observed = desk->observed;
  tr_bench_view_fill_scope(tr_engine_view(desk->engine), &scope);
  return scope;
}

static void set_time(GtkAdjustment *time, double first, double length, double last) {
  gtk_adjustment_configure(time, first, 0, last, length / 10, length, length);
}

void tr_time_extend(GtkAdjustment *time, guint last_step) {
  double length = gtk_adjustment_get_page_size(time);
  double first = gtk_adjustment_get_value(time);
  gboolean follows = length > 0 && first + length >= gtk_adjustment_get_upper(time) - 0.5;
  if (length >= last_step)
    set_time(time, 0, 0, last_step);
  else
    set_time(time, follows ? last_step - length : first, length, last_step);
}

void tr_time_show(GtkAdjustment *time, guint first, guint last) {
  double end = MAX(gtk_adjustment_get_upper(time), last);
  set_time(time, first, first == 0 && last == end ? 0 : last - first, end);
}

void tr_time_zoom(GtkAdjustment *time, double factor, double anchor) {
  double last = gtk_adjustment_get_upper(time);
  double old = gtk_adjustment_get_page_size(time) > 0 ? gtk_adjustment_get_page_size(time) : last;
  double length = MAX(round(old / factor), TR_SHORTEST_CHART);
  if (length >= last)
    set_time(time, 0, 0, last);
  else
    set_time(time, gtk_adjustment_get_value(time) + (old - length) * anchor, length, last);
}

TrChartScope tr_time_scope(GtkAdjustment *time) {
  guint first = (guint)round(gtk_adjustment_get_value(time));
  guint length = (guint)gtk_adjustment_get_page_size(time);
  return (TrChartScope){.first = length > 0 ? first : 0, .last = length > 0 ? first + length : 0};
}
