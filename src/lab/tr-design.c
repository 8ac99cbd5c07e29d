/* Reads a design: a table with a column for each key and a row for each combination. */
#include "core/tr-error.h"
#include "core/tr-number.h"
#include "io/tr-sheet.h"
#include "io/tr-text.h"
#include "lab/tr-factor.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct {
  const TrScenario *scenario;
  TrFactor *factor;
  guint first_column; /* of the keys */
  GError *near_miss;  /* about the first row that might have been the header */
} Reader;

static gboolean is_r_spelling(const char *typed, const char *name) {
  for (; *typed != '\0' && *name != '\0'; typed++, name++)
    if (g_ascii_tolower(*typed) != g_ascii_tolower(*name) &&
        (*typed != '.' || g_ascii_isalnum(*name)))
      return FALSE;
  return *typed == *name;
}

/* R turns the hyphens and spaces in a column's name into dots. */
static char *undo_r_spelling(const TrScenario *scenario, const char *typed) {
  const TrModel *model = tr_scenario_model(scenario);
  for (guint i = 0; i < tr_model_n_sections(model); i++) {
    const TrSection *section = tr_model_section(model, i);
    const TrTable *table = tr_scenario_table(scenario, section->name);
    for (guint j = 0; j < tr_table_n_rows(table) * section->n_params; j++) {
      g_autofree char *name = tr_row_key(tr_table_row(table, j / section->n_params),
                                         section->params[j % section->n_params].key);
      if (is_r_spelling(typed, name))
        return g_steal_pointer(&name);
    }
  }
  return g_strdup(typed);
}

static gboolean find_key(const TrScenario *scenario, const char *cell, TrKey *key, GError **error) {
  const TrModel *model = tr_scenario_model(scenario);
  if (tr_key_parse(model, cell, key, NULL) && tr_scenario_peek(scenario, key) != NULL)
    return TRUE;
  g_autofree char *name =
      strchr(cell, '.') != NULL ? undo_r_spelling(scenario, cell) : g_strdup(cell);
  if (tr_key_parse(model, name, key, error))
    return TRUE;
  g_autofree char *excerpt = tr_excerpt(cell);
  g_prefix_error(error, "“%s”: ", excerpt);
  return FALSE;
}

static gboolean might_be_key(const char *cell) {
  return g_ascii_isalpha(*cell) && strchr(cell, '.') != NULL && strchr(cell, ' ') == NULL;
}

/* Rows above the first that names a key are titles. */
static gboolean take_header(Reader *reader, const TrSheetRow *row, GError **error) {
  TrKey key;
  gboolean is_header = FALSE;
  for (guint i = 0; i < row->n_cells; i++)
    is_header |=
        g_ascii_isalpha(*row->cells[i]) && find_key(reader->scenario, row->cells[i], &key, NULL);
  if (!is_header && reader->near_miss == NULL && might_be_key(row->cells[0])) {
    find_key(reader->scenario, row->cells[0], &key, &reader->near_miss);
    g_prefix_error(&reader->near_miss, "%s:%u: ", reader->factor->source, row->line);
  }
  for (guint i = 0; is_header && i < row->n_cells; i++) {
    if (!find_key(reader->scenario, row->cells[i], &key, error))
      return FALSE;
    tr_factor_add_key(reader->factor, reader->scenario, &key);
  }
  reader->first_column = row->first_column;
  return TRUE;
}

/* Numbers are spelt anew, so that a spreadsheet's way of writing them changes nothing. */
static gboolean take_cell(TrFactor *factor, const TrSheetRow *row, char *cell,
                          const TrVaried *varied, GError **error) {
  if (!tr_param_is_number(varied->key.param))
    return tr_factor_add_value(factor, cell, error);
  double number = NAN;
  if (tr_sheet_parse(row, cell, varied->key.param, &number, error))
    return tr_factor_add_value(factor, TR_NUMBER(number), error);
  g_prefix_error(error, "%s: ", varied->name);
  return FALSE;
}

static gboolean take_values(Reader *reader, const TrSheetRow *row, GError **error) {
  TrFactor *factor = reader->factor;
  guint n_keys = factor->keys->len;
  /* R and pandas put the rows' names first. R's write.table() gives them no column in the header.
   */
  gboolean is_numbered = reader->first_column == 0 && row->separator != ',' &&
                         row->n_cells == n_keys + 1 &&
                         g_str_equal(row->cells[0], TR_NUMBER(factor->lines->len + 1));
  guint first = reader->first_column + is_numbered;
  if (row->first_column + row->n_cells > first + n_keys || row->first_column + 1 < first)
    return tr_refuse(error, row->separator == ','
                                ? _("a cell of this row has no key above it; is a decimal comma "
                                    "without quotes?")
                                : _("a cell of this row has no key above it"));
  if (factor->lines->len == TR_MOST_LEVELS)
    return tr_refuse(error, _("a design has at most %d rows"), TR_MOST_LEVELS);
  g_array_append_val(factor->lines, row->line);
  for (guint i = 0; i < n_keys; i++)
    if (!take_cell(factor, row, tr_sheet_cell(row, first + i),
                   &g_array_index(factor->keys, TrVaried, i), error))
      return FALSE;
  return TRUE;
}

static gboolean take_row(const TrSheetRow *row, gpointer data, GError **error) {
  Reader *reader = data;
  return reader->factor->keys->len == 0 ? take_header(reader, row, error)
                                        : take_values(reader, row, error);
}

TrFactor *tr_factor_read(const TrScenario *scenario, const char *path, GError **error) {
  g_autoptr(TrFactor) factor = tr_factor_new();
  factor->source = g_filename_display_name(path);
  g_autofree char *text = tr_text_read(path, error);
  Reader reader = {scenario, factor};
  gboolean is_read = text != NULL && tr_sheet_read(text, factor->source, TR_SHEET_OF_WORDS,
                                                   take_row, &reader, error);
  g_autoptr(GError) near_miss = reader.near_miss;
  if (!is_read)
    return NULL;
  if (factor->values->len > 0)
    return g_steal_pointer(&factor);
  if (factor->keys->len > 0)
    tr_refuse(error, _("%s: the design has a header, but no rows"), factor->source);
  else if (near_miss != NULL)
    g_propagate_error(error, g_steal_pointer(&near_miss));
  else
    tr_refuse(error, _("%s: no row names keys; a design starts with a header of SECTION.KEY names"),
              factor->source);
  return NULL;
}
