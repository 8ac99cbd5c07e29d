/* A dot for each run, and over them each value's mean and interval. */
#include "draw/tr-response.h"

enum { MOST_DOTS = 4000, MOST_MARKED_POINTS = 120, WIDEST_FAN = 24, REACH = 60 };

static double place_of(const TrResponse *response, guint point) {
  return response->x.is_numeric ? g_ascii_strtod(response->x.names[point], NULL) : point;
}

static TrPlotRange across(const TrResponse *response) {
  if (!response->x.is_numeric)
    return tr_response_places(&response->x);
  TrPlotRange range = {response->x.title, INFINITY, -INFINITY, TR_AXIS_WHOLE};
  for (guint i = 0; i < response->n_points; i++) {
    double place = place_of(response, i);
    range.low = MIN(range.low, place);
    range.high = MAX(range.high, place);
    range.flags = place == floor(place) ? range.flags : 0;
  }
  double margin =
      range.high > range.low ? (range.high - range.low) / 25 : MAX(fabs(range.low) / 10, 0.5);
  range.low -= margin;
  range.high += margin;
  return range;
}

/* Intervals are cut off at the edge, as one of few runs may dwarf all else. */
static TrPlotRange upward(const TrResponse *response) {
  TrPlotRange range = {response->title, 0, response->is_share, TR_AXIS_ROUND};
  for (guint run = 0; run < response->n_points * response->replicates; run++) {
    range.low = fmin(range.low, response->runs[run]);
    range.high = fmax(range.high, response->runs[run]);
  }
  return range;
}

/* Replicates stand side by side, so that equal ones can be told apart. */
static double column_of(const TrPlot *plot, const TrResponse *response, guint run) {
  double fan = MIN((plot->x.to - plot->x.from) / response->n_points / 2, WIDEST_FAN);
  guint count = MAX(response->replicates, 1);
  return tr_axis_pixel(&plot->x, place_of(response, run / count)) +
         fan * ((run % count + 0.5) / count - 0.5);
}

static double row_of(const TrPlot *plot, double value) {
  return tr_axis_pixel(&plot->y, CLAMP(value, plot->y.low, plot->y.high));
}

static guint replicates_on_show(const TrResponse *response) {
  return MIN(response->replicates, MOST_DOTS / MAX(response->n_points, 1));
}

static void paint_runs(const TrPlot *plot, const TrResponse *response) {
  tr_set_rgb(plot->cr, plot->palette->colours[TR_COLOUR_ORANGE], 0.6);
  for (guint point = 0; point < response->n_points; point++)
    for (guint i = 0; i < replicates_on_show(response); i++) {
      guint run = point * response->replicates + i;
      if (isnan(response->runs[run]))
        continue;
      cairo_rectangle(plot->cr, round(column_of(plot, response, run)) - 2,
                      round(row_of(plot, response->runs[run])) - 2, 4, 4);
      cairo_fill(plot->cr);
    }
}

typedef struct {
  double x;
  const TrResponsePoint *point;
} Stop;

static int compare_stops(gconstpointer a, gconstpointer b) {
  return (((const Stop *)a)->x > ((const Stop *)b)->x) -
         (((const Stop *)a)->x < ((const Stop *)b)->x);
}

static void paint_interval(const TrPlot *plot, const Stop *stop, gboolean is_marked) {
  double top = round(row_of(plot, stop->point->high));
  double bottom = round(row_of(plot, stop->point->low));
  cairo_rectangle(plot->cr, stop->x - 1, top, is_marked ? 2 : 1, bottom - top);
  if (is_marked && stop->point->high <= plot->y.high)
    cairo_rectangle(plot->cr, stop->x - 5, top - 1, 10, 2);
  if (is_marked && stop->point->low >= plot->y.low)
    cairo_rectangle(plot->cr, stop->x - 5, bottom - 1, 10, 2);
  cairo_fill(plot->cr);
}

static void paint_means(const TrPlot *plot, const TrResponse *response) {
  TrRgb rgb = plot->palette->colours[TR_COLOUR_BLUE];
  gboolean is_marked = response->n_points <= MOST_MARKED_POINTS;
  g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(Stop));
  for (guint i = 0; i < response->n_points; i++)
    g_array_append_vals(
        stops, &(Stop){round(tr_axis_pixel(&plot->x, place_of(response, i))), &response->points[i]},
        1);
  g_array_sort(stops, compare_stops);
  cairo_set_line_width(plot->cr, 2);
  for (guint i = 0; i < stops->len; i++) {
    const Stop *stop = &g_array_index(stops, Stop, i);
    if (isnan(stop->point->value))
      continue;
    double y = row_of(plot, stop->point->value);
    tr_set_rgb(plot->cr, rgb, is_marked ? 1 : 0.3);
    if (!isnan(stop->point->low))
      paint_interval(plot, stop, is_marked);
    tr_set_rgb(plot->cr, rgb, 1);
    if (is_marked)
      cairo_arc(plot->cr, stop->x, y, 4, 0, 2 * G_PI);
    else
      cairo_rectangle(plot->cr, stop->x - 1, round(y) - 1, 2, 2);
    cairo_fill(plot->cr);
    if (i > 0 && response->x.is_numeric && stop[-1].x < stop->x && !isnan(stop[-1].point->value)) {
      cairo_move_to(plot->cr, stop[-1].x, row_of(plot, stop[-1].point->value));
      cairo_line_to(plot->cr, stop->x, y);
      cairo_stroke(plot->cr);
    }
  }
}

double tr_curve_paint(TrPlot *plot, const TrResponse *response, int chosen) {
  tr_plot_begin(plot, across(response), upward(response));
  paint_runs(plot, response);
  paint_means(plot, response);
  if (chosen < 0)
    return 0;
  double x = column_of(plot, response, chosen);
  if (!isnan(response->runs[chosen])) {
    tr_set_rgb(plot->cr, plot->palette->ink, 1);
    cairo_arc(plot->cr, round(x), round(row_of(plot, response->runs[chosen])), 6, 0, 2 * G_PI);
    cairo_stroke(plot->cr);
  }
  return x;
}

int tr_curve_pick(const TrPlot *plot, const TrResponse *response, double x, double y) {
  int best = -1;
  double nearest = REACH;
  for (guint point = 0; point < response->n_points; point++)
    for (guint i = 0; i < MAX(replicates_on_show(response), 1); i++) {
      guint run = point * response->replicates + i;
      double distance =
          hypot(column_of(plot, response, run) - x, row_of(plot, response->runs[run]) - y);
      best = distance < nearest ? (int)run : best;
      nearest = fmin(nearest, distance);
    }
  return best;
}
