/* The frame of a chart: its axes, grid and read-out. */
#pragma once

#include "draw/tr-axis.h"
#include "draw/tr-palette.h"

#include <math.h>
#include <pango/pangocairo.h>

typedef struct {
  cairo_t *cr;
  PangoLayout *layout;
  const TrPalette *palette;
  double width, height;
  gboolean is_for_print; /* which shows more than the pixels do */
  TrAxis x, y;
} TrPlot;

typedef struct {
  const char *title;
  double low, high;
  TrAxisFlags flags;
} TrPlotRange;

/* Sets the axes and paints them. */
void tr_plot_begin(TrPlot *plot, TrPlotRange x, TrPlotRange y);
/* Adds point `number` to a line. */
void tr_plot_extend_line(const TrPlot *plot, guint number, gboolean is_last, double x, double y);
void tr_plot_dot(const TrPlot *plot, double x, double y, TrRgb rgb);
/* A box of text beside the pixel column `x`. */
void tr_plot_note(const TrPlot *plot, double x, const char *text);
