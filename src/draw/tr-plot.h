/* The frame of a chart: its axes, grid and read-out. */
#pragma once

#include "draw/tr-axis.h"
#include "draw/tr-palette.h"

#include <math.h>
#include <pango/pangocairo.h>

typedef struct {
  const char *title;
  double low, high;
  TrAxisFlags flags;
  const char *const *names; /* for the whole numbers from 0, if these stand for something else */
} TrPlotRange;

typedef struct {
  cairo_t *cr;
  PangoLayout *layout;
  const TrPalette *palette;
  double width, height;
  gboolean is_for_print; /* which shows more than the pixels do */
  TrPlotRange beside;    /* a second scale, on the right, if it has a title */
  gboolean has_margin;   /* for one, so that it lines up with charts that have */
  double gutter;         /* between the plot and that scale */
  TrAxis x, y, right;
} TrPlot;

/* The anchor is a point of the text's box, from 0 to 1 each way. */
void tr_plot_text(const TrPlot *plot, const char *text, double x, double y, double anchor_x,
                  double anchor_y);
int tr_plot_text_width(const TrPlot *plot, const char *text);

/* Sets the axes and paints them. */
void tr_plot_begin(TrPlot *plot, TrPlotRange x, TrPlotRange y);
/* Adds point `number` to a line. */
void tr_plot_extend_line(const TrPlot *plot, guint number, gboolean is_last, double x, double y);
void tr_plot_dot(const TrPlot *plot, double x, double y, TrRgb rgb);
/* A box of text beside the pixel column `x`. */
void tr_plot_note(const TrPlot *plot, double x, const char *text);
