#include "draw/tr-palette.h"

/* The hues are Okabe and Ito's, which stay apart under the common kinds of colour blindness. Their
 * lightness is adjusted to stand out from each ground. */
static const TrPalette light = {
    .backdrop = 0xe6e5e1,
    .ground = 0xfcfbf6,
    .grid = 0xebe9e0,
    .ink = 0x26262b,
    .faint = 0x6b6b72,
    .colours = {0xd55e00, 0xe69f00, 0xc4b800, 0x009e73, 0x45a8e0, 0x005a9e, 0xcc79a7, 0x77777c,
                0x26262b, 0x6b6b72, 0xe9f1da, 0xf5e6bd, 0xbfdff2, 0xc4c0ba, 0x6e4f33, 0xf6efdc,
                0xb5d99a},
};

static const TrPalette dark = {
    .backdrop = 0x131416,
    .ground = 0x212429,
    .grid = 0x2e3238,
    .ink = 0xf0f0ec,
    .faint = 0xa4a6ab,
    .colours = {0xff7a26, 0xf2b531, 0xf0e442, 0x1fbd8f, 0x8fd3fa, 0x3584e4, 0xe08fbc, 0xaaaab0,
                0xf0f0ec, 0xa4a6ab, 0x232e24, 0x453d29, 0x1d3f5c, 0x4b4b50, 0xb99268, 0x302b23,
                0x2b4d2a},
};

const TrPalette *tr_palette(gboolean is_dark) {
  return is_dark ? &dark : &light;
}

void tr_set_rgb(cairo_t *cr, TrRgb rgb, double alpha) {
  cairo_set_source_rgba(cr, (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0,
                        (rgb & 0xff) / 255.0, alpha);
}
