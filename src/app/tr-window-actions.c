/* The commands of a window, and the keys that are too plain to be accelerators. */
#include "app/tr-field.h"
#include "app/tr-shelf.h"
#include "app/tr-stats-window.h"
#include "app/tr-widgets.h"
#include "app/tr-window-private.h"

static void toggle_run(TrWindow *window) {
  tr_engine_set_running(window->engine, !tr_engine_is_running(window->engine));
}

static void step(TrWindow *window) {
  tr_engine_step(window->engine);
}

static void reset(TrWindow *window) {
  tr_draft_reset(window->draft);
}

/* Space and period are the run's, except where they type or press something. */
static gboolean press_key(GtkWindow *host, guint key, guint code, GdkModifierType modifiers) {
  GtkWidget *focus = gtk_window_get_focus(host);
  gboolean is_text = GTK_IS_TEXT(focus);
  gboolean is_number = is_text && GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(focus));
  gboolean is_pressable =
      focus != NULL && !is_text && !TR_IS_CANVAS(focus) && !GTK_IS_RANGE(focus) &&
      (gtk_window_get_focus_visible(host) || gtk_widget_get_native(focus) != GTK_NATIVE(host));
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_space && (!is_text || is_number) && !is_pressable)
    return gtk_widget_activate_action(GTK_WIDGET(host), "win.run", NULL);
  if (key == GDK_KEY_period && !is_text)
    return gtk_widget_activate_action(GTK_WIDGET(host), "win.step", NULL);
  return FALSE;
}

static void add_keys(GtkWindow *host) {
  gpointer keys =
      tr_attach(host, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(press_key));
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
}

static void show_statistics(TrWindow *window) {
  if (window->statistics == NULL) {
    window->statistics = tr_stats_window_new(window->engine);
    gtk_window_set_application(window->statistics, gtk_window_get_application(GTK_WINDOW(window)));
    gtk_widget_insert_action_group(GTK_WIDGET(window->statistics), "win", G_ACTION_GROUP(window));
    add_keys(window->statistics);
  }
  gtk_window_present(window->statistics);
}

static const struct {
  const char *name;
  void (*carry_out)(TrWindow *window);
} commands[] = {
    {"run", toggle_run},
    {"step", step},
    {"reset", reset},
    {"statistics", show_statistics},
    {"open", tr_window_choose_and_open},
    {"save", tr_window_choose_and_save},
    {"export", tr_window_choose_and_export},
};

/* A value that has been typed counts, though the user has not pressed Enter. */
static void commit_typing(TrWindow *window) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
  GtkWidget *field = focus != NULL ? gtk_widget_get_ancestor(focus, TR_TYPE_FIELD) : NULL;
  if (field != NULL)
    tr_field_commit(TR_FIELD(field));
}

static void activate(TrWindow *window, GVariant *parameter, GAction *action) {
  commit_typing(window);
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(commands[i].name, g_action_get_name(action)))
      commands[i].carry_out(window);
}

static void open_example(GSimpleAction *action, GVariant *name, gpointer window) {
  TrScenario *scenario = tr_shelf_load(g_variant_get_string(name, NULL));
  if (scenario != NULL)
    tr_window_open_scenario(window, scenario, NULL);
}

static void enable(GSimpleAction *action) {
  g_simple_action_set_enabled(action, TRUE);
}

void tr_window_add_actions(TrWindow *window) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
    tr_listen(action, "activate", G_CALLBACK(activate), window);
    /* There is nothing to act on until the first world is built. */
    g_simple_action_set_enabled(action, FALSE);
    tr_listen(window->draft, "replaced", G_CALLBACK(enable), action);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
  }
  g_action_map_add_action_entries(G_ACTION_MAP(window),
                                  &(GActionEntry){"example", open_example, "s"}, 1, window);
  add_keys(GTK_WINDOW(window));
}
