#include "draw/tr-chart.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

enum { PHASE_STRETCHES = 400, SEGMENTS_A_STROKE = 24 };

#define LINE_WIDTH 2.0

static double value_at(const TrChartScope *scope, guint step, guint column) {
  return tr_series_row(scope->series, step)[column];
}

static guint end_of(const TrChartScope *scope) {
  return MIN(scope->last + 1, tr_series_length(scope->series));
}

/* Returns the highest value of the stretch. */
static double widen(TrPlotRange *range, const TrChartScope *scope, guint column, guint first,
                    guint end) {
  TrExtremes extremes = tr_series_extremes(scope->series, column, first, end);
  range->low = MIN(range->low, value_at(scope, extremes.lowest, column));
  double peak = value_at(scope, extremes.highest, column);
  range->high = MAX(range->high, peak);
  if (range->high != floor(range->high))
    range->flags &= ~TR_AXIS_WHOLE;
  return peak;
}

/* cairo is slow on a long path that crosses itself, so this draws a few segments at a time. */
static void extend_line(const TrPlot *plot, guint number, gboolean is_last, double x, double y) {
  double pixel_x = tr_axis_pixel(&plot->x, x);
  double pixel_y = tr_axis_pixel(&plot->y, y);
  cairo_line_to(plot->cr, pixel_x, pixel_y);
  if (!is_last && number % SEGMENTS_A_STROKE != SEGMENTS_A_STROKE - 1)
    return;
  cairo_stroke(plot->cr);
  if (!is_last)
    cairo_move_to(plot->cr, pixel_x, pixel_y);
}

/* With more steps than pixels, each column of pixels gets a bar from its lowest to its highest. */
static void paint_line(const TrPlot *plot, const TrChartScope *scope, guint column) {
  guint end = end_of(scope);
  guint n_pixels = (guint)(plot->x.to - plot->x.from);
  guint64 span = scope->last - scope->first;
  if (span <= n_pixels) {
    for (guint step = scope->first; step < end; step++)
      extend_line(plot, step, step == end - 1, step, value_at(scope, step, column));
    return;
  }
  for (guint pixel = 0; pixel < n_pixels; pixel++) {
    guint first = scope->first + (guint)(span * pixel / n_pixels);
    guint last = scope->first + (guint)(span * (pixel + 1) / n_pixels);
    if (first >= end)
      return;
    TrPlotRange range = {.low = INFINITY, .high = -INFINITY};
    widen(&range, scope, column, first, MIN(last + 1, end));
    double top = tr_axis_pixel(&plot->y, range.high);
    cairo_rectangle(plot->cr, plot->x.from + pixel, top - LINE_WIDTH / 2, LINE_WIDTH,
                    tr_axis_pixel(&plot->y, range.low) - top + LINE_WIDTH);
    cairo_fill(plot->cr);
  }
}

static void note_step(const TrPlot *plot, const TrChartScope *scope, double x, guint step,
                      const TrChartLine *lines, guint n_lines) {
  g_autofree char *number = tr_axis_format(step, 0);
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, _("Step %s"), number);
  for (guint i = 0; i < n_lines; i++) {
    g_autofree char *value = tr_axis_format(value_at(scope, step, lines[i].column), 2);
    if (!lines[i].hidden)
      g_string_append_printf(text, "\n%s: %s", lines[i].label, value);
  }
  tr_plot_note(plot, x, text->str);
}

static void paint_pointer(const TrPlot *plot, const TrChartScope *scope, const TrChartLine *lines,
                          guint n_lines) {
  double wanted = round(tr_axis_value(&plot->x, scope->pointer_x));
  guint step = (guint)CLAMP(wanted, scope->first, end_of(scope) - 1);
  double x = round(tr_axis_pixel(&plot->x, step));
  tr_set_rgb(plot->cr, plot->palette->ink, 0.5);
  cairo_rectangle(plot->cr, x, plot->y.to, 1, plot->y.from - plot->y.to);
  cairo_fill(plot->cr);
  for (guint i = 0; i < n_lines; i++)
    if (!lines[i].hidden)
      tr_plot_dot(plot, step, value_at(scope, step, lines[i].column),
                  plot->palette->colours[lines[i].colour]);
  note_step(plot, scope, x, step, lines, n_lines);
}

typedef struct {
  const TrChartLine *line;
  double peak;
} Layer;

static int compare_peaks(gconstpointer a, gconstpointer b) {
  double first = ((const Layer *)a)->peak;
  double second = ((const Layer *)b)->peak;
  return (first < second) - (first > second);
}

void tr_chart_paint(TrPlot *plot, const TrChartScope *scope, const char *unit,
                    const TrChartLine *lines, guint n_lines) {
  TrPlotRange range = {unit, 0, 0, TR_AXIS_ROUND | TR_AXIS_WHOLE};
  g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(Layer));
  for (guint i = n_lines; i-- > 0;) {
    if (lines[i].hidden)
      continue;
    double peak = widen(&range, scope, lines[i].column, scope->first, end_of(scope));
    g_array_append_vals(layers, &(Layer){&lines[i], peak}, 1);
  }
  tr_plot_begin(plot, (TrPlotRange){_("step"), scope->first, scope->last, TR_AXIS_WHOLE}, range);

  /* The tallest goes behind, as a dense line hides all that is below it. */
  g_array_sort(layers, compare_peaks);
  cairo_set_line_width(plot->cr, LINE_WIDTH);
  cairo_set_line_join(plot->cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_cap(plot->cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < layers->len; i++) {
    const TrChartLine *line = g_array_index(layers, Layer, i).line;
    TrRgb rgb = plot->palette->colours[line->colour];
    tr_set_rgb(plot->cr, rgb, 1);
    paint_line(plot, scope, line->column);
    if (end_of(scope) == 1)
      tr_plot_dot(plot, 0, value_at(scope, 0, line->column), rgb);
  }
  if (scope->has_pointer)
    paint_pointer(plot, scope, lines, n_lines);
}

static int compare_steps(const void *a, const void *b) {
  return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

/* All the steps of a short run; of a long one, the extremes of each stretch and the last. */
static GArray *pick_steps(const TrChartScope *scope, guint x, guint y) {
  GArray *steps = g_array_new(FALSE, FALSE, sizeof(guint));
  guint end = end_of(scope);
  guint stretch = 1;
  while ((end - scope->first) / stretch > PHASE_STRETCHES)
    stretch *= 2;
  for (guint first = scope->first; first < end; first += stretch) {
    guint stop = MIN(first + stretch, end);
    TrExtremes of_x = tr_series_extremes(scope->series, x, first, stop);
    TrExtremes of_y = tr_series_extremes(scope->series, y, first, stop);
    guint picked[] = {of_x.lowest, of_x.highest, of_y.lowest, of_y.highest, stop - 1};
    qsort(picked, G_N_ELEMENTS(picked), sizeof *picked, compare_steps);
    for (gsize i = 0; i < G_N_ELEMENTS(picked); i++)
      if (i == 0 || picked[i] != picked[i - 1])
        g_array_append_val(steps, picked[i]);
  }
  return steps;
}

static guint nearest_step(const TrPlot *plot, const TrChartScope *scope, const GArray *steps,
                          guint x, guint y) {
  guint nearest = 0;
  double least = INFINITY;
  for (guint i = 0; i < steps->len; i++) {
    guint step = g_array_index(steps, guint, i);
    double distance = hypot(tr_axis_pixel(&plot->x, value_at(scope, step, x)) - scope->pointer_x,
                            tr_axis_pixel(&plot->y, value_at(scope, step, y)) - scope->pointer_y);
    nearest = distance <= least ? step : nearest;
    least = MIN(least, distance);
  }
  return nearest;
}

void tr_chart_paint_phase(TrPlot *plot, const TrChartScope *scope, const TrChartLine *x,
                          const TrChartLine *y) {
  TrPlotRange across = {x->label, INFINITY, -INFINITY, TR_AXIS_ROUND | TR_AXIS_WHOLE};
  TrPlotRange up = {y->label, INFINITY, -INFINITY, TR_AXIS_ROUND | TR_AXIS_WHOLE};
  widen(&across, scope, x->column, scope->first, end_of(scope));
  widen(&up, scope, y->column, scope->first, end_of(scope));
  tr_plot_begin(plot, across, up);

  g_autoptr(GArray) steps = pick_steps(scope, x->column, y->column);
  cairo_set_line_width(plot->cr, 1.5);
  cairo_set_line_join(plot->cr, CAIRO_LINE_JOIN_BEVEL);
  for (guint i = 0; i < steps->len; i++) {
    guint step = g_array_index(steps, guint, i);
    tr_set_rgb(plot->cr, plot->palette->colours[y->colour], 0.25 + 0.75 * (i + 1) / steps->len);
    extend_line(plot, i, i == steps->len - 1, value_at(scope, step, x->column),
                value_at(scope, step, y->column));
  }
  guint step = scope->has_pointer ? nearest_step(plot, scope, steps, x->column, y->column)
                                  : end_of(scope) - 1;
  double across_value = value_at(scope, step, x->column);
  tr_plot_dot(plot, across_value, value_at(scope, step, y->column), plot->palette->ink);
  if (scope->has_pointer)
    note_step(plot, scope, tr_axis_pixel(&plot->x, across_value), step, (TrChartLine[]){*x, *y}, 2);
}
