#include "io/tr-movie.h"

#include "core/tr-error.h"
#include "draw/tr-label.h"

#include <cgif.h>

/* One index is left for the pixels that stay as they were. */
enum { MOST_COLOURS = 255, HUNDREDTHS_A_FRAME = 10, LOOKUP_BITS = 6 };

struct TrMovie {
  TrOutput *output;
  CGIF *gif;
  gboolean has_failed;
  cairo_surface_t *image;
  TrSprites *sprites;
  /* While one poster is painted, another thread compresses the one before. */
  GThreadPool *encoder;
  GAsyncQueue *blanks;
  guint n_colours;
  guint8 colours[MOST_COLOURS][3];
  guint8 nearest[1 << 3 * LOOKUP_BITS]; /* a colour's index plus 1, once it has been looked for */
};

static void add_colour(TrMovie *movie, TrRgb rgb) {
  g_assert(movie->n_colours < MOST_COLOURS);
  guint8 *channels = movie->colours[movie->n_colours++];
  for (int i = 0; i < 3; i++)
    channels[i] = (guint8)(rgb >> (16 - 8 * i));
}

/* All that is painted is a palette colour, or a blend of two. */
static void choose_colours(TrMovie *movie, const TrPalette *palette) {
  static const guint amounts[] = {16, 48, 88, 128, 168, 212};
  const TrRgb plain[] = {0xffffff,      palette->ground, palette->backdrop,
                         palette->grid, TR_RGB_GAIN,     TR_RGB_LOSS};
  for (gsize i = 0; i < G_N_ELEMENTS(plain); i++)
    add_colour(movie, plain[i]);
  for (guint i = 0; i < TR_N_ALL_COLOURS; i++)
    add_colour(movie, palette->colours[i]);
  for (guint i = 0; i < TR_COLOUR_GRASS; i++) {
    for (gsize j = 0; j < G_N_ELEMENTS(amounts); j++)
      add_colour(movie, tr_rgb_mix(palette->ground, palette->colours[i], amounts[j]));
    for (guint ground = TR_COLOUR_GRASS; ground < TR_COLOUR_FENCE; ground++) {
      add_colour(movie, tr_rgb_mix(palette->colours[ground], palette->colours[i], 56));
      add_colour(movie, tr_rgb_mix(palette->colours[ground], palette->colours[i], 128));
    }
    for (guint other = 0; other < i && i < TR_N_COLOURS; other++) {
      TrRgb half = tr_rgb_mix(palette->colours[other], palette->colours[i], 128);
      add_colour(movie, half);
      add_colour(movie, tr_rgb_mix(half, palette->ground, 64));
      add_colour(movie, tr_rgb_mix(half, palette->ground, 128));
    }
  }
}

static guint8 find_nearest(const TrMovie *movie, TrRgb rgb) {
  guint nearest = 0;
  int least = G_MAXINT;
  for (guint i = 0; i < movie->n_colours; i++) {
    int distance2 = 0;
    for (int channel = 0; channel < 3; channel++) {
      int apart = movie->colours[i][channel] - (int)(rgb >> (16 - 8 * channel) & 0xff);
      distance2 += apart * apart;
    }
    nearest = distance2 < least ? i : nearest;
    least = MIN(least, distance2);
  }
  return (guint8)nearest;
}

static int write_bytes(void *output, const uint8_t *bytes, size_t length) {
  tr_output_write(output, (const char *)bytes, length);
  return 0;
}

static void encode(gpointer indices, gpointer data) {
  TrMovie *movie = data;
  CGIF_FrameConfig frame = {.pImageData = indices,
                            .genFlags =
                                CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                            .delay = HUNDREDTHS_A_FRAME};
  movie->has_failed |= movie->gif == NULL || cgif_addframe(movie->gif, &frame) != CGIF_OK;
  g_async_queue_push(movie->blanks, indices);
}

TrMovie *tr_movie_new(TrOutput *output) {
  TrMovie *movie = g_new0(TrMovie, 1);
  movie->output = output;
  movie->sprites = tr_sprites_new();
  movie->blanks = g_async_queue_new_full(g_free);
  movie->encoder = g_thread_pool_new(encode, movie, 1, TRUE, NULL);
  choose_colours(movie, tr_palette(FALSE));
  return movie;
}

static void begin(TrMovie *movie, const TrPoster *poster) {
  int width = 0;
  int height = 0;
  tr_poster_measure(poster, &width, &height);
  movie->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  for (int i = 0; i < 2; i++)
    g_async_queue_push(movie->blanks, g_malloc_n(width, height));
  movie->gif = cgif_newgif(&(CGIF_Config){.pGlobalPalette = movie->colours[0],
                                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                          .width = (guint16)width,
                                          .height = (guint16)height,
                                          .numGlobalPaletteEntries = (guint16)movie->n_colours,
                                          .pWriteFn = write_bytes,
                                          .pContext = movie->output});
}

void tr_movie_add(TrMovie *movie, const TrPoster *poster) {
  if (movie->image == NULL)
    begin(movie, poster);
  cairo_t *cr = cairo_create(movie->image);
  tr_poster_paint(poster, cr, movie->sprites);
  cairo_destroy(cr);
  cairo_surface_flush(movie->image);

  const TrRgb *pixels = (const TrRgb *)cairo_image_surface_get_data(movie->image);
  int count =
      cairo_image_surface_get_width(movie->image) * cairo_image_surface_get_height(movie->image);
  guint8 *indices = g_async_queue_pop(movie->blanks);
  for (int i = 0; i < count; i++) {
    TrRgb rgb = pixels[i];
    guint8 *nearest =
        &movie->nearest[(rgb >> 6 & 0x3f000) | (rgb >> 4 & 0xfc0) | (rgb >> 2 & 0x3f)];
    if (*nearest == 0)
      *nearest = find_nearest(movie, (rgb & 0xfcfcfc) | 0x020202) + 1;
    indices[i] = *nearest - 1;
  }
  g_thread_pool_push(movie->encoder, indices, NULL);
}

gboolean tr_movie_finish(TrMovie *movie, GError **error) {
  if (movie->encoder != NULL)
    g_thread_pool_free(g_steal_pointer(&movie->encoder), FALSE, TRUE);
  if (movie->gif != NULL)
    movie->has_failed |= cgif_close(g_steal_pointer(&movie->gif)) != CGIF_OK;
  if (movie->has_failed)
    tr_error_no_memory(error);
  return !movie->has_failed;
}

void tr_movie_free(TrMovie *movie) {
  tr_movie_finish(movie, NULL);
  g_clear_pointer(&movie->image, cairo_surface_destroy);
  tr_sprites_free(movie->sprites);
  g_async_queue_unref(movie->blanks);
  g_free(movie);
}
