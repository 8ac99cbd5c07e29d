/* Posters as PNG, SVG and PDF. */
#pragma once

#include "draw/tr-poster.h"
#include "io/tr-output.h"

typedef enum { TR_PICTURE_PNG, TR_PICTURE_SVG, TR_PICTURE_PDF, TR_N_PICTURE_TYPES } TrPictureType;

extern const char *const tr_picture_suffixes[TR_N_PICTURE_TYPES];

/* By the end of the name. */
gboolean tr_picture_type(const char *path, TrPictureType *type, GError **error);

/* With two pixels for each of the poster's, which is enough for print. */
cairo_surface_t *tr_picture_render(const TrPoster *poster);
gboolean tr_picture_write(const TrPoster *poster, TrPictureType type, TrOutput *output,
                          GError **error);
