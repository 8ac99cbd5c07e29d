/* Tables as people type them and spreadsheets save them: cells between commas, semicolons, tabs or
 * spaces, with quotes, padding, comments and decimal commas. */
#pragma once

#include "core/tr-param.h"

typedef struct {
  guint line;
  char separator;
  gboolean has_decimal_commas;
  char **cells; /* without the empty ones at either end; the callee may write in them */
  guint n_cells;
} TrSheetRow;

typedef gboolean (*TrSheetFunc)(const TrSheetRow *row, gpointer data, GError **error);

/* Calls `func` for each row that has any cells, until it fails. The message then gets `source` and
 * the line. */
gboolean tr_sheet_read(const char *text, const char *source, TrSheetFunc func, gpointer data,
                       GError **error);

/* Reads one of the row's cells, by the decimal mark that the rest of the table uses. */
gboolean tr_sheet_parse(const TrSheetRow *row, char *cell, const TrParam *param, double *number,
                        GError **error);
