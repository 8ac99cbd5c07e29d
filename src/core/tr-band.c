#include "core/tr-band.h"

#include <glib/gi18n-lib.h>

TrBand *tr_band_new(GArray *metrics, guint n_runs, guint stride, guint last_step) {
  gsize count = (gsize)tr_band_n_samples(stride, last_step) * metrics->len * TR_N_BAND_EDGES;
  TrBand *band = g_atomic_rc_box_alloc(sizeof(TrBand) + count * sizeof(double));
  *band = (TrBand){g_array_ref(metrics), n_runs, stride, last_step};
  return band;
}

TrBand *tr_band_ref(TrBand *band) {
  return g_atomic_rc_box_acquire(band);
}

static void clear_band(gpointer band) {
  g_array_unref(((TrBand *)band)->metrics);
}

void tr_band_unref(TrBand *band) {
  g_atomic_rc_box_release_full(band, clear_band);
}

char *tr_band_label(const TrBand *band) {
  return g_strdup_printf(
      g_dngettext(GETTEXT_PACKAGE, "Thin line: the median of %u run. Band: the middle %.0f%%.",
                  "Thin line: the median of %u runs. Band: the middle %.0f%%.", band->n_runs),
      band->n_runs, 100 * (1 - 2 * TR_BAND_TAIL));
}
