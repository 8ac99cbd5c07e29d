#include "draw/tr-painter.h"

#include "draw/tr-glyph.h"
#include "draw/tr-label.h"
#include "draw/tr-shape.h"

/* In pixels. */
enum { SMALLEST_GLYPH = 9, GRID_FROM = 14, HEALTH_FROM = 5 };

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

/* On a plane the lines are a power of ten units apart. */
static void paint_grid(cairo_t *cr, const TrFrame *frame, const TrView *view) {
  double spacing = frame->is_plane ? pow(10, ceil(log10(2 * GRID_FROM / view->scale))) : 1;
  double pixels = spacing * view->scale;
  if (pixels < GRID_FROM)
    return;
  tr_set_rgb(cr, frame->palette->grid, 1);
  double left = fmod(tr_view_x(view, -fmod(frame->origin.x, spacing)), pixels);
  double top = fmod(tr_view_y(view, -fmod(frame->origin.y, spacing)), pixels);
  for (int i = 0; left + i * pixels < view->width; i++) {
    cairo_rectangle(cr, round(left + i * pixels), 0, 1, view->height);
    cairo_fill(cr);
  }
  for (int i = 0; top + i * pixels < view->height; i++) {
    cairo_rectangle(cr, 0, round(top + i * pixels), view->width, 1);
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

static void paint_ground(cairo_t *cr, const TrFrame *frame, const TrView *view, TrBox seen) {
  TrBox drawn = on_screen(view, frame->box);
  if (drawn.left > MAX(seen.left, 0) || drawn.top > MAX(seen.top, 0) ||
      drawn.right < MIN(seen.right, view->width) || drawn.bottom < MIN(seen.bottom, view->height)) {
    tr_set_rgb(cr, frame->palette->ground, 1);
    cairo_paint(cr);
    tr_raster_paint(&frame->overview, cr, view);
  }
  tr_raster_paint(&frame->detail, cr, view);
  if (frame->detail.pixels != NULL)
    return;
  tr_set_rgb(cr, frame->palette->ground, 1);
  trace_box(cr, drawn, 0);
  cairo_fill(cr);
  paint_grid(cr, frame, view);
}

/* Viewers of SVG and PDF blur an image that they enlarge, so it gets enough pixels beforehand. */
static void print_ground(cairo_t *cr, const TrFrame *frame, const TrView *view, TrBox seen) {
  enum { DOTS_A_PIXEL = 3 };
  cairo_surface_t *image = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, (int)view->width * DOTS_A_PIXEL, (int)view->height * DOTS_A_PIXEL);
  cairo_surface_set_device_scale(image, DOTS_A_PIXEL, DOTS_A_PIXEL);
  cairo_t *own = cairo_create(image);
  paint_ground(own, frame, view, seen);
  cairo_destroy(own);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_paint(cr);
  cairo_surface_destroy(image);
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
  if (sprites != NULL)
    tr_sprites_paint(sprites, cr, palette, mark, x, y, size);
  else
    tr_glyph_paint(cr, palette, mark, x, y, size);
  if ((mark->flags & TR_MARK_HEALTH) && view->scale * MAX(mark->size, 1) >= HEALTH_FROM)
    tr_glyph_paint_health(cr, palette, mark, x, y, size);
}

static void paint_shapes(cairo_t *cr, const TrFrame *frame, const TrView *view, double phase) {
  for (TrShapeType type = 0; type < TR_N_SHAPES; type++)
    for (guint i = 0; i < frame->shapes[type]->len; i++)
      tr_shape_paint(cr, frame->palette, &g_array_index(frame->shapes[type], TrShape, i), view,
                     phase);
}

void tr_paint_frame(cairo_t *cr, const TrFrame *frame, const TrView *absolute, double phase,
                    TrSprites *sprites) {
  const TrView *view = &(TrView){absolute->x - frame->origin.x, absolute->y - frame->origin.y,
                                 absolute->scale, absolute->width, absolute->height};
  TrBox world =
      frame->is_plane ? (TrBox){0, 0, view->width, view->height} : on_screen(view, frame->world);
  cairo_save(cr);
  cairo_set_tolerance(cr, 0.2);
  trace_box(cr, world, 0);
  cairo_clip(cr);
  (sprites == NULL && frame->detail.pixels != NULL ? print_ground : paint_ground)(cr, frame, view,
                                                                                  world);
  paint_shapes(cr, frame, view, phase);
  for (guint i = 0; i < frame->marks->len; i++)
    paint_mark(cr, frame->palette, &g_array_index(frame->marks, TrMark, i), view, phase, sprites);
  cairo_restore(cr);
  if (!frame->is_plane)
    paint_surroundings(cr, frame, view, world);
  tr_labels_paint(cr, frame->palette, frame->labels, view, phase);
}
