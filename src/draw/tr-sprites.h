/* Small figures drawn once and then copied, which is many times faster than filling outlines. */
#pragma once

#include "draw/tr-mark.h"

typedef struct TrSprites TrSprites;

TrSprites *tr_sprites_new(void);
void tr_sprites_free(TrSprites *sprites);

/* Like tr_glyph_paint(), to the nearest device pixel. */
void tr_sprites_paint(TrSprites *sprites, cairo_t *cr, const TrPalette *palette, const TrMark *mark,
                      double x, double y, double size);
