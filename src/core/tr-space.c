#include "core/tr-space.h"

float tr_vec_angle(TrVec a) {
  float x = fabsf(a.x);
  float y = fabsf(a.y);
  if (x == 0 && y == 0)
    return 0;
  /* A parabola fits the arctangent over one octant, and is exact at both its ends. */
  float slope = MIN(x, y) / MAX(x, y);
  float turns = slope * (0.125F + 0.0434F * (1 - slope));
  turns = y > x ? 0.25F - turns : turns;
  return copysignf(a.x < 0 ? 0.5F - turns : turns, a.y);
}

static float sine(float turns) {
  turns = tr_angle_fold(turns);
  if (fabsf(turns) > 0.25F)
    turns = copysignf(0.5F, turns) - turns;
  float x = turns * 2 * (float)G_PI;
  float x2 = x * x;
  return x * (1 - x2 * (1.0F / 6) * (1 - x2 * (1.0F / 20) * (1 - x2 * (1.0F / 42))));
}

TrVec tr_vec_at_angle(float turns) {
  return (TrVec){sine(turns + 0.25F), sine(turns)};
}
