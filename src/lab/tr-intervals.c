#include "lab/tr-intervals.h"

#include "core/tr-error.h"
#include "core/tr-number.h"
#include "io/tr-sheet.h"
#include "lab/tr-estimate.h"
#include "lab/tr-trial.h"

#include <glib/gi18n-lib.h>

struct TrIntervals {
  TrOutput *output;
  guint replicates;

  /* From the header. */
  TrCsv *csv;
  char separator;
  guint n_columns, seed_column;
  TrMoments *outcome; /* of the runs so far of one combination */
};

TrIntervals *tr_intervals_new(TrOutput *output, guint replicates) {
  return g_memdup2(&(TrIntervals){output, replicates}, sizeof(TrIntervals));
}

void tr_intervals_free(TrIntervals *intervals) {
  g_clear_pointer(&intervals->csv, tr_csv_free);
  g_free(intervals->outcome);
  g_free(intervals);
}

static void add_names(TrCsv *csv, const char *name) {
  static const char *const endings[] = {"", "_low", "_high"};
  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_autofree char *column = g_strconcat(name, endings[i], NULL);
    tr_csv_add_text(csv, column);
  }
}

static gboolean take_header(TrIntervals *intervals, char **cells, GError **error) {
  guint seed = 1;
  intervals->n_columns = g_strv_length(cells);
  while (seed < intervals->n_columns && !g_str_equal(cells[seed], "seed"))
    seed++;
  if (seed + TR_OUTCOME_EXTINCT_AT >= intervals->n_columns ||
      !g_str_equal(cells[seed + TR_OUTCOME_EXTINCT_AT], "extinct_at"))
    return tr_refuse(error, _("a summary is made from the table of runs, and not from the series"));
  intervals->seed_column = seed;
  intervals->outcome = g_new0(TrMoments, intervals->n_columns - seed);
  TrCsv *csv = intervals->csv = tr_csv_new(
      intervals->output, intervals->separator == ';' ? TR_CSV_SEMICOLONS : TR_CSV_COMMAS);
  for (guint i = 1; i < seed; i++)
    tr_csv_add_text(csv, cells[i]);
  tr_csv_add_text(csv, "runs");
  add_names(csv, "extinction");
  for (guint i = seed + TR_OUTCOME_STEPS; i < intervals->n_columns; i++)
    add_names(csv, cells[i]);
  tr_csv_end_row(csv);
  return TRUE;
}

static void add_estimate(TrCsv *csv, TrEstimate estimate) {
  tr_csv_add_numbers(csv, (const double[]){estimate.value, estimate.low, estimate.high}, 3);
}

static void write_combination(TrIntervals *intervals, char **cells) {
  TrCsv *csv = intervals->csv;
  guint size = intervals->n_columns - intervals->seed_column;
  for (guint i = 1; i < intervals->seed_column; i++)
    tr_csv_add_copy(csv, cells[i]);
  tr_csv_add_number(csv, intervals->replicates);
  add_estimate(csv, tr_estimate_share(intervals->outcome[TR_OUTCOME_EXTINCT_AT].count,
                                      intervals->replicates));
  for (guint i = TR_OUTCOME_STEPS; i < size; i++)
    add_estimate(csv, tr_estimate_mean(&intervals->outcome[i]));
  tr_csv_end_row(csv);
  memset(intervals->outcome, 0, size * sizeof(TrMoments));
}

static gboolean take_run(TrIntervals *intervals, char **cells, GError **error) {
  if (g_strv_length(cells) != intervals->n_columns)
    return tr_refuse(error, _("a row has more or fewer cells than the header"));
  for (guint i = intervals->seed_column; i < intervals->n_columns; i++) {
    double value = 0;
    if (*cells[i] == '\0')
      continue;
    if (!tr_number_parse(g_strdelimit(cells[i], ",", '.'), FALSE, &value, error))
      return FALSE;
    tr_moments_add(&intervals->outcome[i - intervals->seed_column], value);
  }
  if (intervals->outcome[TR_OUTCOME_SEED].count == intervals->replicates)
    write_combination(intervals, cells);
  return TRUE;
}

gboolean tr_intervals_feed(TrIntervals *intervals, const char *rows, gsize length, GError **error) {
  for (const char *end = rows + length; rows < end;) {
    gsize size = tr_csv_row_length(rows, end - rows);
    g_autofree char *row = g_strchomp(g_strndup(rows, size));
    rows += size;
    if (intervals->csv == NULL)
      intervals->separator = row[strcspn(row, ",;")];
    g_auto(GStrv) cells = tr_sheet_split(row, intervals->separator);
    if (!(intervals->csv == NULL ? take_header : take_run)(intervals, cells, error))
      return FALSE;
  }
  return TRUE;
}
