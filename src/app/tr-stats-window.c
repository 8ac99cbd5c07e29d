#include "app/tr-stats-window.h"

#include "app/tr-chart-card.h"
#include "app/tr-chart-view.h"
#include "app/tr-kept-list.h"
#include "app/tr-summary-page.h"
#include "app/tr-widgets.h"

#include <glib/gi18n-lib.h>

/* Charts change too little from frame to frame to be worth the canvas's time. */
enum { REDRAW_MILLISECONDS = 100 };

struct _TrStatsWindow {
  AdwWindow parent;
  TrEngine *engine;
  GHashTable *hidden_lines;
  char *outline; /* of the charts that have been built */
  guint redraw;

  GtkAdjustment *time;
  GtkStack *pages;
  GtkBox *main_page, *other_page, *phase_page, *foot;
  GtkWidget *scrollbar;
};

G_DEFINE_FINAL_TYPE(TrStatsWindow, tr_stats_window, ADW_TYPE_WINDOW)

static void redraw(gpointer data) {
  TrStatsWindow *window = data;
  const TrBenchView *view = tr_engine_view(window->engine);
  window->redraw = 0;
  tr_time_extend(window->time, tr_chart_last_step(view->series, view->kept));
  g_signal_emit_by_name(window->time, "changed");
}

static void take_steps(TrStatsWindow *window) {
  if (window->redraw == 0)
    window->redraw = g_timeout_add_once(REDRAW_MILLISECONDS, redraw, window);
}

/* A page without charts is not offered. */
static void offer_page(GtkBox *charts) {
  GtkWidget *page = GTK_WIDGET(charts);
  while (!GTK_IS_STACK(gtk_widget_get_parent(page)))
    page = gtk_widget_get_parent(page);
  gtk_stack_page_set_visible(gtk_stack_get_page(GTK_STACK(gtk_widget_get_parent(page)), page),
                             gtk_widget_get_first_child(GTK_WIDGET(charts)) != NULL);
}

/* All that the cards are built from, which most changes leave as it was. */
static char *outline_of(const TrBenchView *view) {
  const TrModel *model = tr_scenario_model(view->now);
  GString *text = g_string_new(model->name);
  for (guint chart = 0; chart < model->n_charts; chart++) {
    g_autoptr(GArray) lines = tr_chart_lines(view->now, view->metrics, chart);
    g_string_append_printf(text, "\n%u", tr_chart_page(view->metrics, chart));
    for (guint i = 0; i < lines->len; i++) {
      const TrChartLine *line = &g_array_index(lines, TrChartLine, i);
      g_string_append_printf(text, "\n%u %u %s", line->column, line->colour, line->label);
    }
  }
  return g_string_free(text, FALSE);
}

static void rebuild(TrStatsWindow *window) {
  const TrModel *model = tr_scenario_model(tr_engine_view(window->engine)->now);
  g_autofree char *old = window->outline;
  window->outline = outline_of(tr_engine_view(window->engine));
  if (g_strcmp0(old, window->outline) == 0)
    return;
  tr_box_clear(window->main_page);
  tr_box_clear(window->other_page);
  tr_box_clear(window->phase_page);
  for (guint chart = 0; chart < model->n_charts; chart++) {
    TrChartPage page = tr_chart_page(tr_engine_view(window->engine)->metrics, chart);
    if (page != TR_CHARTS_NOWHERE)
      gtk_box_append(page == TR_CHARTS_MAIN ? window->main_page : window->other_page,
                     tr_chart_card_new(window->engine, window->time, chart, window->hidden_lines));
  }
  GtkWidget *phase = tr_chart_card_new_phase(window->engine, window->time);
  if (phase != NULL)
    gtk_box_append(window->phase_page, phase);
  offer_page(window->other_page);
  offer_page(window->phase_page);
}

void tr_stats_window_describe(TrStatsWindow *window, TrPoster *poster) {
  const char *page = gtk_stack_get_visible_child_name(window->pages);
  poster->page = g_str_equal(page, "phase")   ? TR_CHARTS_PHASE
                 : g_str_equal(page, "other") ? TR_CHARTS_MORE
                                              : TR_CHARTS_MAIN;
  poster->scope = tr_time_scope(window->time);
  poster->hidden = g_hash_table_new(g_str_hash, g_str_equal);
  g_autofree gpointer *labels = g_hash_table_get_keys_as_array(window->hidden_lines, NULL);
  for (gpointer *label = labels; *label != NULL; label++)
    g_hash_table_add(poster->hidden, *label);
}

TrChartScope tr_stats_window_scope(TrStatsWindow *window) {
  return tr_time_scope(window->time);
}

static void show_zoom(TrStatsWindow *window) {
  gboolean is_zoomed = gtk_adjustment_get_page_size(window->time) > 0;
  gtk_widget_set_child_visible(window->scrollbar, is_zoomed);
  gtk_widget_action_set_enabled(GTK_WIDGET(window), "view.zoom-out", is_zoomed);
  gtk_widget_action_set_enabled(GTK_WIDGET(window), "view.fit", is_zoomed);
}

/* Zooming keeps the latest step in view. */
static void zoom(GtkWidget *widget, const char *action, GVariant *parameter) {
  double factor = g_str_equal(action, "view.zoom-in") ? 2 : 0.5;
  tr_time_zoom(TR_STATS_WINDOW(widget)->time, g_str_equal(action, "view.fit") ? 1e-9 : factor, 1);
}

static void tr_stats_window_dispose(GObject *object) {
  TrStatsWindow *window = TR_STATS_WINDOW(object);
  g_clear_handle_id(&window->redraw, g_source_remove);
  g_clear_pointer(&window->outline, g_free);
  g_clear_object(&window->engine);
  g_clear_pointer(&window->hidden_lines, g_hash_table_unref);
  G_OBJECT_CLASS(tr_stats_window_parent_class)->dispose(object);
}

static void tr_stats_window_class_init(TrStatsWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = tr_stats_window_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, TR_RESOURCES "stats-window.ui");
  gtk_widget_class_bind_template_child(widget_class, TrStatsWindow, time);
  gtk_widget_class_bind_template_child(widget_class, TrStatsWindow, main_page);
  gtk_widget_class_bind_template_child(widget_class, TrStatsWindow, other_page);
  gtk_widget_class_bind_template_child(widget_class, TrStatsWindow, phase_page);
  gtk_widget_class_bind_template_child(widget_class, TrStatsWindow, scrollbar);
  gtk_widget_class_bind_template_child(widget_class, TrStatsWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, TrStatsWindow, foot);
  tr_install_zoom_actions(widget_class, zoom);
}

static void tr_stats_window_init(TrStatsWindow *window) {
  gtk_widget_init_template(GTK_WIDGET(window));
  window->hidden_lines = g_hash_table_new(g_str_hash, g_str_equal);
  tr_listen(window->time, "notify::page-size", G_CALLBACK(show_zoom), window);
  show_zoom(window);
}

TrStatsWindow *tr_stats_window_new(TrEngine *engine) {
  TrStatsWindow *window = g_object_new(TR_TYPE_STATS_WINDOW, NULL);
  window->engine = g_object_ref(engine);
  tr_listen(engine, "changed", G_CALLBACK(rebuild), window);
  tr_listen(engine, "advanced", G_CALLBACK(take_steps), window);
  gtk_stack_add_titled(window->pages, tr_summary_page_new(engine, window->time), "summary",
                       _("Summary"));
  gtk_box_append(window->foot, tr_kept_list_new(engine));
  rebuild(window);
  redraw(window);
  return window;
}
