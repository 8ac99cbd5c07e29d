#include "app/tr-application.h"

#include "app/tr-settings.h"
#include "app/tr-window.h"
#include "config.h"

#include <glib/gi18n-lib.h>

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer application) {
  adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                        "Trophic", "application-icon", TROPHIC_APP_ID, "version", TROPHIC_VERSION,
                        "comments", _("A laboratory for predators, prey and food"), "license-type",
                        GTK_LICENSE_MIT_X11, NULL);
}

/* Each window gets to ask about its work. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer application) {
  g_autolist(GObject) windows = g_list_copy_deep(gtk_application_get_windows(application),
                                                 (GCopyFunc)(GCallback)g_object_ref, NULL);
  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close(link->data);
}

static void change_style(GSimpleAction *action, GVariant *value, gpointer application) {
  const char *name = g_variant_get_string(value, NULL);
  AdwColorScheme forced =
      g_str_equal(name, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT;
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), g_str_equal(name, "system")
                                                                          ? ADW_COLOR_SCHEME_DEFAULT
                                                                          : forced);
  g_simple_action_set_state(action, value);
  if (tr_settings() != NULL)
    g_settings_set_value(tr_settings(), "style", value);
}

static void start_up(GtkApplication *application) {
  static const GActionEntry actions[] = {
      {"about", show_about},
      {"quit", quit},
      {"style", NULL, "s", "'system'", change_style},
  };
  static const char *const accelerators[][2] = {
      {"win.reset", "<Control>r"},
      {"win.open", "<Control>o"},
      {"win.save", "<Control>s"},
      {"win.export", "<Control>e"},
      {"win.statistics", "<Control>t"},
      {"window.close", "<Control>w"},
      {"app.quit", "<Control>q"},
      {"win.undo", "<Control>z"},
      {"win.redo", "<Control><Shift>z"},
      {"win.save-world", "<Control><Shift>s"},
      {"win.keep", "<Control>k"},
      {"win.save-picture", "<Control><Shift>p"},
      {"win.copy-picture", "<Control><Shift>c"},
      {"win.projector", "F5"},
      {"win.help", "F1"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  gtk_window_set_default_icon_name(TROPHIC_APP_ID);
  g_autoptr(GVariant) style =
      tr_settings() != NULL ? g_settings_get_user_value(tr_settings(), "style") : NULL;
  if (style != NULL)
    g_action_group_change_action_state(G_ACTION_GROUP(application), "style", style);
  for (gsize i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(application, accelerators[i][0],
                                          (const char *[]){accelerators[i][1], NULL});
}

static void activate(GtkApplication *application) {
  tr_window_new(application, NULL);
}

static void open_files(GtkApplication *application, GFile **files, int count) {
  for (int i = 0; i < count; i++) {
    g_autofree char *name = g_file_get_parse_name(files[i]);
    tr_window_new(application, g_file_is_native(files[i]) ? g_file_peek_path(files[i]) : name);
  }
}

static int handle_options(GApplication *application, GVariantDict *options) {
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("trophic %s\n", TROPHIC_VERSION);
  return 0;
}

GtkApplication *tr_application_new(void) {
  /* The canvas is painted by cairo in any case, and where OpenGL is only emulated, as in virtual
   * machines and remote desktops, GTK's default renderer manages a few frames a second. */
  g_setenv("GSK_RENDERER", "cairo", FALSE);
  g_set_application_name("Trophic");
  GApplication *application =
      G_APPLICATION(adw_application_new(TROPHIC_APP_ID, G_APPLICATION_HANDLES_OPEN));
  g_application_set_option_context_parameter_string(application, _("[FILE]"));
  g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                _("Show the version"), NULL);
  g_signal_connect(application, "handle-local-options", G_CALLBACK(handle_options), NULL);
  g_signal_connect(application, "startup", G_CALLBACK(start_up), NULL);
  g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
  g_signal_connect(application, "open", G_CALLBACK(open_files), NULL);
  return GTK_APPLICATION(application);
}
