#include "draw/tr-grid.h"

#include "core/tr-random.h"

/* From here up, cells are drawn as sharp squares. */
#define SQUARES_FROM 2.0
/* Above the channels of a sum of samples, the clear ones are counted. */
#define ONE_CLEAR (G_GUINT64_CONSTANT(1) << 56)

/* The cell for sample `number`, of two to a pixel. Each lies anywhere in its half of the pixel,
 * since a regular spacing would beat against that of the cells. */
static int sample_at(int number, double scale, int side, guint64 key) {
  double within = scale < 1 ? tr_random_unit(tr_random(key, number)) : 0.5;
  return MIN((int)((number + within) / 2 / scale), side - 1);
}

/* With a gap after each channel, so that colours can be added up. */
static guint64 spread(TrRgb rgb) {
  return (guint64)(rgb & 0x00ff00) << 24 | (rgb & 0xff00ff);
}

static TrRgb quarter_of(guint64 sum) {
  return (TrRgb)(sum >> 2 & 0xff00ff) | (TrRgb)(sum >> 26 & 0x00ff00);
}

static const guint8 *row_at(const TrGrid *grid, int y) {
  return grid->cells + (grid->rows != NULL ? (gssize)grid->rows[y] : y) * grid->row_size;
}

static void copy_cells(const TrGrid *grid, const TrRaster *raster) {
  TrRgb *pixel = raster->pixels;
  for (int y = raster->top; y < raster->top + raster->rows; y++) {
    const guint8 *row = row_at(grid, y);
    for (int x = raster->left; x < raster->left + raster->columns; x++, pixel++) {
      TrRgb rgb = grid->colours[row[grid->columns[x]]];
      *pixel = rgb != TR_GRID_CLEAR ? rgb : *pixel;
    }
  }
}

static void mix_samples(const TrGrid *grid, const TrRaster *raster) {
  double scale = raster->cells_per_unit;
  guint64 colours[G_N_ELEMENTS(grid->colours)];
  for (gsize i = 0; i < G_N_ELEMENTS(colours); i++)
    colours[i] = grid->colours[i] != TR_GRID_CLEAR ? spread(grid->colours[i]) : ONE_CLEAR;
  /* For each pixel, two places in its upper sample row and two in its lower. */
  g_autofree guint32 *places = g_new(guint32, 4 * raster->columns);
  for (int i = 0; i < 4 * raster->columns; i++)
    places[i] = grid->columns[sample_at(2 * (raster->left + i / 4) + i % 2, scale, grid->width,
                                        1 + i / 2 % 2)];

  TrRgb *pixel = raster->pixels;
  for (int y = raster->top; y < raster->top + raster->rows; y++) {
    const guint8 *upper = row_at(grid, sample_at(2 * y, scale, grid->height, 0));
    const guint8 *lower = row_at(grid, sample_at(2 * y + 1, scale, grid->height, 0));
    for (const guint32 *at = places; at < places + 4 * raster->columns; at += 4, pixel++) {
      guint64 sum = colours[upper[at[0]]] + colours[upper[at[1]]] + colours[lower[at[2]]] +
                    colours[lower[at[3]]];
      *pixel = quarter_of(sum < ONE_CLEAR ? sum : sum + sum / ONE_CLEAR * spread(*pixel));
    }
  }
}

void tr_grid_sample(const TrGrid *grid, TrBox box, double scale, TrRaster *raster) {
  if (box.right <= box.left || box.bottom <= box.top)
    return;
  if (grid->below != NULL)
    tr_grid_sample(grid->below, box, scale, raster);
  else
    tr_raster_allocate(raster, box, scale < SQUARES_FROM ? (float)scale : 1);
  if (scale < SQUARES_FROM)
    mix_samples(grid, raster);
  else
    copy_cells(grid, raster);
}
