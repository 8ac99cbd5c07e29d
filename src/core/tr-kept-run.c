#include "core/tr-kept-run.h"

#include "core/tr-journal.h"

#include <glib/gi18n-lib.h>

enum { MOST_DIFFERENCES = 3 };

TrKeptRun *tr_kept_run_new(guint number, const TrScenario *record, GArray *metrics,
                           const TrSeries *series, gboolean is_branch, guint first) {
  TrKeptRun *kept = g_atomic_rc_box_new(TrKeptRun);
  *kept = (TrKeptRun){
      number, tr_scenario_copy(record), g_array_ref(metrics), tr_series_snapshot(series), is_branch,
      first};
  return kept;
}

TrKeptRun *tr_kept_run_ref(TrKeptRun *kept) {
  return g_atomic_rc_box_acquire(kept);
}

static void clear(gpointer data) {
  TrKeptRun *kept = data;
  tr_scenario_free(kept->record);
  g_array_unref(kept->metrics);
  tr_series_free(kept->series);
}

void tr_kept_run_unref(TrKeptRun *kept) {
  g_atomic_rc_box_release_full(kept, clear);
}

static void list_differences(const TrRow *own, const TrRow *other, GPtrArray *differences) {
  for (guint i = 0; i < own->section->n_params && differences->len <= MOST_DIFFERENCES; i++) {
    const TrParam *param = &own->section->params[i];
    g_autofree char *value = tr_param_format(param, &own->values[i]);
    g_autofree char *others = tr_param_format(param, &other->values[i]);
    g_autofree char *key = tr_row_key(own, param->key);
    gboolean matters = own->section == &tr_section_scenario ? g_str_equal(param->key, "seed")
                                                            : param->type != TR_PARAM_COLOUR;
    if (matters && !g_str_equal(value, others))
      g_ptr_array_add(differences, g_strconcat(key, "=", value, NULL));
  }
}

static void compare_tables(const TrTable *own, const TrTable *other, const TrSection *section,
                           GPtrArray *differences) {
  guint count = tr_table_n_rows(own);
  if (count != tr_table_n_rows(other)) {
    g_ptr_array_add(
        differences,
        g_strdup_printf("%s: %u", section == &tr_section_change ? _("Changes") : _(section->label),
                        count));
    return;
  }
  for (guint i = 0; i < count && own != other && differences->len <= MOST_DIFFERENCES; i++)
    if (tr_table_row(own, i) != tr_table_row(other, i))
      list_differences(tr_table_row(own, i), tr_table_row(other, i), differences);
}

char *tr_kept_run_label(const TrKeptRun *kept, const TrScenario *record) {
  if (kept->is_branch && tr_journal_compare(kept->record, record).has_same_start)
    return g_strdup_printf(_("Run %u, left at step %u"), kept->number, kept->first);
  const TrModel *model = tr_scenario_model(record);
  g_autoptr(GPtrArray) differences = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  for (guint i = 0; i < tr_model_n_sections(model); i++) {
    const TrSection *section = tr_model_section(model, i);
    compare_tables(tr_scenario_table(kept->record, section->name),
                   tr_scenario_table(record, section->name), section, differences);
  }
  if (differences->len > MOST_DIFFERENCES) {
    g_ptr_array_set_size(differences, MOST_DIFFERENCES);
    g_ptr_array_add(differences, g_strdup("…"));
  }
  g_autofree char *text = g_strjoinv(", ", (char **)differences->pdata);
  return differences->len > 0 ? g_strdup_printf(_("Run %u, with %s"), kept->number, text)
                              : g_strdup_printf(_("Run %u, with the same settings"), kept->number);
}

int tr_kept_run_column(const TrKeptRun *kept, const GArray *metrics, guint column) {
  if (column >= metrics->len)
    return (int)(column - metrics->len + kept->metrics->len);
  return tr_metrics_place(kept->metrics, g_array_index(metrics, TrMetric, column).name);
}
