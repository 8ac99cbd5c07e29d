#include "draw/tr-response.h"

#include "draw/tr-facts.h"

#include <glib/gi18n-lib.h>

TrResponse *tr_response_new(const char *title, guint n_points, guint replicates) {
  TrResponse *response = g_new(TrResponse, 1);
  *response = (TrResponse){g_strdup(title), .n_points = n_points, .replicates = replicates,
                           .points = g_new(TrResponsePoint, n_points),
                           .runs = g_new(double, (gsize)n_points *replicates)};
  return response;
}

void tr_response_free(TrResponse *response) {
  g_free(response->title);
  g_free(response->x.title);
  g_free(response->y.title);
  g_strfreev(response->x.names);
  g_strfreev(response->y.names);
  g_free(response->points);
  g_free(response->runs);
  g_free(response);
}

guint tr_response_typical_run(const TrResponse *response, guint point) {
  guint best = point * response->replicates;
  double nearest = INFINITY;
  for (guint run = best, end = best + response->replicates; run < end; run++) {
    double distance = fabs(response->runs[run] - response->points[point].value);
    best = distance < nearest ? run : best;
    nearest = fmin(nearest, distance);
  }
  return best;
}

char *tr_response_describe(const TrResponse *response, guint run) {
  guint place = run / response->replicates;
  guint n_rows = MAX(response->y.count, 1);
  const TrResponsePoint *point = &response->points[place];
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s = %s\n", response->x.title, response->x.names[place / n_rows]);
  if (response->y.count > 0)
    g_string_append_printf(text, "%s = %s\n", response->y.title, response->y.names[place % n_rows]);
  if (isnan(point->value))
    g_string_append(text, _("No value"));
  else
    g_string_append_printf(text, response->is_share ? _("Probability: %s") : _("Mean: %s"),
                           tr_figure(point->value).text);
  if (!isnan(point->low))
    g_string_append_printf(text, _(" (%s to %s)"), tr_figure(point->low).text,
                           tr_figure(point->high).text);
  g_string_append_printf(g_string_append_c(text, '\n'), _("Run %u"), run + 1);
  const char *fate = response->runs[run] > 0 ? _("extinct") : _("not extinct");
  if (!isnan(response->runs[run]))
    g_string_append_printf(text, ": %s",
                           response->is_share ? fate : tr_figure(response->runs[run]).text);
  return g_string_free(text, FALSE);
}

void tr_response_paint(TrPlot *plot, const TrResponse *response, int chosen) {
  double x = (response->y.count > 0 ? tr_heat_map_paint : tr_curve_paint)(plot, response, chosen);
  g_autofree char *note = chosen >= 0 ? tr_response_describe(response, chosen) : NULL;
  if (note != NULL)
    tr_plot_note(plot, x, note);
}

int tr_response_pick(const TrPlot *plot, const TrResponse *response, double x, double y) {
  return (response->y.count > 0 ? tr_heat_map_pick : tr_curve_pick)(plot, response, x, y);
}
