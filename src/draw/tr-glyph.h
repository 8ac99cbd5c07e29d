/* The figures of animals. Sizes and positions are in pixels. */
#pragma once

#include "draw/tr-mark.h"

/* Figures reach this many times their size from their centre. */
#define TR_GLYPH_REACH 0.85

void tr_glyph_paint(cairo_t *cr, const TrPalette *palette, const TrMark *mark, double x, double y,
                    double size);
/* The trail behind a figure that has just covered `way`. */
void tr_glyph_paint_streak(cairo_t *cr, const TrPalette *palette, const TrMark *mark, double x,
                           double y, double size, TrVec way);
void tr_glyph_paint_health(cairo_t *cr, const TrPalette *palette, const TrMark *mark, double x,
                           double y, double size);
