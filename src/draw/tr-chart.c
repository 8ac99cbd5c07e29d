#include "draw/tr-chart.h"

#include <glib/gi18n-lib.h>

#define LINE_WIDTH 2.0

/* One line of the run on show, or of a kept one. */
typedef struct {
  const TrSeries *series;
  guint column, first, end;
  TrColour colour;
  const TrKeptRun *kept;
  double peak;
} Layer;

static const double dashes[][4] = {{7, 5, 7, 5}, {2, 4, 2, 4}, {10, 4, 2, 4}, {14, 6, 14, 6}};

double tr_chart_widen(TrPlotRange *range, const TrSeries *series, guint column, guint first,
                      guint end) {
  TrExtremes extremes = tr_series_extremes(series, column, first, end);
  range->low = MIN(range->low, tr_series_row(series, extremes.lowest)[column]);
  double peak = tr_series_row(series, extremes.highest)[column];
  range->high = MAX(range->high, peak);
  if (range->high != floor(range->high))
    range->flags &= ~TR_AXIS_WHOLE;
  return peak;
}

static const double *dashes_of(guint number) {
  return dashes[(number - 1) % G_N_ELEMENTS(dashes)];
}

void tr_chart_set_dashes(cairo_t *cr, guint number) {
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash(cr, dashes_of(number), G_N_ELEMENTS(*dashes), 0);
}

void tr_chart_paint_sample(cairo_t *cr, const TrPalette *palette, guint number, double width,
                           double y) {
  tr_chart_set_dashes(cr, number);
  cairo_set_line_width(cr, LINE_WIDTH);
  cairo_move_to(cr, 0, round(y));
  cairo_line_to(cr, width, round(y));
  tr_set_rgb(cr, palette->faint, 1);
  cairo_stroke(cr);
}

static gboolean is_in_gap(const Layer *layer, guint pixel) {
  const double *lengths = layer->kept != NULL ? dashes_of(layer->kept->number) : NULL;
  double at = lengths != NULL ? fmod(pixel, lengths[0] + lengths[1] + lengths[2] + lengths[3]) : 0;
  guint part = 0;
  while (lengths != NULL && at >= lengths[part])
    at -= lengths[part++];
  return part % 2 == 1;
}

/* With more steps than pixels, each column of pixels gets a bar from its lowest to its highest. */
static void paint_line(const TrPlot *plot, const TrChartScope *scope, const Layer *layer) {
  guint n_pixels = (guint)(plot->x.to - plot->x.from);
  guint64 span = scope->last - scope->first;
  if (span <= (guint64)n_pixels * (plot->is_for_print ? 5 : 1)) {
    for (guint step = layer->first; step < layer->end; step++)
      tr_plot_extend_line(plot, step, step == layer->end - 1, step,
                          tr_series_row(layer->series, step)[layer->column]);
    return;
  }
  for (guint pixel = 0; pixel < n_pixels; pixel++) {
    guint first = MAX(scope->first + (guint)(span * pixel / n_pixels), layer->first);
    guint end = MIN(scope->first + (guint)(span * (pixel + 1) / n_pixels) + 1, layer->end);
    if (first >= end || is_in_gap(layer, pixel))
      continue;
    TrPlotRange range = {.low = INFINITY, .high = -INFINITY};
    tr_chart_widen(&range, layer->series, layer->column, first, end);
    double top = tr_axis_pixel(&plot->y, range.high);
    cairo_rectangle(plot->cr, plot->x.from + pixel, top - LINE_WIDTH / 2,
                    layer->kept != NULL ? 1 : LINE_WIDTH,
                    tr_axis_pixel(&plot->y, range.low) - top + LINE_WIDTH);
    cairo_fill(plot->cr);
  }
}

static void paint_layer(const TrPlot *plot, const TrChartScope *scope, const Layer *layer) {
  TrRgb rgb = plot->palette->colours[layer->colour];
  cairo_set_line_width(plot->cr, layer->kept != NULL ? 1.5 : LINE_WIDTH);
  cairo_set_line_join(plot->cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_cap(plot->cr, CAIRO_LINE_CAP_ROUND);
  if (layer->kept != NULL)
    tr_chart_set_dashes(plot->cr, layer->kept->number);
  tr_set_rgb(plot->cr, rgb, layer->kept != NULL ? 0.7 : 1);
  paint_line(plot, scope, layer);
  cairo_set_dash(plot->cr, NULL, 0, 0);
  if (layer->end == 1)
    tr_plot_dot(plot, 0, tr_series_row(layer->series, 0)[layer->column], rgb);
}

static void paint_rule(const TrPlot *plot, double x, double width, double alpha) {
  tr_set_rgb(plot->cr, plot->palette->ink, alpha);
  cairo_rectangle(plot->cr, x, plot->y.to, width, plot->y.from - plot->y.to);
  cairo_fill(plot->cr);
}

/* After a rewind, what lies ahead is shaded. */
static void paint_present(const TrPlot *plot, const TrChartScope *scope) {
  guint present = tr_series_length(scope->series) - 1 - scope->steps_back;
  double x = round(tr_axis_pixel(&plot->x, CLAMP(present, scope->first, scope->last)));
  paint_rule(plot, x, plot->x.to - x, 0.07);
  if (present >= scope->first && present <= scope->last)
    paint_rule(plot, x, 2, 0.8);
}

static void paint_pointer(const TrPlot *plot, const TrChartScope *scope, const TrChartLine *lines,
                          guint n_lines) {
  double wanted = round(tr_axis_value(&plot->x, scope->pointer_x));
  guint step = (guint)CLAMP(wanted, scope->first, scope->last);
  double x = round(tr_axis_pixel(&plot->x, step));
  paint_rule(plot, x, 1, 0.5);
  for (guint i = 0; i < n_lines && step < tr_series_length(scope->series); i++)
    if (!lines[i].hidden)
      tr_plot_dot(plot, step, tr_series_row(scope->series, step)[lines[i].column],
                  plot->palette->colours[lines[i].colour]);
  tr_chart_note_step(plot, scope, x, step, lines, n_lines);
}

/* Kept runs go behind, and so does the tallest, as a dense line hides all that is below it. */
static int compare_layers(gconstpointer a, gconstpointer b) {
  const Layer *first = a;
  const Layer *second = b;
  if ((first->kept == NULL) != (second->kept == NULL))
    return first->kept == NULL ? 1 : -1;
  return (first->peak < second->peak) - (first->peak > second->peak);
}

static void add_layer(GArray *layers, TrPlotRange *range, const TrChartScope *scope,
                      const TrChartLine *line, const TrKeptRun *kept) {
  const TrSeries *series = kept != NULL ? kept->series : scope->series;
  int column =
      kept != NULL ? tr_kept_run_column(kept, scope->metrics, line->column) : (int)line->column;
  Layer layer = {series,
                 (guint)column,
                 MAX(scope->first, kept != NULL ? kept->first : 0),
                 MIN(scope->last + 1, tr_series_length(series)),
                 line->colour,
                 kept};
  if (line->hidden || column < 0 || layer.first >= layer.end)
    return;
  layer.peak = tr_chart_widen(range, series, layer.column, layer.first, layer.end);
  g_array_append_val(layers, layer);
}

void tr_chart_paint(TrPlot *plot, const TrChartScope *scope, const char *unit,
                    const TrChartLine *lines, guint n_lines) {
  TrPlotRange range = {unit, 0, 0, TR_AXIS_ROUND | TR_AXIS_WHOLE};
  g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(Layer));
  for (guint i = n_lines; i-- > 0;) {
    add_layer(layers, &range, scope, &lines[i], NULL);
    tr_chart_widen_for_band(&range, scope, &lines[i]);
    for (guint j = 0; scope->kept != NULL && j < scope->kept->len; j++)
      add_layer(layers, &range, scope, &lines[i], scope->kept->pdata[j]);
  }
  plot->beside = tr_chart_observed_range(scope, lines, n_lines);
  plot->has_margin = scope->observed != NULL;
  tr_plot_begin(plot, (TrPlotRange){_("step"), scope->first, scope->last, TR_AXIS_WHOLE}, range);
  if (scope->record != NULL)
    tr_chart_mark_changes(plot, scope);
  for (guint i = n_lines; i-- > 0;)
    tr_chart_paint_band(plot, scope, &lines[i]);
  g_array_sort(layers, compare_layers);
  for (guint i = 0; i < layers->len; i++)
    paint_layer(plot, scope, &g_array_index(layers, Layer, i));
  tr_chart_paint_observed(plot, scope, lines, n_lines);
  tr_chart_number_lines(plot, scope, lines, n_lines);
  if (scope->steps_back > 0)
    paint_present(plot, scope);
  if (scope->has_pointer)
    paint_pointer(plot, scope, lines, n_lines);
}
