#include "app/tr-help.h"

#include "models/tr-models.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

static char *title_for(const TrModel *model) {
  return g_strdup_printf(_("Rules: %s"), _(model->label));
}

void tr_help_list_rules(GMenu *menu, const char *action) {
  for (const TrModel *const *model = tr_models; *model != NULL; model++) {
    g_autofree char *title = title_for(*model);
    g_autoptr(GMenuItem) item = g_menu_item_new(title, NULL);
    g_menu_item_set_action_and_target(item, action, "s", (*model)->name);
    if ((*model)->rules != NULL)
      g_menu_append_item(menu, item);
  }
}

void tr_help_show_rules(GtkWindow *parent, const TrModel *model) {
  GtkWidget *group = adw_preferences_group_new();
  for (guint i = 0; model->rules != NULL && model->rules[i] != NULL; i++) {
    g_autofree char *number = g_strdup_printf("%u", i + 1);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(model->rules[i]), NULL);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), gtk_label_new(number));
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
  }
  GtkWidget *page = adw_preferences_page_new();
  adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), ADW_PREFERENCES_GROUP(group));
  g_autofree char *title = title_for(model);
  GtkWidget *window =
      g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", title, "transient-for", parent, "modal",
                   FALSE, "destroy-with-parent", TRUE, "search-enabled", FALSE, NULL);
  adw_preferences_window_add(ADW_PREFERENCES_WINDOW(window), ADW_PREFERENCES_PAGE(page));
  gtk_window_present(GTK_WINDOW(window));
}
