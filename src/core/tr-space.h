/* Plane geometry for rules. It uses only arithmetic and square roots, which IEEE 754 fixes to the
 * bit; libm's trigonometry differs between systems. Angles are in turns, from +x toward +y. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
  float x, y;
} TrVec;

typedef struct {
  TrVec size;
  TrVec half; /* the longest offset before the other way round is shorter; huge with walls */
  gboolean wraps;
} TrSpace;

static inline TrVec tr_vec_add(TrVec a, TrVec b) {
  return (TrVec){a.x + b.x, a.y + b.y};
}

static inline TrVec tr_vec_sub(TrVec a, TrVec b) {
  return (TrVec){a.x - b.x, a.y - b.y};
}

static inline TrVec tr_vec_scale(TrVec a, float factor) {
  return (TrVec){a.x * factor, a.y * factor};
}

static inline float tr_vec_dot(TrVec a, TrVec b) {
  return a.x * b.x + a.y * b.y;
}

static inline float tr_vec_cross(TrVec a, TrVec b) {
  return a.x * b.y - a.y * b.x;
}

static inline float tr_vec_length2(TrVec a) {
  return tr_vec_dot(a, a);
}

static inline float tr_vec_length(TrVec a) {
  return sqrtf(tr_vec_length2(a));
}

/* The zero vector stays zero. */
static inline TrVec tr_vec_unit(TrVec a) {
  float length = tr_vec_length(a);
  return length > 0 ? tr_vec_scale(a, 1 / length) : a;
}

/* Turns `a` by the angle of the unit vector `by`. */
static inline TrVec tr_vec_rotate(TrVec a, TrVec by) {
  return (TrVec){a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x};
}

/* From -0.5 to 0.5, to within a thousandth of a turn. */
float tr_vec_angle(TrVec a);
TrVec tr_vec_at_angle(float turns);

/* The same angle between -0.5 and 0.5. */
static inline float tr_angle_fold(float turns) {
  return turns - (float)(int)(turns + copysignf(0.5F, turns));
}

static inline TrSpace tr_space_make(float width, float height, gboolean wraps) {
  TrVec half = wraps ? (TrVec){width / 2, height / 2} : (TrVec){G_MAXFLOAT / 4, G_MAXFLOAT / 4};
  return (TrSpace){{width, height}, half, wraps};
}

static inline float tr_space_fold(float offset, float half, float size) {
  return fabsf(offset) > half ? offset - copysignf(size, offset) : offset;
}

/* The shortest way from one point to another. */
static inline TrVec tr_space_offset(const TrSpace *space, TrVec from, TrVec to) {
  return (TrVec){tr_space_fold(to.x - from.x, space->half.x, space->size.x),
                 tr_space_fold(to.y - from.y, space->half.y, space->size.y)};
}

/* Exactly MAX(x, 0), which compilers turn into a branch that is mispredicted half the time. */
static inline float tr_positive_part(float x) {
  return (x + fabsf(x)) * 0.5F;
}

/* The length of the shorter way along one axis, given either way's offset. */
static inline float tr_space_span(float offset, float half) {
  float beyond = fabsf(offset) - half;
  return fabsf(offset) - (beyond + fabsf(beyond));
}

/* The lengths of the shortest way along the axes, which are quicker to find without their signs. */
static inline TrVec tr_space_apart(const TrSpace *space, TrVec a, TrVec b) {
  return (TrVec){tr_space_span(a.x - b.x, space->half.x), tr_space_span(a.y - b.y, space->half.y)};
}

static inline float tr_space_distance2(const TrSpace *space, TrVec a, TrVec b) {
  return tr_vec_length2(tr_space_apart(space, a, b));
}

static inline float tr_space_wrap_coordinate(float at, float size) {
  at = at < 0 ? at + size : at;
  return at >= size ? at - size : at;
}

/* Brings back a point that is less than a world's size over a wrapped edge. */
static inline TrVec tr_space_wrap(const TrSpace *space, TrVec at) {
  if (!space->wraps)
    return at;
  return (TrVec){tr_space_wrap_coordinate(at.x, space->size.x),
                 tr_space_wrap_coordinate(at.y, space->size.y)};
}
