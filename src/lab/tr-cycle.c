/* By correlation. A series that cycles is unlike itself half a period later, and like itself again
 * after a whole one. */
#include "lab/tr-cycle.h"

#include "core/tr-random.h"

#include <math.h>

enum {
  /* A longer series is sampled in stretches, so that a lag costs the same at any length. */
  N_STRETCHES = 1024,
  STRETCH = 64,
  MOST_LAGS = 96,
  /* A period is four times the lag at which the likeness ends, if the cycle is a sine. */
  LONGEST_IN_MEMORIES = 9,
  CLIPPINGS = 3,
};

/* In standard deviations. One great boom would otherwise outweigh all that follows. */
#define CLIP 2.0
/* In standard errors, chosen so that about one noise in a hundred passes. */
#define SURE_SWING 2.5
#define SURE_FOR_LOOKING 0.6
#define SURE_PEAK 1.2
#define LEAST_SWING 0.12
/* A correlation that noise reaches with a cycle about as seldom. */
#define SURE_FOLLOWING 0.55

struct TrSwings {
  guint length;
  float *values; /* with mean 0 and variance 1; NULL if there are no swings */
};

/* Takes away the straight line that fits best, and returns the deviation of the rest. */
static double level(double *values, guint length) {
  double middle = (length - 1) / 2.0;
  double mean = 0;
  double slope = 0;
  for (guint i = 0; i < length; i++) {
    mean += values[i];
    slope += values[i] * (i - middle);
  }
  mean /= length;
  slope /= length * ((double)length * length - 1) / 12;
  double squares = 0;
  for (guint i = 0; i < length; i++) {
    values[i] -= mean + slope * (i - middle);
    squares += values[i] * values[i];
  }
  return sqrt(squares / length);
}

TrSwings *tr_swings_new(const TrSeries *series, guint column, guint first, guint end) {
  TrSwings *swings = g_new0(TrSwings, 1);
  guint length = swings->length = end - first;
  TrExtremes extremes = tr_series_extremes(series, column, first, end);
  double lowest = tr_series_row(series, extremes.lowest)[column];
  double span = tr_series_row(series, extremes.highest)[column] - lowest;
  if (length < 2 * TR_FEWEST_CYCLES || span == 0)
    return swings;
  g_autofree double *values = g_new(double, length);
  for (guint i = 0; i < length; i++)
    values[i] = (tr_series_row(series, first + i)[column] - lowest) / span;
  double deviation = level(values, length);
  for (guint round = 0; round < CLIPPINGS; round++) {
    for (guint i = 0; i < length; i++)
      values[i] = CLAMP(values[i], -CLIP * deviation, CLIP * deviation);
    deviation = level(values, length);
  }
  /* What is left of a straight line is rounding, which has patterns of its own. */
  if (deviation < 1e-7)
    return swings;
  swings->values = g_new(float, length);
  for (guint i = 0; i < length; i++)
    swings->values[i] = (float)(values[i] / deviation);
  return swings;
}

void tr_swings_free(TrSwings *swings) {
  g_free(swings->values);
  g_free(swings);
}

/* The separate sums let the compiler use vector instructions without changing the result. */
static double dot(const float *a, const float *b, guint count) {
  enum { LANES = 8 };
  float sums[LANES] = {0};
  guint i = 0;
  for (; i + LANES <= count; i += LANES)
    for (guint lane = 0; lane < LANES; lane++)
      sums[lane] += a[i + lane] * b[i + lane];
  double total = 0;
  for (; i < count; i++)
    total += (double)a[i] * b[i];
  for (guint lane = 0; lane < LANES; lane++)
    total += sums[lane];
  return total;
}

/* Of `a` with `b` at `lag` steps later. */
static double correlation(const TrSwings *a, const TrSwings *b, int lag) {
  const float *early = a->values + MAX(-lag, 0);
  const float *late = b->values + MAX(lag, 0);
  guint count = a->length - (guint)ABS(lag);
  if (count <= N_STRETCHES * STRETCH)
    return dot(early, late, count) / count;
  /* Evenly spaced stretches could all fall on one phase of the cycle. */
  guint spacing = count / N_STRETCHES;
  double total = 0;
  for (guint i = 0; i < N_STRETCHES; i++) {
    guint start = i * spacing + tr_random_below(tr_random(0, i), spacing - STRETCH + 1);
    total += dot(early + start, late + start, STRETCH);
  }
  return total / (N_STRETCHES * STRETCH);
}

/* The top of the parabola through a lag's correlation and its neighbours'. */
static double refine(const TrSwings *a, const TrSwings *b, int lag, int stride) {
  double before = correlation(a, b, lag - stride);
  double after = correlation(a, b, lag + stride);
  double bend = 2 * correlation(a, b, lag) - before - after;
  return lag + (bend > 0 ? stride * CLAMP((after - before) / (2 * bend), -1, 1) : 0);
}

typedef struct {
  int lag;      /* the first at which the series is unlike itself; 0 if there is none */
  double error; /* Bartlett's standard error for a correlation beyond it */
} Memory;

static Memory find_memory(const TrSwings *swings, int longest) {
  double squares = 0;
  for (int lag = 1, before = 0; lag <= longest; before = lag, lag += 1 + lag / 16) {
    double likeness = correlation(swings, swings, lag);
    if (likeness < 0)
      return (Memory){lag, sqrt((1 + 2 * squares) / swings->length)};
    squares += likeness * likeness * (lag - before);
  }
  return (Memory){0};
}

double tr_swings_period(const TrSwings *swings) {
  int longest = (int)(swings->length / TR_FEWEST_CYCLES);
  Memory memory = swings->values != NULL ? find_memory(swings, longest) : (Memory){0};
  if (memory.lag == 0)
    return NAN;
  int stride = 1 + LONGEST_IN_MEMORIES * memory.lag / MOST_LAGS;
  /* A series of short spikes forgets quickly, however long its period. */
  double trough = 0;
  double peak = -INFINITY;
  int best = 0;
  for (int lag = memory.lag; lag <= longest + stride; lag += MAX(stride, lag / MOST_LAGS)) {
    double likeness = correlation(swings, swings, lag);
    if (peak > SURE_PEAK * memory.error && likeness < 0)
      break;
    if (likeness > peak && likeness > 0) {
      peak = likeness;
      best = lag;
    }
    trough = best == 0 ? MIN(trough, likeness) : trough;
  }
  if (best == 0 || best > longest)
    return NAN;
  /* The further it had to look, the more chances noise has had. Few pairs leave it more room too.
   */
  double error = memory.error * sqrt((double)swings->length / (swings->length - best));
  double sure = SURE_SWING + SURE_FOR_LOOKING * log2(MAX(best / (4.0 * memory.lag), 1));
  if (peak < SURE_PEAK * error || (peak - trough) / 2 < MAX(sure * error, LEAST_SWING))
    return NAN;
  return refine(swings, swings, best, MAX(stride, best / MOST_LAGS));
}

double tr_swings_lag(const TrSwings *leader, const TrSwings *follower, double period,
                     gboolean has_cycle) {
  if (leader->values == NULL || follower->values == NULL)
    return NAN;
  int half = (int)(period / 2);
  int stride = 1 + 2 * half / MOST_LAGS;
  int best = 0;
  double peak = -INFINITY;
  for (int lag = -half / stride * stride; lag <= half; lag += stride) {
    double likeness = correlation(leader, follower, lag);
    best = likeness > peak ? lag : best;
    peak = MAX(peak, likeness);
  }
  return peak >= (has_cycle ? LEAST_SWING : SURE_FOLLOWING) ? refine(leader, follower, best, stride)
                                                            : NAN;
}
