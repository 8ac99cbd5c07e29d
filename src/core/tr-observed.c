#include "core/tr-observed.h"

#include <glib/gi18n-lib.h>

static void clear_trace(gpointer data) {
  TrTrace *trace = data;
  g_free(trace->name);
  g_array_unref(trace->values);
}

TrObserved *tr_observed_new(void) {
  TrObserved *observed = g_atomic_rc_box_new0(TrObserved);
  observed->times = g_array_new(FALSE, FALSE, sizeof(double));
  observed->traces = g_array_new(FALSE, FALSE, sizeof(TrTrace));
  g_array_set_clear_func(observed->traces, clear_trace);
  return observed;
}

TrObserved *tr_observed_ref(TrObserved *observed) {
  return g_atomic_rc_box_acquire(observed);
}

static void clear_observed(gpointer data) {
  TrObserved *observed = data;
  g_free(observed->source);
  g_free(observed->time_name);
  g_array_unref(observed->times);
  g_array_unref(observed->traces);
}

void tr_observed_unref(TrObserved *observed) {
  g_atomic_rc_box_release_full(observed, clear_observed);
}

const TrTrace *tr_observed_find(const TrObserved *observed, const char *metric) {
  for (guint i = 0; observed != NULL && i < observed->traces->len; i++)
    if (g_str_equal(g_array_index(observed->traces, TrTrace, i).metric, metric))
      return &g_array_index(observed->traces, TrTrace, i);
  return NULL;
}

guint tr_observed_row(const TrObserved *observed, double step) {
  guint low = 0;
  for (guint high = observed->times->len; low < high;) {
    guint middle = low + (high - low) / 2;
    if (tr_observed_step(observed, tr_observed_time(observed, middle)) < step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

char *tr_observed_label(const TrObserved *observed) {
  g_autofree char *name = g_path_get_basename(observed->source);
  return g_strdup_printf(
      _("Rings: field data from %s, on the right and top axes. Steps for each unit of “%s”: %g."),
      name, observed->time_name, observed->steps_a_unit);
}
