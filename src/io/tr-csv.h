/* The CSV files of a run. The window and the command line both write through here. */
#pragma once

#include "core/tr-progress.h"
#include "core/tr-run.h"
#include "core/tr-series.h"
#include "io/tr-output.h"

typedef enum {
  TR_CSV_COMMAS,
  TR_CSV_SEMICOLONS, /* with decimal commas */
} TrCsvStyle;

typedef struct TrCsv TrCsv;

/* Without an `output`, the rows gather in tr_csv_rows(), which the caller may empty. */
TrCsv *tr_csv_new(TrOutput *output, TrCsvStyle style);
void tr_csv_free(TrCsv *csv);
GString *tr_csv_rows(TrCsv *csv);

void tr_csv_add_text(TrCsv *csv, const char *text);
void tr_csv_add_number(TrCsv *csv, double number);
void tr_csv_add_numbers(TrCsv *csv, const double *numbers, guint count);
/* A number as it was typed, with a point. */
void tr_csv_add_decimal(TrCsv *csv, const char *digits);
/* A cell that was read from a table that was written here. */
void tr_csv_add_copy(TrCsv *csv, const char *cell);
void tr_csv_add_cells(TrCsv *csv, const TrCell *cells, guint count);
void tr_csv_end_row(TrCsv *csv);

/* Of the first row of such a table, with its ending. */
gsize tr_csv_row_length(const char *rows, gsize length);

void tr_csv_statistics_header(TrCsv *csv, const GArray *metrics);
void tr_csv_statistics_row(TrCsv *csv, guint step, const double *values, guint n_values,
                           double seed);
gboolean tr_csv_export_statistics(const char *path, TrCsvStyle style, const GArray *metrics,
                                  const TrSeries *series, double seed, const TrProgress *progress,
                                  GError **error);

void tr_csv_report_header(TrCsv *csv, const TrReport *report);
/* The rows of the run's present step. */
void tr_csv_report_rows(TrCsv *csv, const TrRun *run, TrReportKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrCsv, tr_csv_free)
