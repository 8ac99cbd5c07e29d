/* How a result depends on one key, as a curve with intervals, or on two, as a heat map. */
#pragma once

#include "draw/tr-plot.h"

typedef struct {
  char *title;
  GStrv names; /* of its values */
  guint count;
  gboolean is_numeric;
} TrResponseAxis;

/* NaN stands for what is undefined, or not yet known. */
typedef struct {
  double value, low, high;
} TrResponsePoint;

typedef struct {
  char *title;
  gboolean is_share;
  TrResponseAxis x, y; /* a curve has a `y` of no values */
  guint n_points, replicates;
  TrResponsePoint *points; /* those of one x are together */
  double *runs;            /* those of one point are together */
} TrResponse;

TrResponse *tr_response_new(const char *title, guint n_points, guint replicates);
void tr_response_free(TrResponse *response);

/* The replicate that is nearest to a point's value. */
guint tr_response_typical_run(const TrResponse *response, guint point);
char *tr_response_describe(const TrResponse *response, guint run);

/* `chosen` is a run to pick out, or -1. */
void tr_response_paint(TrPlot *plot, const TrResponse *response, int chosen);
/* The run at a pixel of the plot as it was painted, or -1. */
int tr_response_pick(const TrPlot *plot, const TrResponse *response, double x, double y);

/* tr-curve.c and tr-heat-map.c, for those two. Painting returns the chosen run's pixel column. */
double tr_curve_paint(TrPlot *plot, const TrResponse *response, int chosen);
int tr_curve_pick(const TrPlot *plot, const TrResponse *response, double x, double y);
double tr_heat_map_paint(TrPlot *plot, const TrResponse *response, int chosen);
int tr_heat_map_pick(const TrPlot *plot, const TrResponse *response, double x, double y);

/* A place for each value, whatever it is. */
static inline TrPlotRange tr_response_places(const TrResponseAxis *axis) {
  return (TrPlotRange){axis->title, -0.5, axis->count - 0.5, TR_AXIS_WHOLE,
                       (const char *const *)axis->names};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrResponse, tr_response_free)
