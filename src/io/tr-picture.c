#include "io/tr-picture.h"

#include "core/tr-error.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

enum { IMAGE_SCALE = 2 };

const char *const tr_picture_suffixes[TR_N_PICTURE_TYPES] = {"png", "svg", "pdf"};

gboolean tr_picture_type(const char *path, TrPictureType *type, GError **error) {
  for (*type = 0; *type < TR_N_PICTURE_TYPES; ++*type)
    if (tr_path_has_suffix(path, tr_picture_suffixes[*type]))
      return TRUE;
  g_autofree char *name = g_filename_display_name(path);
  return tr_refuse(error, _("%s: the name of a picture ends in .png, .svg or .pdf"), name);
}

static void paint_onto(cairo_surface_t *surface, const TrPoster *poster, TrSprites *sprites) {
  cairo_t *cr = cairo_create(surface);
  tr_poster_paint(poster, cr, sprites);
  cairo_destroy(cr);
}

cairo_surface_t *tr_picture_render(const TrPoster *poster) {
  int width = 0;
  int height = 0;
  tr_poster_measure(poster, &width, &height);
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * IMAGE_SCALE, height * IMAGE_SCALE);
  cairo_surface_set_device_scale(image, IMAGE_SCALE, IMAGE_SCALE);
  TrSprites *sprites = tr_sprites_new();
  paint_onto(image, poster, sprites);
  tr_sprites_free(sprites);
  cairo_surface_flush(image);
  return image;
}

/* The output keeps a failure of its own, and reports it better than cairo can. */
static cairo_status_t write_bytes(void *output, const unsigned char *bytes, unsigned int length) {
  tr_output_write(output, (const char *)bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *print(const TrPoster *poster, TrPictureType type, TrOutput *output) {
  int width = 0;
  int height = 0;
  tr_poster_measure(poster, &width, &height);
  cairo_surface_t *page =
      type == TR_PICTURE_SVG
          ? cairo_svg_surface_create_for_stream(write_bytes, output, width, height)
          : cairo_pdf_surface_create_for_stream(write_bytes, output, width, height);
  paint_onto(page, poster, NULL);
  cairo_surface_finish(page);
  return page;
}

gboolean tr_picture_write(const TrPoster *poster, TrPictureType type, TrOutput *output,
                          GError **error) {
  cairo_surface_t *surface =
      type == TR_PICTURE_PNG ? tr_picture_render(poster) : print(poster, type, output);
  cairo_status_t status = type == TR_PICTURE_PNG
                              ? cairo_surface_write_to_png_stream(surface, write_bytes, output)
                              : cairo_surface_status(surface);
  cairo_surface_destroy(surface);
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error(error, TR_ERROR, TR_ERROR_FAILED, _("the picture cannot be made: %s"),
                cairo_status_to_string(status));
  return status == CAIRO_STATUS_SUCCESS;
}
