#pragma once

#include "core/tr-param.h"

#include <cairo.h>

/* 0xRRGGBB. */
typedef guint32 TrRgb;

typedef struct {
  TrRgb backdrop, ground, grid, ink, faint;
  TrRgb colours[TR_N_COLOURS];
} TrPalette;

const TrPalette *tr_palette(gboolean dark);

/* `amount` runs from 0 for all `from` to 256 for all `to`. */
static inline TrRgb tr_rgb_mix(TrRgb from, TrRgb to, guint amount) {
  guint32 outer = (from & 0xff00ff) * (256 - amount) + (to & 0xff00ff) * amount;
  guint32 green = (from & 0x00ff00) * (256 - amount) + (to & 0x00ff00) * amount;
  return (outer >> 8 & 0xff00ff) | (green >> 8 & 0x00ff00);
}

void tr_set_rgb(cairo_t *cr, TrRgb rgb, double alpha);
