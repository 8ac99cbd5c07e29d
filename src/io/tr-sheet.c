#include "io/tr-sheet.h"

#include "core/tr-error.h"

#include <csv.h>
#include <glib/gi18n-lib.h>

/* So much of the text shows how it is written. */
enum { SAMPLE_SIZE = 1 << 14 };

#define NO_BREAK_SPACE "\xc2\xa0"
#define MINUS_SIGN "\xe2\x88\x92"

typedef struct {
  GString *bytes;   /* the cells of a row, each with its terminator */
  GPtrArray *cells; /* at first their offsets in those */
} Cells;

static gboolean is_part_of_number(char c) {
  return g_ascii_isdigit(c) || c == '"' || c == '.';
}

/* The mark that most often stands between two numbers. Decimal commas are always fewer. */
static char find_separator(const char *text) {
  static const char marks[] = ";\t, ";
  guint counts[sizeof marks] = {0};
  for (const char *at = text; *at != '\0' && at < text + SAMPLE_SIZE; at++) {
    if (!is_part_of_number(at[0]) || is_part_of_number(at[1]))
      continue;
    const char *mark = at + 1 + strspn(at + 1, " ");
    const char *next = mark + (*mark != '\0' && strchr(";\t,", *mark) != NULL);
    const char *found = strchr(marks, next > mark ? *mark : at[1]);
    next += strspn(next, " \t");
    if (found != NULL && is_part_of_number(next[*next == '-' || *next == '+']))
      counts[found - marks]++;
  }
  guint best = 2;
  for (guint i = 0; marks[i] != '\0'; i++)
    best = counts[i] > counts[best] ? i : best;
  return marks[best];
}

/* One comma that cannot be grouping thousands settles it. */
static gboolean shows_decimal_commas(const char *text, char separator) {
  gboolean is_quoted = FALSE;
  for (const char *at = text; *at != '\0' && at < text + SAMPLE_SIZE; at++) {
    is_quoted = *at == '"' ? !is_quoted : is_quoted && *at != '\n';
    if (!g_ascii_isdigit(at[0]) || at[1] != ',' || (separator == ',' && !is_quoted))
      continue;
    gsize decimals = strspn(at + 2, "0123456789");
    if (decimals > 0 && decimals != 3)
      return TRUE;
  }
  return FALSE;
}

/* Such as #N/A and #DIV/0!, which a spreadsheet writes in place of a value. */
static gboolean is_error_cell(const char *text) {
  return *text == '#' &&
         (g_str_has_prefix(text, "#N/A") ||
          (g_ascii_isupper(text[1]) &&
           strspn(text + 1 + strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0"), "!?") == 1));
}

/* Takes the line off `text`, without its comment. A semicolon starts one where it cannot be the
 * separator: first on a line that goes on in words, or anywhere in a table with another. */
static const char *take_line(const char *text, char separator, GString *line) {
  gsize length = strcspn(text, "\r\n");
  const char *marks = separator == ';' ? "\r\n#" : "\r\n#;";
  gsize kept = strcspn(text, marks);
  while (is_error_cell(text + kept))
    kept += 1 + strcspn(text + kept + 1, marks);
  const char *start = text + strspn(text, " \t");
  const char *words = start + strspn(start, "; \t");
  if (*start == ';' && g_ascii_isalpha(*words))
    kept = 0;
  g_string_append_len(g_string_truncate(line, 0), text, (gssize)kept);
  const char *slashes = strstr(line->str, "//");
  if (slashes != NULL)
    g_string_truncate(line, slashes - line->str);
  if (!g_str_is_ascii(line->str)) {
    g_string_replace(line, NO_BREAK_SPACE, " ", 0);
    g_string_replace(line, MINUS_SIGN, "-", 0);
  }
  text += length;
  return text + (text[0] != '\0') + (text[0] == '\r' && text[1] == '\n');
}

static void take_cell(void *text, size_t length, void *data) {
  Cells *cells = data;
  g_ptr_array_add(cells->cells, GSIZE_TO_POINTER(cells->bytes->len));
  g_string_append_len(cells->bytes, text, (gssize)length + 1);
}

static void split(struct csv_parser *parser, const GString *line, Cells *cells, TrSheetRow *row) {
  g_string_truncate(cells->bytes, 0);
  g_ptr_array_set_size(cells->cells, 0);
  csv_parse(parser, line->str, line->len, take_cell, NULL, cells);
  csv_fini(parser, take_cell, NULL, cells);

  row->cells = (char **)cells->cells->pdata;
  row->n_cells = 0;
  for (guint i = 0, count = 0; i < cells->cells->len; i++) {
    char *cell = cells->bytes->str + GPOINTER_TO_SIZE(row->cells[i]);
    if (*cell != '\0' || (count > 0 && row->separator != ' '))
      row->cells[count++] = cell;
    row->n_cells = *cell != '\0' ? count : row->n_cells;
  }
}

gboolean tr_sheet_read(const char *text, const char *source, TrSheetFunc func, gpointer data,
                       GError **error) {
  TrSheetRow row = {.separator = find_separator(text)};
  row.has_decimal_commas = shows_decimal_commas(text, row.separator);
  struct csv_parser parser;
  csv_init(&parser, CSV_APPEND_NULL);
  csv_set_delim(&parser, row.separator);
  g_autoptr(GString) line = g_string_new(NULL);
  g_autoptr(GString) bytes = g_string_new(NULL);
  g_autoptr(GPtrArray) offsets = g_ptr_array_new();
  gboolean is_read = TRUE;
  while (*text != '\0' && is_read) {
    row.line++;
    text = take_line(text, row.separator, line);
    if (row.separator == ' ')
      g_strdelimit(line->str, "\t", ' ');
    split(&parser, line, &(Cells){bytes, offsets}, &row);
    is_read = row.n_cells == 0 || func(&row, data, error);
  }
  csv_free(&parser);
  if (!is_read)
    g_prefix_error(error, "%s:%u: ", source, row.line);
  return is_read;
}

gboolean tr_sheet_parse(const TrSheetRow *row, char *cell, const TrParam *param, double *number,
                        GError **error) {
  if (row->has_decimal_commas && param->type == TR_PARAM_REAL) {
    const char *point = strchr(cell, '.');
    g_autofree char *excerpt =
        point != NULL && strspn(point + 1, "0123456789") == 3 ? tr_excerpt(cell) : NULL;
    if (excerpt != NULL)
      return tr_refuse(error, _("“%s” is ambiguous in a table with decimal commas"), excerpt);
    g_strdelimit(cell, ",", '.');
  }
  TrValue value;
  if (!tr_param_parse(param, cell, &value, error))
    return FALSE;
  *number = value.number;
  return TRUE;
}
