/* A chart's scale, with ticks at round numbers. */
#pragma once

#include <glib.h>

typedef struct {
  double low, high;
  double tick;     /* the distance between ticks, which lie at its multiples */
  double from, to; /* the pixels of `low` and `high` */
} TrAxis;

typedef enum {
  TR_AXIS_WHOLE = 1 << 0, /* no ticks between whole numbers */
  TR_AXIS_ROUND = 1 << 1, /* the ends are moved out to ticks */
} TrAxisFlags;

/* Ticks are at least `spacing` pixels apart. */
TrAxis tr_axis_make(double low, double high, double from, double to, double spacing,
                    TrAxisFlags flags);

static inline double tr_axis_pixel(const TrAxis *axis, double value) {
  return axis->from + (value - axis->low) / (axis->high - axis->low) * (axis->to - axis->from);
}

static inline double tr_axis_value(const TrAxis *axis, double pixel) {
  return axis->low + (pixel - axis->from) / (axis->to - axis->from) * (axis->high - axis->low);
}

/* A number for people to read, in their locale, with at most `decimals` places. */
char *tr_axis_format(double value, int decimals);
char *tr_axis_label(const TrAxis *axis, double value);
