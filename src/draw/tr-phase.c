/* One metric against another. */
#include "draw/tr-chart.h"

#include <stdlib.h>

enum { PHASE_STRETCHES = 400 };

static double value_at(const TrChartScope *scope, guint step, guint column) {
  return tr_series_row(scope->series, step)[column];
}

static int compare_steps(const void *a, const void *b) {
  return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

/* All the steps of a short run; of a long one, the extremes of each stretch and the last. */
static GArray *pick_steps(const TrChartScope *scope, guint x, guint y) {
  GArray *steps = g_array_new(FALSE, FALSE, sizeof(guint));
  guint end = tr_chart_scope_end(scope);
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

/* A kept run as a scope of its own, with its columns in `axes`. FALSE if none of it is on show. */
static gboolean scope_of(const TrChartScope *scope, const TrKeptRun *kept, const TrChartLine *x,
                         const TrChartLine *y, TrChartScope *own, guint axes[2]) {
  *own = (TrChartScope){kept->series, MAX(scope->first, kept->first), scope->last};
  int across = tr_kept_run_column(kept, scope->metrics, x->column);
  int up = tr_kept_run_column(kept, scope->metrics, y->column);
  axes[0] = (guint)across;
  axes[1] = (guint)up;
  return across >= 0 && up >= 0 && own->first < tr_chart_scope_end(own);
}

static void widen(TrPlotRange ranges[2], const TrChartScope *scope, const guint axes[2]) {
  for (guint i = 0; i < 2; i++)
    tr_chart_widen(&ranges[i], scope->series, axes[i], scope->first, tr_chart_scope_end(scope));
}

/* It fades from old to new. */
static GArray *paint_path(const TrPlot *plot, const TrChartScope *scope, const guint axes[2],
                          TrRgb rgb) {
  GArray *steps = pick_steps(scope, axes[0], axes[1]);
  for (guint i = 0; i < steps->len; i++) {
    guint step = g_array_index(steps, guint, i);
    tr_set_rgb(plot->cr, rgb, 0.25 + 0.75 * (i + 1) / steps->len);
    tr_plot_extend_line(plot, i, i == steps->len - 1, value_at(scope, step, axes[0]),
                        value_at(scope, step, axes[1]));
  }
  return steps;
}

guint tr_chart_paint_phase(TrPlot *plot, const TrChartScope *whole, const TrChartLine *x,
                           const TrChartLine *y) {
  guint last = tr_series_length(whole->series) - 1;
  const TrChartScope *scope =
      &(TrChartScope){whole->series,      MIN(whole->first, last), whole->last,
                      whole->has_pointer, whole->pointer_x,        whole->pointer_y};
  TrPlotRange ranges[] = {{x->label, INFINITY, -INFINITY, TR_AXIS_ROUND | TR_AXIS_WHOLE},
                          {y->label, INFINITY, -INFINITY, TR_AXIS_ROUND | TR_AXIS_WHOLE}};
  const guint axes[] = {x->column, y->column};
  guint n_kept = whole->kept != NULL ? whole->kept->len : 0;
  TrChartScope past;
  guint past_axes[2];
  widen(ranges, scope, axes);
  for (guint i = 0; i < n_kept; i++)
    if (scope_of(whole, whole->kept->pdata[i], x, y, &past, past_axes))
      widen(ranges, &past, past_axes);
  tr_plot_begin(plot, ranges[0], ranges[1]);

  cairo_set_line_width(plot->cr, 1.5);
  cairo_set_line_join(plot->cr, CAIRO_LINE_JOIN_BEVEL);
  for (guint i = 0; i < n_kept; i++) {
    tr_chart_set_dashes(plot->cr, ((const TrKeptRun *)whole->kept->pdata[i])->number);
    if (scope_of(whole, whole->kept->pdata[i], x, y, &past, past_axes))
      g_array_unref(paint_path(plot, &past, past_axes, plot->palette->faint));
  }
  cairo_set_dash(plot->cr, NULL, 0, 0);
  g_autoptr(GArray) steps = paint_path(plot, scope, axes, plot->palette->colours[y->colour]);
  guint step = scope->has_pointer
                   ? nearest_step(plot, scope, steps, x->column, y->column)
                   : CLAMP(last - whole->steps_back, scope->first, tr_chart_scope_end(scope) - 1);
  double across = value_at(scope, step, x->column);
  tr_plot_dot(plot, across, value_at(scope, step, y->column), plot->palette->ink);
  if (scope->has_pointer)
    tr_chart_note_step(plot, scope, tr_axis_pixel(&plot->x, across), step, (TrChartLine[]){*x, *y},
                       2);
  return step;
}
