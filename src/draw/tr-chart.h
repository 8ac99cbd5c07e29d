/* Charts of a series. Each costs the same however many steps it shows, and loses no peak. */
#pragma once

#include "core/tr-series.h"
#include "draw/tr-plot.h"

typedef struct {
  const char *label;
  guint column;
  TrColour colour;
  gboolean hidden;
} TrChartLine;

typedef struct {
  const TrSeries *series;
  guint first, last; /* the steps on show; `last` may lie beyond the series */
  gboolean has_pointer;
  double pointer_x, pointer_y;
} TrChartScope;

void tr_chart_paint(TrPlot *plot, const TrChartScope *scope, const char *unit,
                    const TrChartLine *lines, guint n_lines);
void tr_chart_paint_phase(TrPlot *plot, const TrChartScope *scope, const TrChartLine *x,
                          const TrChartLine *y);
