/* Columns of numbers with a row for each step from 0. The extremes of any range of steps are
 * found in logarithmic time, so that charts cost the same however long the run is. */
#pragma once

#include <glib.h>

typedef struct TrSeries TrSeries;

typedef struct {
  guint lowest, highest; /* steps */
} TrExtremes;

TrSeries *tr_series_new(guint n_columns);
/* The rows so far, for another thread to read with tr_series_row() while `series` grows. */
TrSeries *tr_series_snapshot(const TrSeries *series);
void tr_series_free(TrSeries *series);

/* Adds a column with the mean of `source` over the last `window` steps, before any row is added.
 * Returns its number. */
guint tr_series_add_moving_average(TrSeries *series, guint source, guint window);

void tr_series_append(TrSeries *series, const double *values);
guint tr_series_length(const TrSeries *series);
const double *tr_series_row(const TrSeries *series, guint step);
/* Over the steps from `first` to before `end`, of which there is at least one. */
TrExtremes tr_series_extremes(const TrSeries *series, guint column, guint first, guint end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrSeries, tr_series_free)
