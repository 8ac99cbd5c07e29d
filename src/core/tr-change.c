#include "core/tr-change.h"

#include "core/tr-error.h"

#include <glib/gi18n-lib.h>
#include <math.h>

const char *tr_verb_name(TrVerb verb) {
  return verb == TR_VERB_RENAME ? "rename" : tr_section_change.params[1 + verb].key;
}

void tr_changes_add(GStrvBuilder *changes, TrVerb verb, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *change = g_strconcat(tr_verb_name(verb), "=", text, NULL);
  g_strv_builder_add(changes, change);
}

void tr_change_free(TrChange *change) {
  g_clear_pointer(&change->row, tr_row_unref);
  g_free(change->text);
  g_free(change);
}

static const TrSection *section_of(const TrScenario *scenario, const TrChange *change) {
  return tr_model_section(tr_scenario_model(scenario), change->key.section);
}

static const TrRow *row_of(const TrScenario *scenario, const TrChange *change) {
  return tr_table_find(tr_scenario_table(scenario, section_of(scenario, change)->name),
                       change->key.row);
}

static gboolean take_field(TrRow *row, const char *name, const char *text, GError **error) {
  guint field = 0;
  TrValue value;
  g_autofree char *excerpt = tr_excerpt(name);
  if (!tr_section_find_field(row->section, name, &field, error) ||
      (row->values[field].line > 0 && !tr_refuse(error, _("this is given twice"))) ||
      !tr_param_parse(&row->section->params[field], text, &value, error)) {
    g_prefix_error(error, "%s: ", excerpt);
    return FALSE;
  }
  g_free(row->values[field].text);
  row->values[field] = value;
  row->values[field].line = 1;
  return TRUE;
}

/* No name or value has a “=” in it, so the word before each is a field's. Returns what comes before
 * the first. */
static char *take_fields(TrRow *row, const char *text, GError **error) {
  g_auto(GStrv) pieces = g_strsplit(*text != '\0' ? text : " ", "=", -1);
  for (guint i = g_strv_length(pieces) - 1; i > 0; i--) {
    char *space = strrchr(g_strchomp(g_strdelimit(pieces[i - 1], "\t", ' ')), ' ');
    char *name = space != NULL ? space + 1 : pieces[i - 1];
    if (row != NULL && !take_field(row, name, g_strstrip(pieces[i]), error))
      return NULL;
    *name = '\0';
  }
  for (guint i = 0; row != NULL && i < row->section->n_params; i++) {
    const TrParam *param = &row->section->params[i];
    row->values[i].line = 0;
    if (isnan(row->values[i].number) && !(param->flags & TR_PARAM_OPTIONAL)) {
      tr_refuse(error, _("%s is missing, as in “%s=1”"), param->key, param->key);
      return NULL;
    }
  }
  return g_strdup(g_strstrip(pieces[0]));
}

static gboolean find_row(const TrScenario *scenario, TrChange *change, const char *name,
                         GError **error) {
  if (!tr_key_parse_row(tr_scenario_model(scenario), name, &change->key, error))
    return FALSE;
  const TrSection *section = section_of(scenario, change);
  if (!section->is_list)
    return tr_refuse(error, _("%s is not a list"), section->name);
  if ((row_of(scenario, change) == NULL) == (change->verb == TR_VERB_PLACE))
    return TRUE;
  return tr_refuse(
      error, change->verb == TR_VERB_PLACE ? _("there is already a %s.%s") : _("there is no %s.%s"),
      section->name, change->key.row);
}

static gboolean read_set(const TrScenario *scenario, TrChange *change, const char *text,
                         GError **error) {
  g_autofree char *name = NULL;
  if (!tr_key_split_assignment(text, &name, &change->text, error))
    return FALSE;
  if (change->verb == TR_VERB_RENAME)
    return find_row(scenario, change, name, error);
  if (tr_key_parse(tr_scenario_model(scenario), name, &change->key, error))
    return row_of(scenario, change) != NULL ||
           tr_refuse(error, _("there is no %s.%s"), section_of(scenario, change)->name,
                     change->key.row);
  g_autofree char *excerpt = tr_excerpt(name);
  g_prefix_error(error, "%s: ", excerpt);
  return FALSE;
}

static gboolean read_place(const TrScenario *scenario, TrChange *change, const char *text,
                           GError **error) {
  g_autofree char *name = take_fields(NULL, text, NULL);
  if (!find_row(scenario, change, name, error))
    return FALSE;
  change->row = tr_row_new(section_of(scenario, change));
  g_autofree char *again = take_fields(change->row, text, error);
  return again != NULL;
}

static gboolean read_deed(const TrScenario *scenario, TrChange *change, const char *text,
                          GError **error) {
  const TrModel *model = tr_scenario_model(scenario);
  const TrSection *deed = model->deeds[change->verb - TR_VERB_MOVE];
  if (deed == NULL)
    return tr_refuse(error, _("the model %s has no change “%s”"), model->name,
                     tr_verb_name(change->verb));
  change->row = tr_row_new(deed);
  g_autofree char *stray = take_fields(change->row, text, error);
  g_autofree char *excerpt = stray != NULL ? tr_excerpt(stray) : NULL;
  if (stray != NULL && *stray != '\0')
    return tr_refuse(error, _("“%s” is not of the form KEY=VALUE"), excerpt);
  return stray != NULL && (model->validate_deed == NULL ||
                           model->validate_deed(scenario, change->verb, change->row, error));
}

TrChange *tr_change_new(const TrScenario *scenario, const char *text, GError **error) {
  g_autoptr(TrChange) change = g_new0(TrChange, 1);
  const char *rest = strchr(text, '=') + 1;
  while (strncmp(text, tr_verb_name(change->verb), rest - 1 - text) != 0)
    change->verb++;
  gboolean is_read = FALSE;
  if (tr_change_is_deed(change))
    is_read = read_deed(scenario, change, rest, error);
  else if (change->verb == TR_VERB_PLACE)
    is_read = read_place(scenario, change, rest, error);
  else if (change->verb == TR_VERB_REMOVE)
    is_read = find_row(scenario, change, rest, error);
  else
    is_read = read_set(scenario, change, rest, error);
  return is_read ? g_steal_pointer(&change) : NULL;
}

gboolean tr_change_is_live(const TrScenario *scenario, const TrChange *change) {
  switch (change->verb) {
  case TR_VERB_SET:
    return (change->key.param->flags & TR_PARAM_LIVE) != 0;
  case TR_VERB_PLACE:
    return section_of(scenario, change)->liveness >= TR_LIST_GROWS;
  case TR_VERB_REMOVE:
    return section_of(scenario, change)->liveness == TR_LIST_LIVE;
  default:
    return tr_change_is_deed(change);
  }
}

static void place(const TrChange *change, TrScenario *scenario) {
  TrRow *row = tr_scenario_edit_row(scenario, &change->key);
  for (guint i = 0; i < row->section->n_params; i++) {
    g_free(row->values[i].text);
    row->values[i] = change->row->values[i];
    row->values[i].text = g_strdup(row->values[i].text);
  }
}

gboolean tr_change_make(TrChange *change, TrScenario *scenario, GError **error) {
  if (tr_change_is_deed(change))
    return TRUE;
  if (change->verb == TR_VERB_RENAME)
    return tr_scenario_rename_row(scenario, &change->key, change->text, error);
  if (change->verb == TR_VERB_PLACE)
    place(change, scenario);
  if (change->verb == TR_VERB_SET &&
      !tr_scenario_store(scenario, &change->key, change->text, 0, error)) {
    g_autofree char *key = tr_row_key(row_of(scenario, change), change->key.param->key);
    g_prefix_error(error, "%s: ", key);
    return FALSE;
  }
  g_clear_pointer(&change->row, tr_row_unref);
  change->row = tr_row_ref(row_of(scenario, change));
  if (change->verb == TR_VERB_REMOVE)
    tr_scenario_remove_row(scenario, &change->key);
  return TRUE;
}

gboolean tr_change_apply(TrScenario *scenario, const char *text, GError **error) {
  g_autoptr(TrChange) change = tr_change_new(scenario, text, error);
  return change != NULL && tr_change_make(change, scenario, error);
}
