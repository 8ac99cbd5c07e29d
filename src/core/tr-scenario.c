#include "core/tr-scenario.h"

#include "core/tr-error.h"
#include "core/tr-number.h"

#include <glib/gi18n-lib.h>
#include <math.h>

struct TrScenario {
  const TrModel *model;
  char *source;
  TrTable *tables[];
};

static TrScenario *allocate(const TrModel *model) {
  TrScenario *scenario =
      g_malloc0(sizeof(TrScenario) + tr_model_n_sections(model) * sizeof(gpointer));
  scenario->model = model;
  return scenario;
}

TrScenario *tr_scenario_new(const TrModel *model) {
  TrScenario *scenario = allocate(model);
  for (guint i = 0; i < tr_model_n_sections(model); i++) {
    const TrSection *section = tr_model_section(model, i);
    scenario->tables[i] = tr_table_new(section);
    if (!section->is_list)
      tr_table_add(scenario->tables[i], "");
  }
  return scenario;
}

TrScenario *tr_scenario_copy(const TrScenario *scenario) {
  TrScenario *copy = allocate(scenario->model);
  copy->source = g_strdup(scenario->source);
  for (guint i = 0; i < tr_model_n_sections(scenario->model); i++)
    copy->tables[i] = tr_table_ref(scenario->tables[i]);
  return copy;
}

void tr_scenario_free(TrScenario *scenario) {
  for (guint i = 0; i < tr_model_n_sections(scenario->model); i++)
    tr_table_unref(scenario->tables[i]);
  g_free(scenario->source);
  g_free(scenario);
}

const TrModel *tr_scenario_model(const TrScenario *scenario) {
  return scenario->model;
}

void tr_scenario_set_source(TrScenario *scenario, const char *source) {
  g_free(scenario->source);
  scenario->source = g_strdup(source);
}

const TrTable *tr_scenario_table(const TrScenario *scenario, const char *section) {
  for (guint i = 0; i < tr_model_n_sections(scenario->model); i++)
    if (g_str_equal(tr_model_section(scenario->model, i)->name, section))
      return scenario->tables[i];
  g_error("%s has no section %s", scenario->model->name, section);
}

const TrValue *tr_scenario_peek(const TrScenario *scenario, const TrKey *key) {
  const TrRow *row = tr_table_find(scenario->tables[key->section], key->row);
  return row != NULL ? &row->values[key->field] : NULL;
}

static const TrValue *existing_value(const TrScenario *scenario, const char *text, TrKey *key) {
  const TrValue *value =
      tr_key_parse(scenario->model, text, key, NULL) ? tr_scenario_peek(scenario, key) : NULL;
  if (value == NULL)
    g_error("the scenario has no key %s", text);
  return value;
}

double tr_scenario_number(const TrScenario *scenario, const char *key) {
  TrKey parsed;
  return existing_value(scenario, key, &parsed)->number;
}

char *tr_scenario_text(const TrScenario *scenario, const char *key) {
  TrKey parsed;
  const TrValue *value = existing_value(scenario, key, &parsed);
  return tr_param_format(parsed.param, value);
}

TrRow *tr_scenario_edit_row(TrScenario *scenario, const TrKey *key) {
  TrTable *table = tr_table_unshare(scenario->tables[key->section]);
  scenario->tables[key->section] = table;
  TrRow *row = tr_table_find(table, key->row);
  return row != NULL ? row : tr_table_add(table, key->row);
}

gboolean tr_scenario_store(TrScenario *scenario, const TrKey *key, const char *text, guint line,
                           GError **error) {
  TrValue value;
  if (!tr_param_parse(key->param, text, &value, error))
    return FALSE;
  TrValue *stored = &tr_scenario_edit_row(scenario, key)->values[key->field];
  g_free(stored->text);
  *stored = value;
  stored->line = line;
  return TRUE;
}

gboolean tr_scenario_set(TrScenario *scenario, const char *key, const char *text, GError **error) {
  TrKey parsed;
  if (tr_key_parse(scenario->model, key, &parsed, error) &&
      tr_scenario_store(scenario, &parsed, text, 0, error))
    return TRUE;
  g_autofree char *excerpt = tr_excerpt(key);
  g_prefix_error(error, "%s: ", excerpt);
  return FALSE;
}

void tr_scenario_set_number(TrScenario *scenario, const char *key, double number) {
  char text[TR_NUMBER_SIZE];
  tr_number_format(number, text);
  if (!tr_scenario_set(scenario, key, text, NULL))
    g_error("%s cannot be %s", key, text);
}

gboolean tr_scenario_assign(TrScenario *scenario, const char *assignment, GError **error) {
  g_autofree char *key = NULL;
  g_autofree char *value = NULL;
  return tr_key_split_assignment(assignment, &key, &value, error) &&
         tr_scenario_set(scenario, key, value, error);
}

static TrRow *edit_row_at(TrScenario *scenario, const char *row_key, TrKey *key) {
  if (!tr_key_parse_row(scenario->model, row_key, key, NULL))
    g_error("%s is not a row", row_key);
  return tr_scenario_edit_row(scenario, key);
}

char *tr_scenario_add_row(TrScenario *scenario, const char *list) {
  const TrTable *table = tr_scenario_table(scenario, list);
  char name[TR_NUMBER_SIZE];
  guint number = tr_table_n_rows(table);
  do
    tr_number_format(++number, name);
  while (tr_table_find(table, name) != NULL);

  char *row_key = g_strjoin(".", list, name, NULL);
  TrKey key;
  edit_row_at(scenario, row_key, &key);
  return row_key;
}

void tr_scenario_remove_row(TrScenario *scenario, const char *row_key) {
  TrKey key;
  TrRow *row = edit_row_at(scenario, row_key, &key);
  tr_table_remove(scenario->tables[key.section], row);
}

gboolean tr_scenario_rename_row(TrScenario *scenario, const char *row_key, const char *name,
                                GError **error) {
  TrKey key;
  TrRow *row = edit_row_at(scenario, row_key, &key);
  g_autofree char *renamed = g_strjoin(".", row->section->name, name, NULL);
  if (!tr_key_parse_row(scenario->model, renamed, &key, error))
    return FALSE;
  const TrRow *namesake = tr_table_find(scenario->tables[key.section], key.row);
  if (namesake != NULL && namesake != row)
    return tr_refuse(error, _("another row is named “%s”"), namesake->name);
  tr_table_rename(scenario->tables[key.section], row, key.row);
  return TRUE;
}

/* Lists are left out: they may have more rows than there are colours. */
char *tr_scenario_colour_rival(const TrScenario *scenario, const char *key) {
  TrKey parsed;
  const TrValue *own = existing_value(scenario, key, &parsed);
  for (guint i = 0; i < tr_model_n_sections(scenario->model); i++) {
    const TrSection *section = tr_model_section(scenario->model, i);
    for (guint j = 0; j < section->n_params && !section->is_list; j++) {
      const TrRow *row = tr_table_row(scenario->tables[i], 0);
      if (section->params[j].type == TR_PARAM_COLOUR && &row->values[j] != own &&
          row->values[j].number == own->number)
        return tr_row_key(row, section->params[j].key);
    }
  }
  return NULL;
}

static gboolean validate_value(const TrScenario *scenario, const TrRow *row, guint field,
                               GError **error) {
  const TrParam *param = &row->section->params[field];
  if (isnan(row->values[field].number) && !(param->flags & TR_PARAM_OPTIONAL)) {
    g_autofree char *key = tr_row_key(row, param->key);
    g_autofree char *allowed = tr_param_allowed(param);
    return tr_scenario_refuse(scenario, error, key, _("the value is missing; allowed: %s"),
                              allowed);
  }
  if (param->type != TR_PARAM_COLOUR || row->section->is_list)
    return TRUE;

  g_autofree char *key = tr_row_key(row, param->key);
  g_autofree char *rival = tr_scenario_colour_rival(scenario, key);
  if (rival == NULL)
    return TRUE;
  g_autofree char *both = g_strjoin("\n", rival, key, NULL);
  g_autofree char *colour = tr_scenario_text(scenario, key);
  g_autofree char *allowed = tr_param_allowed(param);
  return tr_scenario_refuse(scenario, error, both,
                            _("%s and %s are both %s, but each kind needs its own colour from: %s"),
                            key, rival, colour, allowed);
}

gboolean tr_scenario_validate(const TrScenario *scenario, GError **error) {
  for (guint i = 0; i < tr_model_n_sections(scenario->model); i++)
    for (guint j = 0; j < tr_table_n_rows(scenario->tables[i]); j++) {
      const TrRow *row = tr_table_row(scenario->tables[i], j);
      for (guint field = 0; field < row->section->n_params; field++)
        if (!validate_value(scenario, row, field, error))
          return FALSE;
    }
  return scenario->model->validate(scenario, error);
}

static guint line_of(const TrScenario *scenario, const char *text) {
  TrKey key;
  const TrValue *value = existing_value(scenario, text, &key);
  return isnan(value->number) ? tr_table_find(scenario->tables[key.section], key.row)->line
                              : value->line;
}

gboolean tr_scenario_refuse(const TrScenario *scenario, GError **error, const char *keys,
                            const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *reason = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_auto(GStrv) faulty = g_strsplit(keys, "\n", -1);
  for (char **key = faulty; *key != NULL && scenario->source != NULL; key++) {
    guint line = line_of(scenario, *key);
    if (line > 0)
      return tr_refuse(error, "%s:%u: %s: %s", scenario->source, line, *key, reason);
  }
  return tr_refuse(error, "%s: %s", faulty[0], reason);
}
