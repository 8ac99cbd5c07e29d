#include "draw/tr-sprites.h"

#include "draw/tr-glyph.h"

/* Larger figures are few, as each takes much of the window. */
enum { LARGEST_SPRITE = 96, HEADINGS = 32, MOST_SPRITES = 4096 };

struct TrSprites {
  GHashTable *images;
  const TrPalette *palette;
  double device_scale;
};

TrSprites *tr_sprites_new(void) {
  TrSprites *sprites = g_new0(TrSprites, 1);
  sprites->images = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
  return sprites;
}

void tr_sprites_free(TrSprites *sprites) {
  g_hash_table_unref(sprites->images);
  g_free(sprites);
}

static cairo_surface_t *render(const TrSprites *sprites, TrMark mark, guint heading, guint pixels) {
  int side = 2 * (int)(pixels * TR_GLYPH_REACH + 2 * sprites->device_scale);
  double middle = side / sprites->device_scale / 2;
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
  cairo_surface_set_device_scale(image, sprites->device_scale, sprites->device_scale);
  cairo_t *cr = cairo_create(image);
  mark.facing = tr_vec_at_angle((float)heading / HEADINGS);
  tr_glyph_paint(cr, sprites->palette, &mark, middle, middle, pixels / sprites->device_scale);
  cairo_destroy(cr);
  return image;
}

void tr_sprites_paint(TrSprites *sprites, cairo_t *cr, const TrPalette *palette, const TrMark *mark,
                      double x, double y, double size) {
  double scale = 1;
  cairo_surface_get_device_scale(cairo_get_target(cr), &scale, NULL);
  guint pixels = (guint)(size * scale + 0.5);
  if (pixels > LARGEST_SPRITE) {
    tr_glyph_paint(cr, palette, mark, x, y, size);
    return;
  }
  if (palette != sprites->palette || scale != sprites->device_scale ||
      g_hash_table_size(sprites->images) > MOST_SPRITES)
    g_hash_table_remove_all(sprites->images);
  sprites->palette = palette;
  sprites->device_scale = scale;

  guint heading = (guint)((tr_vec_angle(mark->facing) + 1) * HEADINGS + 0.5F) % HEADINGS;
  guint style = mark->flags & (TR_MARK_HOLLOW | TR_MARK_ALERT | TR_MARK_FADED);
  gpointer key = GUINT_TO_POINTER(pixels << 24 | heading << 16 | style << 9 |
                                  (guint)mark->colour << 4 | mark->glyph);
  cairo_surface_t *image = g_hash_table_lookup(sprites->images, key);
  if (image == NULL) {
    image = render(sprites, *mark, heading, pixels);
    g_hash_table_insert(sprites->images, key, image);
  }
  double half = cairo_image_surface_get_width(image) / 2.0;
  cairo_set_source_surface(cr, image, (round(x * scale) - half) / scale,
                           (round(y * scale) - half) / scale);
  cairo_paint(cr);
}
