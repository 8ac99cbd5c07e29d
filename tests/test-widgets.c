/* The windows from the inside: every example opens, and closing frees everything. */
#include "app/tr-application.h"
#include "app/tr-canvas-private.h"
#include "app/tr-window-private.h"
#include "io/tr-scenario-file.h"
#include "models/tr-models.h"
#include "support/scene.h"

static void set_flag(gpointer flag) {
  *(gboolean *)flag = TRUE;
}

/* Lets the engine finish its orders, and the windows draw the result. */
static void settle(TrWindow *window) {
  while (tr_engine_has_orders(window->engine))
    g_main_context_iteration(NULL, TRUE);
  gboolean is_over = FALSE;
  g_timeout_add_once(150, set_flag, &is_over);
  while (!is_over)
    g_main_context_iteration(NULL, TRUE);
}

static void activate(TrWindow *window, const char *action, const char *target) {
  g_action_group_activate_action(G_ACTION_GROUP(window), action,
                                 target != NULL ? g_variant_new_string(target) : NULL);
  settle(window);
}

static void test_examples_and_closing(gconstpointer application) {
  TrWindow *window = tr_window_new((GtkApplication *)application, NULL);
  settle(window);
  activate(window, "statistics", NULL);
  g_autoptr(GDir) folder = g_dir_open(SOURCE_DIR "/data/scenarios", 0, NULL);
  for (const char *name = NULL; (name = g_dir_read_name(folder)) != NULL;) {
    activate(window, "example", name);
    g_autofree char *title =
        tr_scenario_text(tr_engine_view(window->engine)->record, "scenario.title");
    g_assert_cmpstr(title, !=, "");
    g_assert_cmpstr(adw_window_title_get_subtitle(window->title), ==, title);
    activate(window, "step", NULL);
    tr_canvas_zoom(window->canvas, 8);
    activate(window, "reset", NULL);
  }
  activate(window, "projector", NULL);
  activate(window, "run", NULL);
  activate(window, "keep", NULL);

  gpointer objects[] = {window,         window->statistics, window->projector,
                        window->canvas, window->draft,      window->engine};
  GWeakRef watched[G_N_ELEMENTS(objects)];
  for (gsize i = 0; i < G_N_ELEMENTS(objects); i++)
    g_weak_ref_init(&watched[i], objects[i]);
  gtk_window_destroy(GTK_WINDOW(window));
  gboolean is_too_late = FALSE;
  guint timeout = g_timeout_add_once(60000, set_flag, &is_too_late);
  for (gsize i = 0; i < G_N_ELEMENTS(objects); i++) {
    for (GObject *alive = NULL; (alive = g_weak_ref_get(&watched[i])) != NULL;) {
      if (is_too_late)
        g_error("a %s is still alive", G_OBJECT_TYPE_NAME(alive));
      g_object_unref(alive);
      g_main_context_iteration(NULL, FALSE);
    }
    g_weak_ref_clear(&watched[i]);
  }
  g_source_remove(timeout);
}

static void use_a_tool(TrWindow *window, GRand *rand) {
  const TrScenario *now = tr_engine_view(window->engine)->now;
  g_autoptr(GArray) tools = g_array_new(FALSE, FALSE, sizeof(TrTool));
  tr_scenario_model(now)->list_tools(now, tools);
  tr_canvas_set_tool(window->canvas,
                     &g_array_index(tools, TrTool, g_rand_int_range(rand, 0, (int)tools->len)), 20);
  for (int i = 0; i < 3; i++)
    tr_canvas_extend_gesture(window->canvas, g_rand_double_range(rand, 0, 900),
                             g_rand_double_range(rand, 0, 500));
  tr_canvas_end_gesture(window->canvas);
}

static void edit_a_list(TrWindow *window, GRand *rand) {
  const TrModel *model = tr_scenario_model(tr_draft_scenario(window->draft));
  const TrSection *list =
      tr_model_section(model, g_rand_int_range(rand, 0, (int)tr_model_n_sections(model)));
  const TrTable *rows = tr_scenario_table(tr_draft_scenario(window->draft), list->name);
  g_autofree char *key = tr_table_n_rows(rows) > 0 ? tr_row_key(tr_table_row(rows, 0), NULL) : NULL;
  int choice = key != NULL ? g_rand_int_range(rand, 0, 3) : 0;
  if (list->is_list && choice == 0)
    g_free(tr_draft_add_row(window->draft, list, NULL));
  else if (list->is_list && choice == 1)
    tr_draft_remove_row(window->draft, key, NULL);
  else if (list->is_list)
    tr_draft_rename_row(window->draft, key, g_rand_boolean(rand) ? "77" : "<b>&", NULL);
}

static void act_at_random(TrWindow *window, GRand *rand) {
  static const char *const actions[] = {"run",   "run",       "step",        "step-back",
                                        "reset", "undo",      "undo",        "redo",
                                        "keep",  "projector", "copy-charts", "copy-picture"};
  int choice = g_rand_int_range(rand, 0, 40);
  double x = g_rand_double_range(rand, 0, 900);
  double y = g_rand_double_range(rand, 0, 500);
  if (choice < (int)G_N_ELEMENTS(actions))
    g_action_group_activate_action(G_ACTION_GROUP(window), actions[choice], NULL);
  else if (choice < 20)
    use_a_tool(window, rand);
  else if (choice < 26)
    edit_a_list(window, rand);
  else if (choice < 30)
    tr_canvas_inspect(window->canvas, 1 + choice % 2 * g_rand_int_range(rand, -1, 1), x, y);
  else if (choice < 33)
    tr_engine_seek(window->engine, g_rand_int_range(rand, 0, 60));
  else if (choice < 37)
    tr_canvas_zoom_at(window->canvas, g_rand_double_range(rand, 0.1, 4), x, y);
  else if (choice < 39)
    tr_canvas_follow(window->canvas, choice == 37);
  else
    tr_engine_open(window->engine, tr_document_new(tr_scenario_new_built_in(
                                       tr_models[g_rand_int_range(rand, 0, 4)])));
}

/* Commands come at any time, also while earlier ones are still on their way. */
static void test_random_commands(gconstpointer application) {
  TrWindow *window = tr_window_new((GtkApplication *)application, NULL);
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_slow() ? g_test_rand_int() : 1);
  settle(window);
  gtk_range_set_value(window->speed, 11);
  for (int i = 0; i < (g_test_slow() ? 6000 : 400); i++) {
    act_at_random(window, rand);
    for (int turns = g_rand_int_range(rand, 0, 4); turns > 0; turns--) {
      g_usleep(2000);
      g_main_context_iteration(NULL, FALSE);
    }
    if (i % 20 == 0)
      settle(window);
  }
  tr_engine_set_running(window->engine, FALSE);
  settle(window);
  g_autofree char *shown = tr_scenario_format(tr_draft_scenario(window->draft));
  g_autofree char *meant = tr_scenario_format(tr_engine_view(window->engine)->shown);
  g_assert_cmpstr(shown, ==, meant);
  gtk_window_destroy(GTK_WINDOW(window));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_setenv("GTK_A11Y", "none", TRUE);
  g_autoptr(GtkApplication) application = tr_application_new();
  g_application_register(G_APPLICATION(application), NULL, NULL);
  g_test_add_data_func("/window/examples-and-closing", application, test_examples_and_closing);
  g_test_add_data_func("/window/random-commands", application, test_random_commands);
  return g_test_run();
}
