#pragma once

#include "draw/tr-mark.h"
#include "draw/tr-view.h"

/* `phase` says how much of the last step has been played, from 0 to 1. */
void tr_shape_paint(cairo_t *cr, const TrPalette *palette, const TrShape *shape, const TrView *view,
                    double phase);
