/* The middle and the spread of many runs of a scenario, at some of their steps. Once filled it
 * never changes, and any thread may hold it. */
#pragma once

#include "core/tr-model.h"

typedef enum { TR_BAND_LOW, TR_BAND_MEDIAN, TR_BAND_HIGH, TR_N_BAND_EDGES } TrBandEdge;

/* The share of runs that lies below the band, and as many above it. */
#define TR_BAND_TAIL 0.1

typedef struct {
  GArray *metrics;
  guint n_runs, stride, last_step;
  double values[]; /* the edges, of each metric, of each sample */
} TrBand;

TrBand *tr_band_new(GArray *metrics, guint n_runs, guint stride, guint last_step);
TrBand *tr_band_ref(TrBand *band);
void tr_band_unref(TrBand *band);

/* Samples are at every `stride`th step, and at the last. */
static inline guint tr_band_n_samples(guint stride, guint last_step) {
  return (last_step + stride - 1) / stride + 1;
}

static inline guint tr_band_step(const TrBand *band, guint sample) {
  return MIN(sample * band->stride, band->last_step);
}

static inline const double *tr_band_edges(const TrBand *band, guint sample, guint metric) {
  return &band->values[((gsize)sample * band->metrics->len + metric) * TR_N_BAND_EDGES];
}

char *tr_band_label(const TrBand *band);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrBand, tr_band_unref)
