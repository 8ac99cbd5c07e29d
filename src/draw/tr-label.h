#pragma once

#include "draw/tr-mark.h"
#include "draw/tr-view.h"

#include <pango/pangocairo.h>

/* Dark enough for white text, in either style. */
enum { TR_RGB_GAIN = 0x006b4f, TR_RGB_LOSS = 0xb3261e };

/* For text that does not belong to a widget. The size is in pixels. */
PangoLayout *tr_layout_new(cairo_t *cr, double size);

/* Paints arrays of TrLabel, one for each type. A label that would cover an earlier one moves to the
 * other side of its mark, or is left out. */
void tr_labels_paint(cairo_t *cr, const TrPalette *palette, GArray *const labels[TR_N_LABELS],
                     const TrView *view, double phase);
