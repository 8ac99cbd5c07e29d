#include "draw/tr-axis.h"

#include <math.h>

/* The smallest of 1, 2, 5, 10, 20… that is no less than `least`. */
static double round_up(double least) {
  double power = pow(10, floor(log10(least)));
  double mantissa = least / power;
  if (mantissa <= 2)
    return power * (mantissa <= 1 ? 1 : 2);
  return power * (mantissa <= 5 ? 5 : 10);
}

TrAxis tr_axis_make(double low, double high, double from, double to, double spacing,
                    TrAxisFlags flags) {
  if (high <= low)
    high = low + 1;
  double tick = round_up((high - low) / MAX(fabs(to - from) / spacing, 1));
  if (flags & TR_AXIS_WHOLE)
    tick = MAX(tick, 1);
  if (flags & TR_AXIS_ROUND) {
    low = floor(low / tick) * tick;
    high = ceil(high / tick) * tick;
  }
  return (TrAxis){low, high, tick, from, to};
}

char *tr_axis_format(double value, int decimals) {
  /* The flag that groups thousands is POSIX's, which g_strdup_printf() passes on. */
  return g_strdup_printf("%'.*f", value == floor(value) ? 0 : decimals, value);
}

char *tr_axis_label(const TrAxis *axis, double value) {
  return g_strdup_printf("%'.*f", MAX((int)ceil(-log10(axis->tick) - 1e-9), 0), value);
}
