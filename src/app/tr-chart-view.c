#include "app/tr-chart-view.h"

#include "app/tr-widgets.h"

enum { LONGEST_CLICK = 4 };

#define WHEEL_ZOOM 1.3

struct _TrChartView {
  GtkWidget parent;
  TrEngine *engine;
  GtkAdjustment *time;
  const char *unit;
  GArray *lines;
  TrChartScope scope;
  TrAxis steps;       /* as last painted */
  guint nearest_step; /* to the pointer, in a phase plot */
  double dragged_from;
};

G_DEFINE_FINAL_TYPE(TrChartView, tr_chart_view, GTK_TYPE_WIDGET)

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

static void tr_chart_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  TrChartView *view = TR_CHART_VIEW(widget);
  TrChartScope wanted = tr_time_scope(view->time);
  view->scope.first = wanted.first;
  view->scope.last = wanted.last;
  tr_bench_view_fill_scope(tr_engine_view(view->engine), &view->scope);

  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
  TrPlot plot = {tr_paint_begin(widget), layout, tr_palette(tr_is_dark()),
                 gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
  const TrChartLine *lines = (const TrChartLine *)view->lines->data;
  if (view->unit != NULL)
    tr_chart_paint(&plot, &view->scope, view->unit, lines, view->lines->len);
  else
    view->nearest_step = tr_chart_paint_phase(&plot, &view->scope, &lines[0], &lines[1]);
  view->steps = plot.x;
  tr_paint_end(widget, plot.cr, snapshot);
}

static void track_pointer(TrChartView *view, double x, double y) {
  /* GTK repeats the last motion after each frame, which must not cause another. */
  if (view->scope.has_pointer && x == view->scope.pointer_x && y == view->scope.pointer_y)
    return;
  view->scope.has_pointer = TRUE;
  view->scope.pointer_x = x;
  view->scope.pointer_y = y;
  gtk_widget_queue_draw(GTK_WIDGET(view));
}

static void lose_pointer(TrChartView *view) {
  view->scope.has_pointer = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(view));
}

static gboolean scroll(TrChartView *view, double dx, double dy, GtkEventController *wheel) {
  /* On a page that scrolls, the wheel alone belongs to the page. */
  if (gtk_widget_get_ancestor(GTK_WIDGET(view), GTK_TYPE_SCROLLED_WINDOW) != NULL &&
      !(gtk_event_controller_get_current_event_state(wheel) & GDK_CONTROL_MASK))
    return FALSE;
  double anchor = (view->scope.pointer_x - view->steps.from) / (view->steps.to - view->steps.from);
  tr_time_zoom(view->time, pow(WHEEL_ZOOM, CLAMP(-dy, -1, 1)),
               view->unit != NULL ? CLAMP(anchor, 0, 1) : 1);
  return TRUE;
}

static void begin_drag(TrChartView *view) {
  view->dragged_from = gtk_adjustment_get_value(view->time);
}

static void drag(TrChartView *view, double x) {
  double length = gtk_adjustment_get_page_size(view->time);
  if (length > 0)
    gtk_adjustment_set_value(view->time,
                             view->dragged_from - x * length / (view->steps.to - view->steps.from));
}

static void end_drag(TrChartView *view, double dx, double dy, GtkGestureDrag *gesture) {
  double x = 0;
  gtk_gesture_drag_get_start_point(gesture, &x, NULL);
  if (hypot(dx, dy) > LONGEST_CLICK || (view->unit != NULL && x < view->steps.from - LONGEST_CLICK))
    return;
  double step = CLAMP(round(tr_axis_value(&view->steps, x)), view->scope.first, view->scope.last);
  tr_engine_seek(view->engine, view->unit != NULL ? (guint)step : view->nearest_step);
}

static void tr_chart_view_finalize(GObject *object) {
  TrChartView *view = TR_CHART_VIEW(object);
  g_object_unref(view->engine);
  g_object_unref(view->time);
  g_array_unref(view->lines);
  G_OBJECT_CLASS(tr_chart_view_parent_class)->finalize(object);
}

static void tr_chart_view_class_init(TrChartViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = tr_chart_view_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = tr_chart_view_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "chart");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void tr_chart_view_init(TrChartView *view) {
  g_object_set(view, "hexpand", TRUE, "vexpand", TRUE, "height-request", 170, NULL);
  view->steps = (TrAxis){.high = 1, .to = 1};
  gpointer motion =
      tr_attach(view, gtk_event_controller_motion_new(), "motion", G_CALLBACK(track_pointer));
  tr_listen(motion, "leave", G_CALLBACK(lose_pointer), view);
  tr_attach(view, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
            G_CALLBACK(scroll));
  gpointer dragging = tr_attach(view, gtk_gesture_drag_new(), "drag-update", G_CALLBACK(drag));
  tr_listen(dragging, "drag-begin", G_CALLBACK(begin_drag), view);
  tr_listen(dragging, "drag-end", G_CALLBACK(end_drag), view);
  tr_follow_style(GTK_WIDGET(view));
}

GtkWidget *tr_chart_view_new(TrEngine *engine, GtkAdjustment *time, const char *unit,
                             GArray *lines) {
  TrChartView *view = g_object_new(TR_TYPE_CHART_VIEW, NULL);
  view->engine = g_object_ref(engine);
  view->time = g_object_ref(time);
  view->unit = unit;
  view->lines = g_array_ref(lines);
  tr_listen(time, "changed", G_CALLBACK(gtk_widget_queue_draw), view);
  tr_listen(time, "value-changed", G_CALLBACK(gtk_widget_queue_draw), view);
  return GTK_WIDGET(view);
}
