#include "core/tr-key.h"

#include "core/tr-error.h"

#include <glib/gi18n-lib.h>

/* Keys are in British English with hyphens; people also type “color” and “group_radius”. */
static gboolean spells(const char *typed, const char *name) {
  if (g_ascii_strcasecmp(typed, "color") == 0)
    typed = "colour";
  if (g_ascii_strcasecmp(typed, "defense") == 0)
    typed = "defence";
  for (; *typed != '\0'; typed++, name++)
    if ((*typed == '_' ? '-' : g_ascii_tolower(*typed)) != *name)
      return FALSE;
  return *name == '\0';
}

static gboolean take_row_name(TrKey *key, const char *name, GError **error) {
  if (!tr_name_check(name, error))
    return FALSE;
  g_strlcpy(key->row, name, sizeof key->row);
  return TRUE;
}

static gboolean refuse_section(const TrModel *model, const char *name, GError **error) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (guint i = 0; i < tr_model_n_sections(model); i++)
    g_ptr_array_add(names, (gpointer)tr_model_section(model, i)->name);
  g_autofree char *excerpt = tr_excerpt(name);
  tr_refuse(error, _("the model %s has no section “%s”"), model->name, excerpt);
  tr_error_suggest(error, name, names);
  return FALSE;
}

gboolean tr_key_parse_row(const TrModel *model, const char *text, TrKey *key, GError **error) {
  g_autofree char *head = g_strdup(text);
  char *dot = strchr(head, '.');
  const char *name = "";
  if (dot != NULL) {
    *dot = '\0';
    name = g_strstrip(dot + 1);
  }
  g_strstrip(head);

  key->param = NULL;
  for (key->section = 0; key->section < tr_model_n_sections(model); key->section++) {
    const TrSection *section = tr_model_section(model, key->section);
    if (!spells(head, section->name))
      continue;
    if (section->is_list && *name == '\0')
      return tr_refuse(error, _("a row of this list needs a name, as in %s.NAME"), section->name);
    if (!section->is_list && dot != NULL)
      return tr_refuse(error, _("%s is not a list, so it takes no name"), section->name);
    return take_row_name(key, name, error);
  }
  return refuse_section(model, head, error);
}

gboolean tr_section_find_field(const TrSection *section, const char *name, guint *field,
                               GError **error) {
  for (*field = 0; *field < section->n_params; ++*field)
    if (spells(name, section->params[*field].key))
      return TRUE;

  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (guint i = 0; i < section->n_params; i++)
    g_ptr_array_add(names, (gpointer)section->params[i].key);
  if (section == &tr_section_scenario)
    g_ptr_array_add(names, (gpointer) "model");
  tr_refuse(error, _("there is no such key"));
  tr_error_suggest(error, name, names);
  return FALSE;
}

gboolean tr_key_select(const TrModel *model, TrKey *key, const char *field, GError **error) {
  const TrSection *section = tr_model_section(model, key->section);
  if (!tr_section_find_field(section, field, &key->field, error))
    return FALSE;
  key->param = &section->params[key->field];
  return TRUE;
}

gboolean tr_key_parse(const TrModel *model, const char *text, TrKey *key, GError **error) {
  const char *dot = strrchr(text, '.');
  if (dot == NULL)
    return tr_refuse(error, _("a key is written SECTION.KEY, as in scenario.seed"));
  g_autofree char *row = g_strndup(text, dot - text);
  return tr_key_parse_row(model, row, key, error) && tr_key_select(model, key, dot + 1, error);
}

gboolean tr_key_split_assignment(const char *text, char **key, char **value, GError **error) {
  const char *equals = strchr(text, '=');
  if (equals == NULL) {
    g_autofree char *excerpt = tr_excerpt(text);
    return tr_refuse(error, _("“%s” is not of the form KEY=VALUE"), excerpt);
  }
  *key = g_strstrip(g_strndup(text, equals - text));
  *value = g_strstrip(g_strdup(equals + 1));
  return TRUE;
}
