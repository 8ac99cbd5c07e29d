#include "core/tr-series.h"

enum { CHUNK_ROWS = 4096, FAN_BITS = 3, FAN = 1 << FAN_BITS, LEVELS = 10 };

typedef struct {
  guint source, window;
} MovingAverage;

struct TrSeries {
  guint n_measured, n_columns, length;
  GArray *averages;
  GPtrArray *chunks; /* rows never move, so snapshots can share them */
  /* Level k has TrExtremes for each column and each finished block of FAN^(k+1) steps. */
  GArray *levels[LEVELS];
};

TrSeries *tr_series_new(guint n_columns) {
  TrSeries *series = g_new0(TrSeries, 1);
  series->n_measured = series->n_columns = n_columns;
  series->averages = g_array_new(FALSE, FALSE, sizeof(MovingAverage));
  series->chunks = g_ptr_array_new_with_free_func(g_atomic_rc_box_release);
  for (guint level = 0; level < LEVELS; level++)
    series->levels[level] = g_array_new(FALSE, FALSE, sizeof(TrExtremes));
  return series;
}

TrSeries *tr_series_snapshot(const TrSeries *series) {
  TrSeries *snapshot = tr_series_new(series->n_columns);
  snapshot->length = series->length;
  for (guint i = 0; i < series->chunks->len; i++)
    g_ptr_array_add(snapshot->chunks, g_atomic_rc_box_acquire(series->chunks->pdata[i]));
  return snapshot;
}

void tr_series_free(TrSeries *series) {
  g_array_unref(series->averages);
  g_ptr_array_unref(series->chunks);
  for (guint level = 0; level < LEVELS; level++)
    g_array_unref(series->levels[level]);
  g_free(series);
}

guint tr_series_add_moving_average(TrSeries *series, guint source, guint window) {
  g_assert(series->length == 0);
  MovingAverage average = {source, window};
  g_array_append_val(series->averages, average);
  return series->n_columns++;
}

guint tr_series_length(const TrSeries *series) {
  return series->length;
}

static double *row_at(const TrSeries *series, guint step) {
  double *chunk = series->chunks->pdata[step / CHUNK_ROWS];
  return chunk + (gsize)(step % CHUNK_ROWS) * series->n_columns;
}

const double *tr_series_row(const TrSeries *series, guint step) {
  g_assert(step < series->length);
  return row_at(series, step);
}

/* Covers the range with the largest blocks that fit, of the lowest `n_levels` levels. */
static TrExtremes search(const TrSeries *series, guint column, guint first, guint end,
                         guint n_levels) {
  TrExtremes found = {first, first};
  double lowest = row_at(series, first)[column];
  double highest = lowest;
  while (first < end) {
    guint level = 0;
    guint span = 1;
    for (; level < n_levels && first % (span * FAN) == 0 && end - first >= span * FAN; level++)
      span *= FAN;
    TrExtremes block = level == 0 ? (TrExtremes){first, first}
                                  : g_array_index(series->levels[level - 1], TrExtremes,
                                                  first / span * series->n_columns + column);
    double low = row_at(series, block.lowest)[column];
    double high = row_at(series, block.highest)[column];
    found.lowest = low < lowest ? block.lowest : found.lowest;
    found.highest = high > highest ? block.highest : found.highest;
    lowest = MIN(lowest, low);
    highest = MAX(highest, high);
    first += span;
  }
  return found;
}

TrExtremes tr_series_extremes(const TrSeries *series, guint column, guint first, guint end) {
  g_assert(first < end && end <= series->length);
  return search(series, column, first, end, LEVELS);
}

/* Step 0 is the state before anything has happened, so it is no part of a later mean. */
static double moving_average(const TrSeries *series, const MovingAverage *average, guint step) {
  guint count = CLAMP(step, 1, average->window);
  double sum = 0;
  for (guint i = 0; i < count; i++)
    sum += row_at(series, step - i)[average->source];
  return sum / count;
}

void tr_series_append(TrSeries *series, const double *values) {
  guint step = series->length++;
  if (step % CHUNK_ROWS == 0)
    g_ptr_array_add(series->chunks,
                    g_atomic_rc_box_alloc(sizeof(double) * CHUNK_ROWS * series->n_columns));
  double *row = row_at(series, step);
  memcpy(row, values, series->n_measured * sizeof(double));
  for (guint i = 0; i < series->averages->len; i++)
    row[series->n_measured + i] =
        moving_average(series, &g_array_index(series->averages, MovingAverage, i), step);

  for (guint level = 0, span = FAN; level < LEVELS && series->length % span == 0;
       level++, span *= FAN)
    for (guint column = 0; column < series->n_columns; column++) {
      TrExtremes block = search(series, column, series->length - span, series->length, level);
      g_array_append_val(series->levels[level], block);
    }
}
