#include "app/tr-chart-table.h"

#include "app/tr-figures.h"
#include "app/tr-widgets.h"

#include <glib/gi18n-lib.h>

enum { MOST_INTERVALS = 25 };

typedef struct {
  TrChartDesk *desk;
  GArray *lines;
  TrColumn columns[];
} Table;

static void free_table(gpointer data) {
  Table *table = data;
  tr_chart_desk_unref(table->desk);
  g_array_unref(table->lines);
  g_free(table);
}

static void add_row(TrFigures *figures, const Table *table, const TrSeries *series, guint step) {
  g_autofree TrCell *cells = g_new0(TrCell, table->lines->len + 1);
  cells[0].number = step;
  for (guint i = 0; i < table->lines->len; i++)
    cells[i + 1].number =
        tr_series_row(series, step)[g_array_index(table->lines, TrChartLine, i).column];
  tr_figures_add(cells, figures);
}

static void refresh(TrFigures *figures) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(figures)))
    return;
  const Table *table = g_object_get_data(G_OBJECT(figures), "table");
  TrChartScope scope = tr_chart_desk_scope(table->desk);
  guint end = tr_chart_scope_end(&scope);
  guint stride =
      (guint)tr_axis_make(scope.first, end - 1, 0, MOST_INTERVALS, 1, TR_AXIS_WHOLE).tick;
  tr_figures_begin(figures, table->columns);
  for (guint step = scope.first; step + 1 < end; step = (step / stride + 1) * stride)
    add_row(figures, table, scope.series, step);
  if (scope.first < end)
    add_row(figures, table, scope.series, end - 1);
  tr_figures_end(figures, _("None in these steps"));
}

GtkWidget *tr_chart_table_new(TrChartDesk *desk, GArray *lines) {
  Table *table = g_malloc0(sizeof(Table) + (lines->len + 2) * sizeof(TrColumn));
  *table = (Table){g_rc_box_acquire(desk), g_array_ref(lines)};
  table->columns[0] = (TrColumn){"", _("Step")};
  for (guint i = 0; i < lines->len; i++)
    table->columns[i + 1] = (TrColumn){"", g_array_index(lines, TrChartLine, i).label};
  GtkWidget *figures = g_object_new(TR_TYPE_FIGURES, "margin-end", 12, NULL);
  tr_figures_keep_labels(TR_FIGURES(figures));
  g_object_set_data_full(G_OBJECT(figures), "table", table, free_table);
  g_signal_connect_after(figures, "map", G_CALLBACK(refresh), NULL);
  tr_listen(desk->time, "changed", G_CALLBACK(refresh), figures);
  tr_listen(desk->time, "value-changed", G_CALLBACK(refresh), figures);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", figures, "vexpand", TRUE,
                      "vscrollbar-policy", GTK_POLICY_ALWAYS, "overlay-scrolling", FALSE,
                      "min-content-height", 100, NULL);
}
