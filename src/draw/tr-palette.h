#pragma once

#include "core/tr-param.h"

#include <cairo.h>

/* 0xRRGGBB. */
typedef guint32 TrRgb;

/* Colours that follow those of TrColour, and that nobody chooses. */
enum {
  TR_COLOUR_INK = TR_N_COLOURS,
  TR_COLOUR_FAINT,
  TR_COLOUR_GRASS,
  TR_COLOUR_SAND,
  TR_COLOUR_WATER,
  TR_COLOUR_ROCK,
  TR_COLOUR_FENCE,
  TR_COLOUR_BARE,
  TR_COLOUR_LUSH,
  TR_N_ALL_COLOURS,
};

typedef struct {
  TrRgb backdrop, ground, grid, ink, faint;
  TrRgb colours[TR_N_ALL_COLOURS];
} TrPalette;

const TrPalette *tr_palette(gboolean dark);

/* `amount` runs from 0 for all `from` to 256 for all `to`. */
static inline TrRgb tr_rgb_mix(TrRgb from, TrRgb to, guint amount) {
  guint32 outer = (from & 0xff00ff) * (256 - amount) + (to & 0xff00ff) * amount;
  guint32 green = (from & 0x00ff00) * (256 - amount) + (to & 0x00ff00) * amount;
  return (outer >> 8 & 0xff00ff) | (green >> 8 & 0x00ff00);
}

void tr_set_rgb(cairo_t *cr, TrRgb rgb, double alpha);
