/* A picture of a part of the world, with a pixel for each square cell. */
#pragma once

#include "draw/tr-mark.h"
#include "draw/tr-view.h"

typedef struct {
  TrRgb *pixels;                /* NULL if there is no picture */
  int left, top, columns, rows; /* in cells */
  float cells_per_unit;
  float ink; /* how much of a cell's colour a mark of one square unit takes over, of 256 */
} TrRaster;

/* Covers `box`, and leaves the pixels to the caller. */
void tr_raster_allocate(TrRaster *raster, TrBox box, float cells_per_unit);
/* For marks. Cells are `smallest` times a power of two units a side, and no fewer than
 * `units_per_cell`. `density` is the number of marks for each square unit, so that a few faint ones
 * can be drawn stronger. */
void tr_raster_init(TrRaster *raster, TrBox box, double units_per_cell, double smallest,
                    double density, TrRgb ground);
void tr_raster_clear(TrRaster *raster);

void tr_raster_add(TrRaster *raster, TrVec at, float size, TrRgb rgb);
void tr_raster_paint(const TrRaster *raster, cairo_t *cr, const TrView *view);
