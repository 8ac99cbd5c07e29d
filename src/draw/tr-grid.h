/* A world that has a colour in every cell, drawn at a cost that does not depend on its size. */
#pragma once

#include "draw/tr-raster.h"

/* The colour of a cell that shows the grid below. */
#define TR_GRID_CLEAR G_MAXUINT32

typedef struct TrGrid {
  const guint8 *cells;
  gssize row_size;
  const guint32 *columns; /* the place of each in a row */
  int width, height;
  TrRgb colours[G_MAXUINT8 + 1]; /* for each value of a cell */
  const guint32 *rows;           /* the stored row for each, if some share one */
  const struct TrGrid *below;    /* of the same size, or NULL */
} TrGrid;

/* Makes a raster of `box` for a view of `scale` pixels a cell. A pixel that covers
 * several cells mixes four of them, always the same four. */
void tr_grid_sample(const TrGrid *grid, TrBox box, double scale, TrRaster *raster);
