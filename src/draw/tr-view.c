#include "draw/tr-view.h"

enum { BORDER = 12, LARGEST_SCALE = 96 };

TrBox tr_view_box(const TrView *view, double margin) {
  double half_width = view->width * (0.5 + margin) / view->scale;
  double half_height = view->height * (0.5 + margin) / view->scale;
  return (TrBox){view->x - half_width, view->y - half_height, view->x + half_width,
                 view->y + half_height};
}

static double fitting_scale(const TrView *view, TrBox world) {
  return MIN(MAX(view->width - 2 * BORDER, 1) / (world.right - world.left),
             MAX(view->height - 2 * BORDER, 1) / (world.bottom - world.top));
}

void tr_view_fit(TrView *view, TrBox world) {
  view->x = (world.left + world.right) / 2;
  view->y = (world.top + world.bottom) / 2;
  view->scale = MIN(fitting_scale(view, world), LARGEST_SCALE);
}

void tr_view_zoom(TrView *view, TrBox world, double factor, double x, double y) {
  double smallest = MIN(fitting_scale(view, world), LARGEST_SCALE) / 2;
  double scale = CLAMP(view->scale * factor, smallest, LARGEST_SCALE);
  double growth = scale / view->scale - 1;
  view->scale = scale;
  tr_view_pan(view, world, (view->width / 2 - x) * growth, (view->height / 2 - y) * growth);
}

void tr_view_pan(TrView *view, TrBox world, double dx, double dy) {
  double slack_x = view->width * 0.4 / view->scale;
  double slack_y = view->height * 0.4 / view->scale;
  view->x = CLAMP(view->x - dx / view->scale, world.left - slack_x, world.right + slack_x);
  view->y = CLAMP(view->y - dy / view->scale, world.top - slack_y, world.bottom + slack_y);
}
