#include "app/tr-chart-card.h"

#include "app/tr-chart-view.h"
#include "app/tr-widgets.h"
#include "core/tr-colours.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GtkWidget *view;
  TrChartLine *line;
  GHashTable *hidden;
} Toggle;

static TrChartLine line_of(TrEngine *engine, guint column) {
  const TrMetric *metric = &g_array_index(tr_engine_metrics(engine), TrMetric, column);
  TrColour colour = metric->colour_key != NULL
                        ? tr_colours_get(tr_engine_current(engine), metric->colour_key)
                        : TR_N_COLOURS;
  return (TrChartLine){tr_metric_label(metric), column, colour};
}

/* Lines that no parameter gives a colour take the first that are free in their chart. */
static void colour_the_rest(GArray *lines) {
  const TrColour *order = tr_colours_order;
  guint taken = 0;
  for (guint i = 0; i < lines->len; i++)
    taken |= 1U << g_array_index(lines, TrChartLine, i).colour;
  for (guint i = 0, next = 0; i < lines->len; i++) {
    TrChartLine *line = &g_array_index(lines, TrChartLine, i);
    while (next < TR_N_COLOURS && (taken >> order[next] & 1))
      next++;
    if (line->colour == TR_N_COLOURS)
      line->colour = order[next++ % TR_N_COLOURS];
  }
}

static GArray *list_lines(TrEngine *engine, const TrModel *model, guint chart) {
  const GArray *metrics = tr_engine_metrics(engine);
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(TrChartLine));
  for (guint i = 0; i < metrics->len; i++) {
    TrChartLine line = line_of(engine, i);
    if (g_array_index(metrics, TrMetric, i).chart == chart)
      g_array_append_val(lines, line);
  }
  if (model->charts[chart].smoothed != NULL) {
    g_autofree char *label = g_strdup_printf(_("Last %d steps"), TR_AVERAGE_WINDOW);
    TrChartLine line = {g_intern_string(label), metrics->len, TR_N_COLOURS};
    for (guint earlier = 0; earlier < chart; earlier++)
      line.column += model->charts[earlier].smoothed != NULL;
    g_array_append_val(lines, line);
  }
  colour_the_rest(lines);
  return lines;
}

static void toggle_line(GtkCheckButton *button, Toggle *toggle) {
  toggle->line->hidden = !gtk_check_button_get_active(button);
  if (toggle->line->hidden)
    g_hash_table_add(toggle->hidden, (gpointer)toggle->line->label);
  else
    g_hash_table_remove(toggle->hidden, toggle->line->label);
  gtk_widget_queue_draw(toggle->view);
}

static void free_toggle(gpointer toggle, GClosure *closure) {
  g_free(toggle);
}

static GtkWidget *new_toggle(Toggle toggle) {
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(content), tr_swatch_new(toggle.line->colour));
  gtk_box_append(GTK_BOX(content), gtk_label_new(toggle.line->label));
  toggle.line->hidden = g_hash_table_contains(toggle.hidden, toggle.line->label);
  GtkWidget *button =
      g_object_new(GTK_TYPE_CHECK_BUTTON, "child", content, "active", !toggle.line->hidden, NULL);
  tr_name_widget(button, toggle.line->label);
  g_signal_connect_data(button, "toggled", G_CALLBACK(toggle_line),
                        g_memdup2(&toggle, sizeof toggle), free_toggle, 0);
  return button;
}

static GtkWidget *new_card(const char *title, GtkWidget *view, GtkBox **head) {
  GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  *head = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_widget_add_css_class(card, "chart-card");
  gtk_widget_add_css_class(label, "heading");
  tr_name_widget(view, title);
  gtk_box_append(*head, label);
  gtk_box_append(GTK_BOX(card), GTK_WIDGET(*head));
  gtk_box_append(GTK_BOX(card), view);
  return card;
}

GtkWidget *tr_chart_card_new(TrEngine *engine, GtkAdjustment *time, guint chart,
                             GHashTable *hidden) {
  const TrModel *model = tr_scenario_model(tr_engine_current(engine));
  g_autoptr(GArray) lines = list_lines(engine, model, chart);
  GtkWidget *view = tr_chart_view_new(engine, time, _(model->charts[chart].unit), lines);
  GtkBox *head = NULL;
  GtkWidget *card = new_card(_(model->charts[chart].title), view, &head);
  for (guint i = 0; i < lines->len && lines->len > 1; i++)
    gtk_box_append(head, new_toggle((Toggle){view, &g_array_index(lines, TrChartLine, i), hidden}));
  return card;
}

GtkWidget *tr_chart_card_new_phase(TrEngine *engine, GtkAdjustment *time) {
  const GArray *metrics = tr_engine_metrics(engine);
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(TrChartLine));
  for (guint i = 0; i < metrics->len; i++) {
    TrChartLine line = line_of(engine, i);
    if (g_array_index(metrics, TrMetric, i).flags & TR_METRIC_PHASE_X)
      g_array_prepend_val(lines, line);
    if (g_array_index(metrics, TrMetric, i).flags & TR_METRIC_PHASE_Y)
      g_array_append_val(lines, line);
  }
  if (lines->len != 2)
    return NULL;
  colour_the_rest(lines);
  g_autofree char *title =
      g_strdup_printf(_("%s against %s"), g_array_index(lines, TrChartLine, 1).label,
                      g_array_index(lines, TrChartLine, 0).label);
  GtkBox *head = NULL;
  return new_card(title, tr_chart_view_new(engine, time, NULL, lines), &head);
}
