#include "draw/tr-shape.h"

enum { RAYS = 8, SMALLEST_EFFECT = 7, SMALLEST_RING = 7 };

typedef struct {
  cairo_t *cr;
  TrRgb rgb;
  double x, y, radius;
  double progress; /* of an effect */
  double farthest; /* from the centre to a corner of the view */
} Brush;

/* A circle that encloses the whole view has no outline to draw, and may be too large for cairo. */
static void paint_circle(const Brush *brush, double radius, double tint, double alpha,
                         double width) {
  cairo_t *cr = brush->cr;
  cairo_new_path(cr);
  cairo_arc(cr, brush->x, brush->y, MIN(radius, brush->farthest + width), 0, 2 * G_PI);
  if (tint > 0) {
    tr_set_rgb(cr, brush->rgb, tint);
    cairo_fill_preserve(cr);
  }
  tr_set_rgb(cr, brush->rgb, alpha);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

/* Dots are rectangles, as a dashed stroke costs many times more. */
static void paint_link(const Brush *brush, TrVec reach) {
  int n_dots = MIN((int)(tr_vec_length(reach) / 6), 200);
  tr_set_rgb(brush->cr, brush->rgb, 0.6);
  for (int i = 1; i < n_dots; i++) {
    double part = (double)i / n_dots;
    cairo_rectangle(brush->cr, round(brush->x + reach.x * part) - 1,
                    round(brush->y + reach.y * part) - 1, 2, 2);
    cairo_fill(brush->cr);
  }
}

static void paint_edge(const Brush *brush, const TrView *view, TrVec reach, double width) {
  double left = CLAMP(round(brush->x), -width, view->width + width);
  double top = CLAMP(round(brush->y), -width, view->height + width);
  double right = CLAMP(round(brush->x + reach.x), -width, view->width + width);
  double bottom = CLAMP(round(brush->y + reach.y), -width, view->height + width);
  tr_set_rgb(brush->cr, brush->rgb, 1);
  cairo_rectangle(brush->cr, left - floor(width / 2), top - floor(width / 2), right - left + width,
                  bottom - top + width);
  cairo_fill(brush->cr);
}

static void paint_line(const Brush *brush, TrVec reach, double width, double alpha,
                       cairo_line_cap_t cap) {
  cairo_t *cr = brush->cr;
  cairo_move_to(cr, brush->x, brush->y);
  cairo_line_to(cr, brush->x + reach.x, brush->y + reach.y);
  tr_set_rgb(cr, brush->rgb, alpha);
  cairo_set_line_width(cr, width);
  cairo_set_line_cap(cr, cap);
  cairo_stroke(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
}

static void paint_rays(const Brush *brush, int stride, double inner, double outer) {
  cairo_t *cr = brush->cr;
  double radius = MAX(brush->radius, SMALLEST_EFFECT);
  for (int ray = stride - 1; ray < RAYS; ray += stride) {
    TrVec out = tr_vec_scale(tr_vec_at_angle((float)ray / RAYS), (float)radius);
    cairo_move_to(cr, brush->x + out.x * inner, brush->y + out.y * inner);
    cairo_line_to(cr, brush->x + out.x * outer, brush->y + out.y * outer);
  }
  tr_set_rgb(cr, brush->rgb, 1 - brush->progress * brush->progress);
  cairo_set_line_width(cr, CLAMP(radius / 5, 2, 5));
  cairo_stroke(cr);
}

void tr_shape_paint(cairo_t *cr, const TrPalette *palette, const TrShape *shape, const TrView *view,
                    double phase) {
  float ahead = (float)(phase - 1);
  TrVec at = tr_vec_add(shape->at, tr_vec_scale(shape->moved, ahead));
  Brush brush = {
      .cr = cr,
      .rgb = palette->colours[shape->colour],
      .x = tr_view_x(view, at.x),
      .y = tr_view_y(view, at.y),
      .radius = shape->radius * view->scale,
      .progress = (shape->age + phase) / MAX(shape->duration, 1),
  };
  brush.farthest = hypot(MAX(brush.x, view->width - brush.x), MAX(brush.y, view->height - brush.y));
  TrVec reach = tr_vec_scale(tr_vec_add(shape->reach, tr_vec_scale(shape->reach_moved, ahead)),
                             (float)view->scale);
  double extent = MAX(brush.radius, SMALLEST_EFFECT) * 1.5 + tr_vec_length(reach);
  if (MIN(brush.x, brush.y) < -extent ||
      MAX(brush.x - view->width, brush.y - view->height) > extent)
    return;

  switch ((TrShapeType)shape->type) {
  case TR_SHAPE_AREA:
    paint_circle(&brush, brush.radius, 0.06, 0.4, 1);
    break;
  case TR_SHAPE_OUTLINE:
    paint_circle(&brush, brush.radius, 0, 0.25, 1);
    break;
  case TR_SHAPE_RING:
    paint_circle(&brush, MAX(brush.radius, SMALLEST_RING), 0, 0.9, 2);
    break;
  case TR_SHAPE_EDGE:
    paint_edge(&brush, view, reach, shape->width);
    break;
  case TR_SHAPE_TRAIL:
    paint_line(&brush, reach, shape->width, 0.55 * (1 - brush.progress), CAIRO_LINE_CAP_BUTT);
    break;
  case TR_SHAPE_FLOW:
    paint_line(&brush, reach, shape->width, 0.5, CAIRO_LINE_CAP_ROUND);
    break;
  case TR_SHAPE_LINK:
    paint_link(&brush, reach);
    break;
  case TR_SHAPE_RIPPLE:
    paint_circle(&brush, brush.radius * brush.progress, 0, 0.75 * (1 - brush.progress), 1.75);
    break;
  case TR_SHAPE_BURST:
    paint_rays(&brush, 1, 0.3 + 0.7 * brush.progress, 0.9 + 0.5 * brush.progress);
    break;
  default:
    paint_rays(&brush, 2, 0, 1);
  }
}
