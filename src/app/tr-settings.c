#include "app/tr-settings.h"

#include "config.h"

#include <glib/gi18n-lib.h>

#define RECENT "recent-files"

enum { MOST_RECENT = 10, LARGEST_SIDE = 16384 };

/* A prefix in a home folder is not among the places where GLib looks. */
static gpointer open_settings(gpointer unused) {
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default();
  GSettingsSchemaSource *own =
      g_settings_schema_source_new_from_directory(TROPHIC_SCHEMA_DIR, usual, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : usual;
  g_autoptr(GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup(source, TROPHIC_APP_ID, TRUE) : NULL;
  g_clear_pointer(&own, g_settings_schema_source_unref);
  return schema != NULL ? g_settings_new_full(schema, NULL, NULL) : NULL;
}

GSettings *tr_settings(void) {
  static GOnce once = G_ONCE_INIT;
  return g_once(&once, open_settings, NULL);
}

static void store_size(GtkWindow *window, const char *key) {
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(tr_settings(), key, "(iib)", width, height, gtk_window_is_maximized(window));
}

void tr_settings_keep_size(GtkWindow *window, const char *key) {
  if (tr_settings() == NULL)
    return;
  int width = 0;
  int height = 0;
  gboolean is_maximised = FALSE;
  g_settings_get(tr_settings(), key, "(iib)", &width, &height, &is_maximised);
  gtk_window_set_default_size(window, CLAMP(width, 1, LARGEST_SIDE),
                              CLAMP(height, 1, LARGEST_SIDE));
  if (is_maximised)
    gtk_window_maximize(window);
  g_signal_connect(window, "unmap", G_CALLBACK(store_size), (gpointer)key);
}

void tr_settings_add_recent(const char *path) {
  if (tr_settings() == NULL)
    return;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *uri = g_file_get_uri(file);
  g_auto(GStrv) before = g_settings_get_strv(tr_settings(), RECENT);
  const char *after[MOST_RECENT + 1] = {uri};
  for (guint i = 0, count = 1; before[i] != NULL && count < MOST_RECENT; i++)
    if (!g_str_equal(before[i], uri))
      after[count++] = before[i];
  g_settings_set_strv(tr_settings(), RECENT, after);
}

static void fill_menu(GMenu *menu) {
  g_auto(GStrv) uris = g_settings_get_strv(tr_settings(), RECENT);
  g_autoptr(GMenu) files = g_menu_new();
  for (char **uri = uris; *uri != NULL; uri++) {
    g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
    g_autofree char *name = path != NULL ? g_filename_display_basename(path) : g_strdup(*uri);
    g_autoptr(GString) label = g_string_new(name);
    /* A single one would mark a mnemonic. */
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, g_object_get_data(G_OBJECT(menu), "action"), "s", *uri);
    g_menu_append_item(files, item);
  }
  g_menu_remove_all(menu);
  if (*uris != NULL)
    g_menu_append_submenu(menu, _("Open Recen_t"), G_MENU_MODEL(files));
}

void tr_settings_list_recent(GMenu *menu, const char *action) {
  if (tr_settings() == NULL)
    return;
  g_object_set_data(G_OBJECT(menu), "action", (gpointer)action);
  g_signal_connect_object(tr_settings(), "changed::" RECENT, G_CALLBACK(fill_menu), menu,
                          G_CONNECT_SWAPPED);
  fill_menu(menu);
}
