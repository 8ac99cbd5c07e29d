#include "app/tr-shelf.h"

#include "app/tr-widgets.h"
#include "io/tr-scenario-file.h"
#include "models/tr-models.h"

#include <glib/gi18n-lib.h>

#define SHELF TR_RESOURCES "scenarios/"

TrScenario *tr_shelf_load(const char *name) {
  const TrModel *model = tr_model_find(tr_models, name, NULL);
  if (model != NULL)
    return tr_scenario_new_built_in(model);
  g_autofree char *path = g_strconcat(SHELF, name, NULL);
  g_autoptr(GBytes) text = g_resources_lookup_data(path, 0, NULL);
  return text != NULL ? tr_scenario_parse(tr_models, NULL, g_bytes_get_data(text, NULL), name, NULL)
                      : NULL;
}

const char *tr_shelf_translate(const char *text) {
  if (*text == '\0' || _(text) == text)
    return text;
  g_autofree char *line = g_strconcat(" = ", text, "\n", NULL);
  g_auto(GStrv) names = g_resources_enumerate_children(SHELF, 0, NULL);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_strconcat(SHELF, *name, NULL);
    g_autoptr(GBytes) example = g_resources_lookup_data(path, 0, NULL);
    const char *found = strstr(g_bytes_get_data(example, NULL), line);
    if (found != NULL)
      return _(text);
  }
  return text;
}

static void add_item(GMenu *menu, const char *label, const char *action, const char *name) {
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
  g_menu_item_set_action_and_target(item, action, "s", name);
  g_menu_append_item(menu, item);
}

static int compare_names(gconstpointer a, gconstpointer b, gpointer data) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GMenuModel *tr_shelf_menu(const TrModel *model, const char *action) {
  GMenu *menu = g_menu_new();
  add_item(menu, _("The default world"), action, model->name);
  g_auto(GStrv) names = g_resources_enumerate_children(SHELF, 0, NULL);
  g_qsort_with_data(names, (int)g_strv_length(names), sizeof *names, compare_names, NULL);
  for (char **name = names; *name != NULL; name++) {
    g_autoptr(TrScenario) example = tr_shelf_load(*name);
    if (example == NULL || tr_scenario_model(example) != model)
      continue;
    g_autofree char *title = tr_scenario_text(example, "scenario.title");
    add_item(menu, tr_shelf_translate(title), action, *name);
  }
  return G_MENU_MODEL(menu);
}
