#include "lab/tr-sweep-table.h"

char *tr_stamp_format(const TrStamp *stamp) {
  return g_strdup_printf("%s/%u/%u/%u", stamp->sweep, stamp->n_runs, stamp->replicates,
                         stamp->n_parts);
}

gboolean tr_stamp_parse(const char *text, TrStamp *stamp) {
  g_auto(GStrv) parts = g_strsplit(text, "/", 5);
  guint *counts[] = {&stamp->n_runs, &stamp->replicates, &stamp->n_parts};
  if (g_strv_length(parts) != 1 + G_N_ELEMENTS(counts))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    guint64 count = 0;
    if (!g_ascii_string_to_unsigned(parts[i + 1], 10, 1, TR_MOST_RUNS, &count, NULL))
      return FALSE;
    *counts[i] = (guint)count;
  }
  return g_strlcpy(stamp->sweep, parts[0], sizeof stamp->sweep) < sizeof stamp->sweep;
}

static void end_row(TrCsv *csv, const char *stamp) {
  if (stamp != NULL)
    tr_csv_add_text(csv, stamp);
  tr_csv_end_row(csv);
}

void tr_sweep_write_header(TrCsv *csv, const TrSweep *sweep, TrSweepTable table,
                           const char *stamp) {
  static const char *const endings[TR_N_STATISTICS] = {"_final", "_mean", "_min", "_max"};
  gboolean is_of_runs = table == TR_TABLE_RUNS;
  tr_csv_add_text(csv, "run");
  for (guint i = 0; i < sweep->keys->len; i++)
    tr_csv_add_text(csv, ((const TrVaried *)sweep->keys->pdata[i])->name);
  tr_csv_add_text(csv, "seed");
  tr_csv_add_text(csv, is_of_runs ? "steps" : "step");
  if (is_of_runs)
    tr_csv_add_text(csv, "extinct_at");
  for (guint i = 0; i < sweep->metrics->len; i++)
    for (guint j = 0; j < (is_of_runs ? TR_N_STATISTICS : 1); j++) {
      g_autofree char *name = g_strconcat(g_array_index(sweep->metrics, TrMetric, i).name,
                                          is_of_runs ? endings[j] : "", NULL);
      tr_csv_add_text(csv, name);
    }
  end_row(csv, stamp != NULL ? TR_FINGERPRINT_COLUMN : NULL);
}

static const char **values_of(const TrSweep *sweep, guint run) {
  const char **values = g_new(const char *, sweep->keys->len);
  tr_sweep_values(sweep, run / sweep->replicates, values);
  return values;
}

static void begin_row(TrCsv *csv, const TrSweep *sweep, guint run, const char **values) {
  tr_csv_add_number(csv, run + 1);
  for (guint i = 0; i < sweep->keys->len; i++) {
    if (tr_param_is_number(((const TrVaried *)sweep->keys->pdata[i])->key.param))
      tr_csv_add_decimal(csv, values[i]);
    else
      tr_csv_add_text(csv, values[i]);
  }
}

void tr_sweep_write_outcome(TrCsv *csv, const TrSweep *sweep, guint run, const double *outcome,
                            const char *stamp) {
  g_autofree const char **values = values_of(sweep, run);
  begin_row(csv, sweep, run, values);
  tr_csv_add_numbers(csv, outcome, tr_outcome_size(sweep));
  end_row(csv, stamp);
}

void tr_sweep_write_series(TrCsv *csv, const TrTrial *trial, const char *stamp) {
  g_autofree const char **values = values_of(trial->sweep, trial->run);
  guint n_metrics = trial->sweep->metrics->len;
  for (guint step = 0; step < trial->samples->len / n_metrics; step++) {
    begin_row(csv, trial->sweep, trial->run, values);
    tr_csv_add_numbers(csv, (const double[]){trial->outcome[TR_OUTCOME_SEED], step}, 2);
    tr_csv_add_numbers(csv, &g_array_index(trial->samples, double, step *n_metrics), n_metrics);
    end_row(csv, stamp);
  }
}
