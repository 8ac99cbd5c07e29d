#include "draw/tr-raster.h"

/* How strongly a cell with the mean number of marks is coloured. */
#define USUAL_COVER 0.25

void tr_raster_allocate(TrRaster *raster, TrBox box, float cells_per_unit) {
  raster->left = (int)floor(box.left * cells_per_unit);
  raster->top = (int)floor(box.top * cells_per_unit);
  raster->columns = MAX((int)ceil(box.right * cells_per_unit) - raster->left, 1);
  raster->rows = MAX((int)ceil(box.bottom * cells_per_unit) - raster->top, 1);
  raster->cells_per_unit = cells_per_unit;
  raster->ink = 256;
  raster->pixels = g_new(TrRgb, (gsize)raster->columns * raster->rows);
}

void tr_raster_init(TrRaster *raster, TrBox box, double units_per_cell, double smallest,
                    double density, TrRgb ground) {
  double cell = smallest;
  while (cell < units_per_cell)
    cell *= 2;
  tr_raster_allocate(raster, box, (float)(1 / cell));
  raster->ink = (float)MIN(256 * MAX(USUAL_COVER / density, 1) / (cell * cell), 256);
  gsize count = (gsize)raster->columns * raster->rows;
  TrRgb *pixels = raster->pixels;
  for (gsize i = 0; i < count; i++)
    pixels[i] = ground;
}

void tr_raster_clear(TrRaster *raster) {
  g_clear_pointer(&raster->pixels, g_free);
}

static inline void tint(TrRaster *raster, int column, int row, TrRgb rgb, guint amount) {
  if ((guint)column >= (guint)raster->columns || (guint)row >= (guint)raster->rows)
    return;
  TrRgb *pixel = &raster->pixels[row * raster->columns + column];
  *pixel = tr_rgb_mix(*pixel, rgb, amount);
}

void tr_raster_add(TrRaster *raster, TrVec at, float size, TrRgb rgb) {
  float scale = raster->cells_per_unit;
  int side = MAX((int)(size * scale), 1);
  float shift = (float)(side - 1) / 2;
  /* The margin makes the casts round down. */
  int left = (int)(at.x * scale - shift - (float)(raster->left - 64)) - 64;
  int top = (int)(at.y * scale - shift - (float)(raster->top - 64)) - 64;
  guint amount = (guint)CLAMP(raster->ink * size * size, 1, 256);
  for (int row = top; row < top + side; row++)
    for (int column = left; column < left + side; column++)
      tint(raster, column, row, rgb, amount);
}

void tr_raster_paint(const TrRaster *raster, cairo_t *cr, const TrView *view) {
  if (raster->pixels == NULL)
    return;
  /* Only what is in view is handed to cairo, whose fixed-point numbers overflow on more. */
  double scale = raster->cells_per_unit;
  TrBox box = tr_view_box(view, 0);
  int left = MAX((int)floor(box.left * scale) - raster->left, 0);
  int top = MAX((int)floor(box.top * scale) - raster->top, 0);
  int columns = MIN((int)ceil(box.right * scale) - raster->left, raster->columns) - left;
  int rows = MIN((int)ceil(box.bottom * scale) - raster->top, raster->rows) - top;
  if (columns <= 0 || rows <= 0)
    return;

  cairo_surface_t *image = cairo_image_surface_create_for_data(
      (guchar *)&raster->pixels[top * raster->columns + left], CAIRO_FORMAT_RGB24, columns, rows,
      raster->columns * (int)sizeof(TrRgb));
  cairo_save(cr);
  cairo_translate(cr, tr_view_x(view, (raster->left + left) / scale),
                  tr_view_y(view, (raster->top + top) / scale));
  cairo_scale(cr, view->scale / scale, view->scale / scale);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle(cr, 0, 0, columns, rows);
  cairo_fill(cr);
  cairo_restore(cr);
  cairo_surface_destroy(image);
}
