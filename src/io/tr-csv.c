#include "io/tr-csv.h"

#include "core/tr-number.h"

struct TrCsv {
  TrOutput *output;
  char separator, decimal_mark;
  GString *row; /* every cell is followed by a separator */
  guint n_columns, step;
};

TrCsv *tr_csv_new(TrOutput *output, TrCsvStyle style) {
  TrCsv *csv = g_new(TrCsv, 1);
  gboolean european = style == TR_CSV_SEMICOLONS;
  *csv = (TrCsv){output, european ? ';' : ',', european ? ',' : '.', g_string_new(NULL)};
  return csv;
}

void tr_csv_free(TrCsv *csv) {
  g_string_free(csv->row, TRUE);
  g_free(csv);
}

GString *tr_csv_rows(TrCsv *csv) {
  return csv->row;
}

static void add_cell(TrCsv *csv, const char *text, gboolean is_quoted, gboolean is_marked) {
  if (is_quoted)
    g_string_append_c(csv->row, '"');
  if (is_marked)
    g_string_append_c(csv->row, '\'');
  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c(csv->row, '"');
    g_string_append_c(csv->row, *text);
  }
  if (is_quoted)
    g_string_append_c(csv->row, '"');
  g_string_append_c(csv->row, csv->separator);
}

/* A spreadsheet would run a cell that starts with one of these as a formula, quoted or not. */
void tr_csv_add_text(TrCsv *csv, const char *text) {
  add_cell(csv, text, strpbrk(text, ",;\"\r\n") != NULL,
           *text != '\0' && strchr("=+-@\t\r", *text) != NULL);
}

void tr_csv_add_copy(TrCsv *csv, const char *cell) {
  add_cell(csv, cell,
           strpbrk(cell, (const char[]){csv->separator, ';', '"', '\r', '\n', 0}) != NULL, FALSE);
}

static void mark_decimals(const TrCsv *csv, char *text, gsize length) {
  char *point = csv->decimal_mark != '.' ? memchr(text, '.', length) : NULL;
  if (point != NULL)
    *point = csv->decimal_mark;
}

void tr_csv_add_decimal(TrCsv *csv, const char *digits) {
  gsize start = csv->row->len;
  g_string_append_c(g_string_append(csv->row, digits), csv->separator);
  mark_decimals(csv, csv->row->str + start, csv->row->len - start);
}

void tr_csv_add_numbers(TrCsv *csv, const double *numbers, guint count) {
  gsize start = csv->row->len;
  char *at = g_string_set_size(csv->row, start + count * TR_NUMBER_SIZE)->str + start;
  for (guint i = 0; i < count; i++) {
    gsize length = tr_number_format(numbers[i], at);
    mark_decimals(csv, at, length);
    at += length;
    *at++ = csv->separator;
  }
  g_string_truncate(csv->row, at - csv->row->str);
}

void tr_csv_add_number(TrCsv *csv, double number) {
  tr_csv_add_numbers(csv, &number, 1);
}

void tr_csv_end_row(TrCsv *csv) {
  csv->row->str[csv->row->len - 1] = '\r';
  g_string_append_c(csv->row, '\n');
  if (csv->output == NULL)
    return;
  tr_output_write(csv->output, csv->row->str, csv->row->len);
  g_string_truncate(csv->row, 0);
}

gsize tr_csv_row_length(const char *rows, gsize length) {
  gboolean is_quoted = FALSE;
  for (gsize i = 0; i < length; i++) {
    is_quoted ^= rows[i] == '"';
    if (rows[i] == '\n' && !is_quoted)
      return i + 1;
  }
  return length;
}

void tr_csv_statistics_header(TrCsv *csv, const GArray *metrics) {
  tr_csv_add_text(csv, "step");
  for (guint i = 0; i < metrics->len; i++)
    tr_csv_add_text(csv, g_array_index(metrics, TrMetric, i).name);
  tr_csv_add_text(csv, "seed");
  tr_csv_end_row(csv);
}

void tr_csv_statistics_row(TrCsv *csv, guint step, const double *values, guint n_values,
                           double seed) {
  tr_csv_add_number(csv, step);
  tr_csv_add_numbers(csv, values, n_values);
  tr_csv_add_number(csv, seed);
  tr_csv_end_row(csv);
}

gboolean tr_csv_export_statistics(const char *path, TrCsvStyle style, const GArray *metrics,
                                  const TrSeries *series, double seed, const TrProgress *progress,
                                  GError **error) {
  g_autoptr(TrOutput) output = tr_output_open(path, error);
  if (output == NULL)
    return FALSE;
  g_autoptr(TrCsv) csv = tr_csv_new(output, style);
  tr_csv_statistics_header(csv, metrics);
  for (guint step = 0; step < tr_series_length(series) && !tr_output_has_failed(output); step++) {
    if (!tr_progress_tell(progress, step, tr_series_length(series), error))
      return FALSE;
    tr_csv_statistics_row(csv, step, tr_series_row(series, step), metrics->len, seed);
  }
  return tr_output_commit(output, error);
}

void tr_csv_report_header(TrCsv *csv, const TrReport *report) {
  tr_csv_add_text(csv, "step");
  for (csv->n_columns = 0; report->columns[csv->n_columns] != NULL; csv->n_columns++)
    tr_csv_add_text(csv, report->columns[csv->n_columns]);
  tr_csv_end_row(csv);
}

void tr_csv_add_cells(TrCsv *csv, const TrCell *cells, guint count) {
  for (guint i = 0; i < count; i++) {
    if (cells[i].text != NULL)
      tr_csv_add_text(csv, cells[i].text);
    else
      tr_csv_add_number(csv, cells[i].number);
  }
}

static void write_report_row(const TrCell *cells, gpointer data) {
  TrCsv *csv = data;
  tr_csv_add_number(csv, csv->step);
  tr_csv_add_cells(csv, cells, csv->n_columns);
  tr_csv_end_row(csv);
}

void tr_csv_report_rows(TrCsv *csv, const TrRun *run, TrReportKind kind) {
  csv->step = tr_run_step_number(run);
  tr_run_report(run, kind, write_report_row, csv);
}
