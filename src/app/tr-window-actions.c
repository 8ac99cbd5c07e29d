/* The commands of a window, and the keys that are too plain to be accelerators. */
#include "app/tr-field.h"
#include "app/tr-help.h"
#include "app/tr-shelf.h"
#include "app/tr-widgets.h"
#include "app/tr-window-private.h"
#include "lab/tr-export.h"
#include "models/tr-models.h"

#include <glib/gi18n-lib.h>

/* Space, period and comma are the run's, except where they type or press something. */
static gboolean press_key(GtkWindow *host, guint key, guint code, GdkModifierType modifiers) {
  GtkWidget *focus = gtk_window_get_focus(host);
  gboolean is_text = GTK_IS_TEXT(focus);
  gboolean is_number =
      is_text && (GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(focus)) ||
                  gtk_text_get_input_purpose(GTK_TEXT(focus)) == GTK_INPUT_PURPOSE_DIGITS);
  gboolean is_pressable =
      focus != NULL && !is_text && !TR_IS_CANVAS(focus) && !GTK_IS_RANGE(focus) &&
      (gtk_window_get_focus_visible(host) || gtk_widget_get_native(focus) != GTK_NATIVE(host));
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_space && (!is_text || is_number) && !is_pressable)
    return gtk_widget_activate_action(GTK_WIDGET(host), "win.run", NULL);
  if ((key == GDK_KEY_period || key == GDK_KEY_comma) && !is_text)
    return gtk_widget_activate_action(GTK_WIDGET(host),
                                      key == GDK_KEY_period ? "win.step" : "win.step-back", NULL);
  return FALSE;
}

static void add_keys(GtkWindow *host) {
  gpointer keys =
      tr_attach(host, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(press_key));
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
}

/* The other windows have the main one's commands. */
static void adopt(TrWindow *window, gpointer other) {
  gtk_window_set_application(other, gtk_window_get_application(GTK_WINDOW(window)));
  gtk_widget_insert_action_group(other, "win", G_ACTION_GROUP(window));
  add_keys(other);
}

static void show_statistics(TrWindow *window, guint unused) {
  if (window->statistics == NULL)
    adopt(window, window->statistics = tr_stats_window_new(window->engine));
  gtk_window_present(GTK_WINDOW(window->statistics));
}

static gboolean bring_canvas_back(TrWindow *window) {
  g_autoptr(GtkWidget) scene = tr_projector_take_scene(window->projector);
  gtk_box_insert_child_after(window->stage, scene, window->absence);
  gtk_widget_hide(window->absence);
  gtk_widget_grab_focus(GTK_WIDGET(window->canvas));
  return TRUE;
}

static void toggle_projector(TrWindow *window, guint unused) {
  if (gtk_widget_get_visible(window->absence)) {
    bring_canvas_back(window);
    return;
  }
  if (window->projector == NULL) {
    adopt(window, window->projector = tr_projector_new(window->engine, window->canvas));
    tr_listen(window->projector, "close-request", G_CALLBACK(bring_canvas_back), window);
  }
  g_autoptr(GtkWidget) scene = g_object_ref(GTK_WIDGET(window->scene));
  gtk_window_set_focus(GTK_WINDOW(window), NULL);
  gtk_box_remove(window->stage, scene);
  gtk_widget_show(window->absence);
  tr_projector_show(window->projector, scene, GTK_WINDOW(window));
}

static void toggle_run(TrEngine *engine) {
  tr_engine_set_running(engine, !tr_engine_is_running(engine));
}

static void keep_run(TrWindow *window, guint unused) {
  tr_engine_keep(window->engine);
  show_statistics(window, 0);
}

static void forget_kept(TrWindow *window, guint number) {
  tr_engine_forget(window->engine, number);
}

static void show_own_rules(TrWindow *window, guint unused) {
  tr_help_show_rules(GTK_WINDOW(window), tr_scenario_model(tr_engine_view(window->engine)->record));
}

/* Each has one of the two functions. */
static const struct {
  const char *name;
  void (*tell_engine)(TrEngine *engine);
  void (*carry_out)(TrWindow *window, guint argument);
  guint argument;
  const char *parameter; /* the type of one that gives the argument */
} commands[] = {
    {"run", toggle_run},
    {"step", tr_engine_step},
    {"step-back", tr_engine_step_back},
    {"reset", tr_engine_reset},
    {"undo", tr_engine_undo},
    {"redo", tr_engine_redo},
    {"statistics", NULL, show_statistics},
    {"help", NULL, show_own_rules},
    {"projector", NULL, toggle_projector},
    {"keep", NULL, keep_run},
    {"forget-kept", NULL, forget_kept, 0, "u"},
    {"open", NULL, tr_window_open},
    {"save", NULL, tr_window_save_scenario, FALSE},
    {"save-in-format", NULL, tr_window_save_scenario, TRUE},
    {"save-kept", NULL, tr_window_save_kept, 0, "u"},
    {"save-world", NULL, tr_window_save_world},
    {"export", NULL, tr_window_export_statistics},
    {"export-kept", NULL, tr_window_export_statistics, 0, "u"},
    {"export-animals", NULL, tr_window_export_replay, TR_REPORT_ANIMALS},
    {"export-events", NULL, tr_window_export_replay, TR_REPORT_EVENTS},
    {"export-summary", NULL, tr_window_export_summary, TR_EXPORT_SUMMARY},
    {"export-groups", NULL, tr_window_export_summary, TR_EXPORT_TALLY},
    {"export-experiment", NULL, tr_window_export_results, TR_RESULTS_RUNS},
    {"export-intervals", NULL, tr_window_export_results, TR_RESULTS_SUMMARY},
    {"export-replicates", NULL, tr_window_export_results, TR_RESULTS_REPLICATES},
    {"save-experiment", NULL, tr_window_export_results, TR_RESULTS_SCENARIO},
    {"open-run", NULL, tr_window_open_run, 0, "u"},
    {"open-field-data", NULL, tr_window_open_field_data},
    {"export-movie", NULL, tr_window_export_replay, TR_EXPORT_MOVIE},
    {"save-picture", NULL, tr_window_save_picture, TR_EXPORT_PICTURE},
    {"copy-picture", NULL, tr_window_copy_picture, TR_EXPORT_PICTURE},
    {"save-charts", NULL, tr_window_save_picture, TR_EXPORT_CHART},
    {"copy-charts", NULL, tr_window_copy_picture, TR_EXPORT_CHART},
};

void tr_window_commit_typing(TrWindow *window) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
  GtkWidget *field = focus != NULL ? gtk_widget_get_ancestor(focus, TR_TYPE_FIELD) : NULL;
  if (field != NULL)
    tr_field_commit(TR_FIELD(field));
}

static void activate(TrWindow *window, GVariant *parameter, GAction *action) {
  tr_window_commit_typing(window);
  gsize i = 0;
  while (!g_str_equal(commands[i].name, g_action_get_name(action)))
    i++;
  if (commands[i].tell_engine != NULL)
    commands[i].tell_engine(window->engine);
  else
    commands[i].carry_out(window, parameter != NULL ? g_variant_get_uint32(parameter)
                                                    : commands[i].argument);
}

static void open_example(GSimpleAction *action, GVariant *name, gpointer window) {
  TrScenario *scenario = tr_shelf_load(g_variant_get_string(name, NULL));
  if (scenario != NULL)
    tr_window_request(window, tr_document_new(scenario), NULL);
}

static void show_rules(GSimpleAction *action, GVariant *name, gpointer window) {
  const TrModel *model = tr_model_find(tr_models, g_variant_get_string(name, NULL), NULL);
  if (model != NULL)
    tr_help_show_rules(window, model);
}

static void open_recent(GSimpleAction *action, GVariant *uri, gpointer window) {
  g_autofree char *path = g_filename_from_uri(g_variant_get_string(uri, NULL), NULL, NULL);
  if (path != NULL)
    tr_window_open_path(window, path);
}

/* Nothing is offered until the first world is built. An edit on its way can be undone too. */
static void offer_commands(TrWindow *window) {
  const TrBenchView *view = tr_engine_view(window->engine);
  const TrModel *model = tr_scenario_model(view->record);
  const struct {
    const char *name;
    gboolean is_possible;
  } conditions[] = {
      {"undo", view->can_undo || tr_engine_has_orders(window->engine)},
      {"redo", view->can_redo},
      {"keep", view->has_begun},
      {"step-back", view->has_begun},
      {"save-in-format", model->format != NULL},
      {"export-animals", model->reports[TR_REPORT_ANIMALS].list != NULL},
      {"export-events", model->reports[TR_REPORT_EVENTS].list != NULL},
      {"export-groups", model->tally != NULL},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    gboolean is_possible = TRUE;
    for (gsize j = 0; j < G_N_ELEMENTS(conditions); j++)
      is_possible &=
          conditions[j].is_possible || !g_str_equal(conditions[j].name, commands[i].name);
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), commands[i].name)),
        is_possible);
  }
}

static void offer_format(TrWindow *window) {
  const TrFormat *format = tr_scenario_model(tr_draft_scenario(window->draft))->format;
  g_autofree char *label = format != NULL ? g_strconcat(_(format->save_label), "…", NULL) : NULL;
  g_menu_remove_all(window->format_menu);
  if (format != NULL)
    g_menu_append(window->format_menu, label, "win.save-in-format");
}

void tr_window_add_actions(TrWindow *window) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(GSimpleAction) action =
        g_simple_action_new(commands[i].name, (const GVariantType *)commands[i].parameter);
    tr_listen(action, "activate", G_CALLBACK(activate), window);
    g_simple_action_set_enabled(action, FALSE);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
  }
  static const GActionEntry openers[] = {{"example", open_example, "s"},
                                         {"open-recent", open_recent, "s"},
                                         {"rules", show_rules, "s"}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), openers, G_N_ELEMENTS(openers), window);
  tr_listen(window->draft, "changed", G_CALLBACK(offer_commands), window);
  tr_listen(window->draft, "replaced", G_CALLBACK(offer_commands), window);
  tr_listen(window->draft, "replaced", G_CALLBACK(offer_format), window);
  tr_help_list_rules(window->rules_menu, "win.rules");
  add_keys(GTK_WINDOW(window));
}
