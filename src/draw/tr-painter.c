#include "draw/tr-painter.h"

#include "draw/tr-glyph.h"
#include "draw/tr-shape.h"

/* In pixels. */
enum { SMALLEST_GLYPH = 9, GRID_FROM = 14, HEALTH_FROM = 6 };

/* In whole pixels, and no farther outside the view than cairo can count. */
static TrBox on_screen(const TrView *view, TrBox box) {
  return (TrBox){CLAMP(round(tr_view_x(view, box.left)), -4, view->width + 4),
                 CLAMP(round(tr_view_y(view, box.top)), -4, view->height + 4),
                 CLAMP(round(tr_view_x(view, box.right)), -4, view->width + 4),
                 CLAMP(round(tr_view_y(view, box.bottom)), -4, view->height + 4)};
}

static void trace_box(cairo_t *cr, TrBox box, double growth) {
  cairo_rectangle(cr, box.left - growth, box.top - growth, box.right - box.left + 2 * growth,
                  box.bottom - box.top + 2 * growth);
}

static void paint_grid(cairo_t *cr, const TrPalette *palette, const TrView *view) {
  TrBox seen = tr_view_box(view, 0);
  tr_set_rgb(cr, palette->grid, 1);
  for (int x = (int)seen.left; x < seen.right; x++) {
    cairo_rectangle(cr, round(tr_view_x(view, x)), 0, 1, view->height);
    cairo_fill(cr);
  }
  for (int y = (int)seen.top; y < seen.bottom; y++) {
    cairo_rectangle(cr, 0, round(tr_view_y(view, y)), view->width, 1);
    cairo_fill(cr);
  }
}

/* Walls are a firm line, and wrapped edges a faint one. */
static void paint_surroundings(cairo_t *cr, const TrFrame *frame, const TrView *view, TrBox world) {
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle(cr, -8, -8, view->width + 16, view->height + 16);
  trace_box(cr, world, 0);
  tr_set_rgb(cr, frame->palette->backdrop, 1);
  cairo_fill(cr);
  trace_box(cr, world, frame->space.wraps ? 1 : 2);
  trace_box(cr, world, 0);
  tr_set_rgb(cr, frame->palette->faint, frame->space.wraps ? 0.3 : 0.9);
  cairo_fill(cr);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

static void paint_ground(cairo_t *cr, const TrFrame *frame, const TrView *view) {
  TrBox seen = on_screen(view, (TrBox){0, 0, frame->space.size.x, frame->space.size.y});
  TrBox drawn = on_screen(view, frame->box);
  if (drawn.left > MAX(seen.left, 0) || drawn.top > MAX(seen.top, 0) ||
      drawn.right < MIN(seen.right, view->width) || drawn.bottom < MIN(seen.bottom, view->height))
    tr_raster_paint(&frame->overview, cr, view);
  tr_raster_paint(&frame->detail, cr, view);
  if (!tr_frame_is_close(frame))
    return;
  tr_set_rgb(cr, frame->palette->ground, 1);
  trace_box(cr, drawn, 0);
  cairo_fill(cr);
  if (view->scale >= GRID_FROM)
    paint_grid(cr, frame->palette, view);
}

static void paint_mark(cairo_t *cr, const TrPalette *palette, const TrMark *mark,
                       const TrView *view, double phase, TrSprites *sprites) {
  double x = tr_view_x(view, mark->at.x + mark->moved.x * (phase - 1));
  double y = tr_view_y(view, mark->at.y + mark->moved.y * (phase - 1));
  double size = MAX(mark->size * view->scale, SMALLEST_GLYPH - 2 + 2.0 * MIN(mark->size, 3));
  TrVec way = tr_vec_scale(mark->moved, (float)view->scale);
  double extent = 2 * size + tr_vec_length(way);
  if (MIN(x, y) < -extent || MAX(x - view->width, y - view->height) > extent ||
      ((mark->flags & TR_MARK_LEAVING) && phase >= 1))
    return;
  if (mark->flags & TR_MARK_STREAK)
    tr_glyph_paint_streak(cr, palette, mark, x, y, size, way);
  tr_sprites_paint(sprites, cr, palette, mark, x, y, size);
  if ((mark->flags & TR_MARK_HEALTH) && view->scale >= HEALTH_FROM)
    tr_glyph_paint_health(cr, palette, mark, x, y, size);
}

static void paint_shapes(cairo_t *cr, const TrFrame *frame, const TrView *view, double phase) {
  for (TrShapeType type = 0; type < TR_N_SHAPES; type++)
    for (guint i = 0; i < frame->shapes[type]->len; i++)
      tr_shape_paint(cr, frame->palette, &g_array_index(frame->shapes[type], TrShape, i), view,
                     phase);
}

void tr_paint_frame(cairo_t *cr, const TrFrame *frame, const TrView *view, double phase,
                    TrSprites *sprites) {
  TrBox world = on_screen(view, (TrBox){0, 0, frame->space.size.x, frame->space.size.y});
  cairo_save(cr);
  cairo_set_tolerance(cr, 0.2);
  trace_box(cr, world, 0);
  cairo_clip(cr);
  paint_ground(cr, frame, view);
  paint_shapes(cr, frame, view, phase);
  for (guint i = 0; i < frame->marks->len; i++)
    paint_mark(cr, frame->palette, &g_array_index(frame->marks, TrMark, i), view, phase, sprites);
  cairo_restore(cr);
  paint_surroundings(cr, frame, view, world);
}
