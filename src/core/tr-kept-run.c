#include "core/tr-kept-run.h"

#include <glib/gi18n-lib.h>

TrKeptRun *tr_kept_run_new(guint number, const TrScenario *record, GArray *metrics,
                           const TrSeries *series, gboolean is_branch, guint first) {
  TrKeptRun *kept = g_atomic_rc_box_new(TrKeptRun);
  char *label = is_branch ? g_strdup_printf(_("Run %u, left at step %u"), number, first)
                          : g_strdup_printf(_("Run %u, seed %.0f"), number,
                                            tr_scenario_number(record, "scenario.seed"));
  *kept = (TrKeptRun){
      number,    label, tr_scenario_copy(record), g_array_ref(metrics), tr_series_snapshot(series),
      is_branch, first};
  return kept;
}

TrKeptRun *tr_kept_run_ref(TrKeptRun *kept) {
  return g_atomic_rc_box_acquire(kept);
}

static void clear(gpointer data) {
  TrKeptRun *kept = data;
  g_free(kept->label);
  tr_scenario_free(kept->record);
  g_array_unref(kept->metrics);
  tr_series_free(kept->series);
}

void tr_kept_run_unref(TrKeptRun *kept) {
  g_atomic_rc_box_release_full(kept, clear);
}

int tr_kept_run_column(const TrKeptRun *kept, const GArray *metrics, guint column) {
  if (column >= metrics->len)
    return (int)(column - metrics->len + kept->metrics->len);
  for (guint i = 0; i < kept->metrics->len; i++)
    if (g_str_equal(g_array_index(kept->metrics, TrMetric, i).name,
                    g_array_index(metrics, TrMetric, column).name))
      return (int)i;
  return -1;
}
