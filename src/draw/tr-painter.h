#pragma once

#include "draw/tr-frame.h"
#include "draw/tr-sprites.h"

/* Paints a frame in any view, not only the one that it was made for. `phase` says how much of its
 * last step has been played, from 0 to 1. Without `sprites`, marks are outlines, as for SVG. */
void tr_paint_frame(cairo_t *cr, const TrFrame *frame, const TrView *absolute, double phase,
                    TrSprites *sprites);
