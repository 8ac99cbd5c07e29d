/* A cell for each pair of values, with a scale of colours beside them. */
#include "draw/tr-facts.h"
#include "draw/tr-response.h"

enum { GUTTER = 24, BAR = 14, SMALLEST_FRAMED = 12 };

/* From dark to light, so that it reads without colour too. */
static TrRgb heat(double share) {
  static const TrRgb ramp[] = {0x1b2152, 0x24558f, 0x2b8f94, 0x8cc269, 0xfbe87a};
  double place = CLAMP(share, 0, 1) * (G_N_ELEMENTS(ramp) - 1);
  guint below = MIN((guint)place, (guint)G_N_ELEMENTS(ramp) - 2);
  return tr_rgb_mix(ramp[below], ramp[below + 1], (guint)((place - below) * 256));
}

static TrPlotRange scale_of(const TrResponse *response) {
  TrPlotRange range = {response->title, NAN, NAN, TR_AXIS_ROUND};
  for (guint i = 0; i < response->n_points; i++) {
    range.low = fmin(range.low, response->points[i].value);
    range.high = fmax(range.high, response->points[i].value);
  }
  /* Differences in the last digits are not worth a scale. */
  gboolean is_flat = range.high - range.low <= 1e-9 * fabs(range.high);
  if (response->is_share || isnan(range.low))
    return (TrPlotRange){response->title, 0, 1, TR_AXIS_ROUND};
  return is_flat
             ? (TrPlotRange){response->title, MIN(range.low, 0), MAX(range.high, 0), TR_AXIS_ROUND}
             : range;
}

static cairo_rectangle_t cell_of(const TrPlot *plot, const TrResponse *response, guint point) {
  guint column = point / response->y.count;
  guint row = point % response->y.count;
  double left = round(tr_axis_pixel(&plot->x, column - 0.5));
  double top = round(tr_axis_pixel(&plot->y, row + 0.5));
  return (cairo_rectangle_t){left, top, round(tr_axis_pixel(&plot->x, column + 0.5)) - left,
                             round(tr_axis_pixel(&plot->y, row - 0.5)) - top};
}

static void paint_cell(const TrPlot *plot, cairo_rectangle_t cell, double value,
                       gboolean has_figure) {
  double share = (value - plot->right.low) / (plot->right.high - plot->right.low);
  double gap = MIN(cell.width, cell.height) >= SMALLEST_FRAMED;
  tr_set_rgb(plot->cr, heat(share), 1);
  cairo_rectangle(plot->cr, cell.x + gap, cell.y, cell.width - gap, cell.height - gap);
  cairo_fill(plot->cr);
  tr_set_rgb(plot->cr, share < 0.5 ? 0xffffff : 0x000000, 1);
  if (has_figure)
    tr_plot_text(plot, tr_figure(value).text, cell.x + cell.width / 2, cell.y + cell.height / 2,
                 0.5, 0.5);
}

static gboolean figures_fit(const TrPlot *plot, const TrResponse *response) {
  cairo_rectangle_t cell = cell_of(plot, response, 0);
  gboolean fit = cell.height > 2.2 * tr_plot_text_width(plot, "8") &&
                 cell.width > tr_plot_text_width(plot, "888");
  for (guint i = 0; i < response->n_points && fit; i++)
    fit = isnan(response->points[i].value) ||
          tr_plot_text_width(plot, tr_figure(response->points[i].value).text) + 4 < cell.width;
  return fit;
}

double tr_heat_map_paint(TrPlot *plot, const TrResponse *response, int chosen) {
  plot->beside = scale_of(response);
  plot->gutter = GUTTER;
  plot->has_margin = TRUE;
  tr_plot_begin(plot, tr_response_places(&response->x), tr_response_places(&response->y));
  for (int y = (int)plot->y.to; y < plot->y.from; y++) {
    tr_set_rgb(plot->cr, heat((plot->y.from - y) / (plot->y.from - plot->y.to)), 1);
    cairo_rectangle(plot->cr, plot->x.to + GUTTER - BAR, y, BAR, plot->is_for_print ? 1.5 : 1);
    cairo_fill(plot->cr);
  }
  gboolean has_figures = figures_fit(plot, response);
  for (guint i = 0; i < response->n_points; i++)
    if (!isnan(response->points[i].value))
      paint_cell(plot, cell_of(plot, response, i), response->points[i].value, has_figures);
  if (chosen < 0)
    return 0;
  cairo_rectangle_t cell = cell_of(plot, response, chosen / response->replicates);
  cairo_rectangle(plot->cr, cell.x, cell.y, cell.width, cell.height);
  tr_set_rgb(plot->cr, plot->palette->ground, 1);
  cairo_set_line_width(plot->cr, 6);
  cairo_stroke_preserve(plot->cr);
  tr_set_rgb(plot->cr, plot->palette->ink, 1);
  cairo_set_line_width(plot->cr, 2);
  cairo_stroke(plot->cr);
  return cell.x + (cell.x < plot->width / 2 ? cell.width : 0);
}

int tr_heat_map_pick(const TrPlot *plot, const TrResponse *response, double x, double y) {
  double column = round(tr_axis_value(&plot->x, x));
  double row = round(tr_axis_value(&plot->y, y));
  return column >= 0 && column < response->x.count && row >= 0 && row < response->y.count
             ? (int)tr_response_typical_run(response, (guint)(column * response->y.count + row))
             : -1;
}
