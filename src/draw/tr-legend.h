#pragma once

#include "draw/tr-mark.h"

#include <pango/pangocairo.h>

/* Lays TrLegendEntry items out in rows of `width`, and returns their height. Paints them too,
 * unless `cr` is NULL. */
int tr_legend_paint(cairo_t *cr, PangoLayout *layout, const TrPalette *palette,
                    const GArray *entries, int width);
