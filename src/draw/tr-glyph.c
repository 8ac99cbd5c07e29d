#include "draw/tr-glyph.h"

/* Each outline faces +x and is about one unit across. */
static void trace_dart(cairo_t *cr) {
  cairo_move_to(cr, 0.72, 0);
  cairo_line_to(cr, -0.55, 0.5);
  cairo_line_to(cr, -0.28, 0);
  cairo_line_to(cr, -0.55, -0.5);
}

static void trace_drop(cairo_t *cr) {
  cairo_move_to(cr, 0.6, 0);
  cairo_arc(cr, -0.06, 0, 0.42, 0.28 * G_PI, 1.72 * G_PI);
}

static void trace_kite(cairo_t *cr) {
  cairo_move_to(cr, 0.7, 0);
  cairo_line_to(cr, -0.12, 0.46);
  cairo_line_to(cr, -0.54, 0);
  cairo_line_to(cr, -0.12, -0.46);
}

static void trace_horned(cairo_t *cr) {
  cairo_move_to(cr, 0.42, 0);
  cairo_curve_to(cr, 0.42, 0.1, 0.36, 0.14, 0.32, 0.2);
  cairo_line_to(cr, 0.6, 0.34);
  cairo_line_to(cr, 0.14, 0.42);
  cairo_curve_to(cr, -0.3, 0.52, -0.5, 0.3, -0.5, 0);
  cairo_curve_to(cr, -0.5, -0.3, -0.3, -0.52, 0.14, -0.42);
  cairo_line_to(cr, 0.6, -0.34);
  cairo_line_to(cr, 0.32, -0.2);
  cairo_curve_to(cr, 0.36, -0.14, 0.42, -0.1, 0.42, 0);
}

static void trace_fish(cairo_t *cr) {
  cairo_move_to(cr, 0.66, 0);
  cairo_curve_to(cr, 0.4, 0.46, -0.1, 0.4, -0.32, 0.07);
  cairo_line_to(cr, -0.62, 0.3);
  cairo_line_to(cr, -0.62, -0.3);
  cairo_line_to(cr, -0.32, -0.07);
  cairo_curve_to(cr, -0.1, -0.4, 0.4, -0.46, 0.66, 0);
}

static void trace_leaf(cairo_t *cr) {
  cairo_move_to(cr, 0.48, -0.48);
  cairo_curve_to(cr, 0.56, 0.16, 0.16, 0.56, -0.42, 0.42);
  cairo_curve_to(cr, -0.56, -0.16, -0.16, -0.56, 0.48, -0.48);
}

static void trace_cross(cairo_t *cr) {
  for (int arm = 0; arm < 4; arm++) {
    cairo_line_to(cr, 0.06, 0);
    cairo_line_to(cr, 0.34, 0.28);
    cairo_line_to(cr, 0.28, 0.34);
    cairo_rotate(cr, G_PI / 2);
  }
}

static void trace_tile(cairo_t *cr) {
  cairo_rectangle(cr, -0.5, -0.5, 1, 1);
}

void tr_glyph_paint(cairo_t *cr, const TrPalette *palette, const TrMark *mark, double x, double y,
                    double size) {
  static void (*const outlines[])(cairo_t *) = {trace_dart, trace_drop, trace_kite,  trace_horned,
                                                trace_fish, trace_leaf, trace_cross, trace_tile};
  TrRgb rgb = palette->colours[mark->colour];
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_rotate(cr, atan2f(mark->facing.y, mark->facing.x));
  cairo_scale(cr, size, size);
  cairo_new_path(cr);
  outlines[mark->glyph](cr);
  cairo_close_path(cr);
  TrRgb fill = mark->flags & TR_MARK_FADED ? tr_rgb_mix(rgb, palette->ground, 110) : rgb;
  tr_set_rgb(cr, mark->flags & TR_MARK_HOLLOW ? palette->ground : fill, 1);
  cairo_fill_preserve(cr);

  gboolean is_outlined = mark->flags & (TR_MARK_HOLLOW | TR_MARK_ALERT);
  /* The colours of the ground are too pale to be told from a page. */
  rgb = mark->colour >= TR_COLOUR_GRASS ? palette->faint : rgb;
  tr_set_rgb(cr, mark->flags & TR_MARK_ALERT ? palette->ink : rgb, 1);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width(cr, is_outlined ? MAX(0.09, 1.5 / size) : 0.06);
  cairo_stroke(cr);
  cairo_restore(cr);
}

void tr_glyph_paint_streak(cairo_t *cr, const TrPalette *palette, const TrMark *mark, double x,
                           double y, double size, TrVec way) {
  TrVec side = tr_vec_scale(tr_vec_unit((TrVec){-way.y, way.x}), (float)(size * 0.34));
  TrVec tail = tr_vec_add(way, tr_vec_scale(tr_vec_unit(way), (float)size));
  cairo_move_to(cr, x + side.x, y + side.y);
  cairo_line_to(cr, x - tail.x, y - tail.y);
  cairo_line_to(cr, x - side.x, y - side.y);
  tr_set_rgb(cr, palette->colours[mark->colour], 0.4);
  cairo_fill(cr);
}

void tr_glyph_paint_health(cairo_t *cr, const TrPalette *palette, const TrMark *mark, double x,
                           double y, double size) {
  double width = round(size * 1.1);
  double height = MAX(2, round(size / 10));
  double left = round(x - width / 2);
  double top = round(y + size * TR_GLYPH_REACH);
  tr_set_rgb(cr, tr_rgb_mix(palette->ground, palette->ink, 44), 1);
  cairo_rectangle(cr, left, top, width, height);
  cairo_fill(cr);
  tr_set_rgb(cr, palette->faint, 1);
  cairo_rectangle(cr, left, top, ceil(width * mark->health), height);
  cairo_fill(cr);
}
