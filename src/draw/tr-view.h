/* The part of a world that a canvas shows. Pixels are logical ones, before any HiDPI scale. */
#pragma once

#include "core/tr-gesture.h"
#include "core/tr-space.h"

typedef struct {
  double x, y;  /* the point of the world that is in the middle */
  double scale; /* pixels for each unit of the world */
  double width, height;
} TrView;

typedef struct {
  double left, top, right, bottom;
} TrBox;

static inline double tr_view_x(const TrView *view, double x) {
  return (x - view->x) * view->scale + view->width / 2;
}

static inline double tr_view_y(const TrView *view, double y) {
  return (y - view->y) * view->scale + view->height / 2;
}

static inline TrPoint tr_view_point(const TrView *view, double x, double y) {
  return (TrPoint){(x - view->width / 2) / view->scale + view->x,
                   (y - view->height / 2) / view->scale + view->y};
}

/* For what has a size on the screen: a large view is seen from afar, as on a projector. */
static inline double tr_view_magnification(const TrView *view) {
  return CLAMP(MIN(view->width / 900, view->height / 600), 1, 2);
}

/* What it shows, and `margin` times its own size beyond each side. */
TrBox tr_view_box(const TrView *view, double margin);

void tr_view_fit(TrView *view, TrBox world);
/* Keeps the point under the pixel `x`, `y` where it is. */
void tr_view_zoom(TrView *view, TrBox world, double factor, double x, double y);
/* Moves the world by some pixels, but never out of sight. */
void tr_view_pan(TrView *view, TrBox world, double dx, double dy);
