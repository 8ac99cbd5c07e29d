/* Opening, saving and exporting. */
#include "app/tr-widgets.h"
#include "app/tr-window-private.h"
#include "core/tr-journal.h"
#include "io/tr-csv.h"
#include "io/tr-scenario-file.h"
#include "models/tr-models.h"

#include <glib/gi18n-lib.h>

typedef void (*PathFunc)(TrWindow *window, const char *path);

static void finish_choosing(TrWindow *window, int response, GtkFileChooser *chooser) {
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
  PathFunc use = (PathFunc)g_object_get_data(G_OBJECT(chooser), "use");
  if (file != NULL && g_file_peek_path(file) == NULL)
    tr_show_error(window, _("This Place Cannot Be Used"), _("Choose a file on this computer."));
  else if (file != NULL)
    use(window, g_file_peek_path(file));
  g_clear_object(&window->chooser);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *suffix) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, name);
  if (suffix != NULL)
    gtk_file_filter_add_suffix(filter, suffix);
  else
    gtk_file_filter_add_pattern(filter, "*");
  gtk_file_chooser_add_filter(chooser, filter);
}

/* Named after the scenario's file, or else its model. */
static char *suggest_name(TrWindow *window, const char *suffix) {
  g_autofree char *stem = window->path != NULL
                              ? g_filename_display_basename(window->path)
                              : g_strdup(tr_scenario_model(tr_draft_scenario(window->draft))->name);
  char *dot = strrchr(stem, '.');
  if (dot != NULL)
    *dot = '\0';
  return g_strjoin(".", stem, suffix, NULL);
}

static GtkFileChooser *new_chooser(TrWindow *window, const char *title, GtkFileChooserAction action,
                                   const char *kind, const char *suffix, PathFunc use) {
  g_clear_object(&window->chooser);
  window->chooser = GTK_NATIVE_DIALOG(
      gtk_file_chooser_native_new(title, tr_window_front(window), action, NULL, NULL));
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(window->chooser);
  gtk_native_dialog_set_modal(window->chooser, TRUE);
  add_filter(chooser, kind, suffix);
  add_filter(chooser, _("All files"), NULL);
  if (window->path != NULL) {
    g_autofree char *folder = g_path_get_dirname(window->path);
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    gtk_file_chooser_set_current_folder(chooser, file, NULL);
  }
  if (action == GTK_FILE_CHOOSER_ACTION_SAVE) {
    g_autofree char *name = suggest_name(window, suffix);
    gtk_file_chooser_set_current_name(chooser, name);
  }
  g_object_set_data(G_OBJECT(chooser), "use", (gpointer)use);
  tr_listen(chooser, "response", G_CALLBACK(finish_choosing), window);
  return chooser;
}

static AdwMessageDialog *new_question(TrWindow *window, const char *heading, const char *body) {
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(tr_window_front(window), heading, body));
  adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
  return dialog;
}

static void load(TrWindow *window, const TrScenario *scenario, const char *path) {
  g_free(window->opening_path);
  window->opening_path = g_strdup(path);
  tr_engine_load(window->engine, scenario, TRUE);
}

static void discard_run(TrWindow *window, const char *response, GObject *dialog) {
  load(window, g_object_get_data(dialog, "scenario"), g_object_get_data(dialog, "path"));
}

void tr_window_open_scenario(TrWindow *window, TrScenario *scenario, const char *path) {
  if (tr_engine_step_number(window->engine) == window->kept_step) {
    load(window, scenario, path);
    tr_scenario_free(scenario);
    return;
  }
  AdwMessageDialog *dialog =
      new_question(window, _("Discard This Run?"), _("It has not been saved or exported."));
  adw_message_dialog_add_response(dialog, "discard", _("_Discard"));
  adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data_full(G_OBJECT(dialog), "scenario", scenario, (GDestroyNotify)tr_scenario_free);
  g_object_set_data_full(G_OBJECT(dialog), "path", g_strdup(path), g_free);
  tr_listen(dialog, "response::discard", G_CALLBACK(discard_run), window);
  gtk_window_present(GTK_WINDOW(dialog));
}

void tr_window_open_path(TrWindow *window, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(TrScenario) scenario = tr_scenario_read(tr_models, NULL, path, &error);
  if (scenario != NULL && tr_journal_validate(scenario, &error))
    tr_window_open_scenario(window, g_steal_pointer(&scenario), path);
  else
    tr_show_error(tr_window_front(window), _("The File Cannot Be Opened"), error->message);
}

void tr_window_choose_and_open(TrWindow *window) {
  new_chooser(window, _("Open Scenario"), GTK_FILE_CHOOSER_ACTION_OPEN, _("Scenarios"), "ini",
              tr_window_open_path);
  gtk_native_dialog_show(window->chooser);
}

static gboolean save(TrWindow *window, const TrScenario *scenario, const char *path) {
  g_autoptr(GError) error = NULL;
  if (!tr_scenario_write(scenario, NULL, path, &error)) {
    tr_show_error(tr_window_front(window), _("The Scenario Was Not Saved"), error->message);
    return FALSE;
  }
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text = g_strdup_printf(_("Saved “%s”"), name);
  g_free(window->path);
  window->path = g_strdup(path);
  tr_window_show_title(window);
  tr_window_notify(window, text);
  return TRUE;
}

static void save_run(TrWindow *window, const char *path) {
  g_autoptr(TrScenario) scenario = tr_draft_copy_run(window->draft);
  if (save(window, scenario, path))
    window->kept_step = tr_engine_step_number(window->engine);
}

static void save_settings(TrWindow *window, const char *path) {
  save(window, tr_draft_scenario(window->draft), path);
}

static void choose_where_to_save(TrWindow *window, const char *response) {
  if (g_str_equal(response, "close"))
    return;
  new_chooser(window, _("Save Scenario"), GTK_FILE_CHOOSER_ACTION_SAVE, _("Scenarios"), "ini",
              g_str_equal(response, "run") ? save_run : save_settings);
  gtk_native_dialog_show(window->chooser);
}

void tr_window_choose_and_save(TrWindow *window) {
  if (!tr_draft_section_waits(window->draft, NULL)) {
    choose_where_to_save(window, "run");
    return;
  }
  AdwMessageDialog *dialog =
      new_question(window, _("Save the Run or the New Settings?"),
                   _("Some settings apply only after Reset, so they are not part of this run."));
  adw_message_dialog_add_responses(dialog, "settings", _("_New Settings"), "run", _("This _Run"),
                                   NULL);
  tr_listen(dialog, "response", G_CALLBACK(choose_where_to_save), window);
  gtk_window_present(GTK_WINDOW(dialog));
}

typedef struct {
  char *path;
  TrCsvStyle style;
  GArray *metrics;
  TrSeries *series;
  double seed;
} Export;

static void export_free(Export *export) {
  g_free(export->path);
  g_array_unref(export->metrics);
  tr_series_free(export->series);
  g_free(export);
}

static void write_export(GTask *task, gpointer window, gpointer data, GCancellable *cancellable) {
  const Export *export = data;
  GError *error = NULL;
  if (tr_csv_export_statistics(export->path, export->style, export->metrics, export->series,
                               export->seed, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void finish_export(GObject *source, GAsyncResult *result, gpointer application) {
  TrWindow *window = TR_WINDOW(source);
  const Export *export = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_filename_display_basename(export->path);
  guint last = tr_series_length(export->series) - 1;
  g_autofree char *text = g_strdup_printf(_("Exported steps 0 to %u to “%s”"), last, name);
  if (g_task_propagate_boolean(G_TASK(result), &error)) {
    if (export->metrics == tr_engine_metrics(window->engine))
      window->kept_step = last;
    tr_window_notify(window, text);
  } else {
    tr_show_error(tr_window_front(window), _("The Statistics Were Not Exported"), error->message);
  }
  g_application_release(application);
}

/* The run goes on while another thread writes the steps so far. */
static void export_to(TrWindow *window, const char *path) {
  if (window->path != NULL && tr_output_collides(path, window->path)) {
    tr_show_error(tr_window_front(window), _("The Statistics Were Not Exported"),
                  _("That would overwrite the scenario file."));
    return;
  }
  const char *style = gtk_file_chooser_get_choice(GTK_FILE_CHOOSER(window->chooser), "style");
  Export export = {g_strdup(path),
                   g_strcmp0(style, "semicolons") == 0 ? TR_CSV_SEMICOLONS : TR_CSV_COMMAS,
                   g_array_ref(tr_engine_metrics(window->engine)),
                   tr_series_snapshot(tr_engine_series(window->engine)),
                   tr_scenario_number(tr_engine_record(window->engine), "scenario.seed")};
  GApplication *application = G_APPLICATION(gtk_window_get_application(GTK_WINDOW(window)));
  g_application_hold(application);
  g_autoptr(GTask) task = g_task_new(window, NULL, finish_export, application);
  g_task_set_task_data(task, g_memdup2(&export, sizeof export), (GDestroyNotify)export_free);
  g_task_run_in_thread(task, write_export);
}

void tr_window_choose_and_export(TrWindow *window) {
  GtkFileChooser *chooser = new_chooser(window, _("Export CSV"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                        _("CSV tables"), "csv", export_to);
  gtk_file_chooser_add_choice(
      chooser, "style", _("Format"), (const char *[]){"commas", "semicolons", NULL},
      (const char *[]){_("Commas, decimal points"), _("Semicolons, decimal commas"), NULL});
  gtk_file_chooser_set_choice(chooser, "style", "commas");
  gtk_native_dialog_show(window->chooser);
}
