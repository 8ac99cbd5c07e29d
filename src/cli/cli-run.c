#include "cli/cli-command.h"
#include "cli/cli-progress.h"
#include "core/tr-error.h"
#include "io/tr-csv.h"
#include "io/tr-scenario-file.h"
#include "models/tr-models.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

/* The reports come first, in the order of TrReportKind. */
enum { STATISTICS = TR_N_REPORTS, N_FILES };

static const char *const file_options[N_FILES] = {"--animals", "--events", "--output"};

typedef struct {
  const char *file;
  char *model, *seed, *steps, *threads;
  GStrv assignments;
  char *paths[N_FILES];
  gboolean semicolons;
} Options;

typedef struct {
  TrOutput *outputs[N_FILES];
  TrCsv *tables[N_FILES];
} Files;

static void options_clear(Options *options) {
  g_free(options->model);
  g_free(options->seed);
  g_free(options->steps);
  g_free(options->threads);
  g_strfreev(options->assignments);
  for (guint i = 0; i < N_FILES; i++)
    g_free(options->paths[i]);
}

static void files_clear(Files *files) {
  for (guint i = 0; i < N_FILES; i++) {
    g_clear_pointer(&files->tables[i], tr_csv_free);
    g_clear_pointer(&files->outputs[i], tr_output_free);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Files, files_clear)

/* Values are taken as file names, which GLib passes on unconverted, so that they work alike in
 * every locale. */
static gboolean parse_options(int argc, char **argv, Options *options, GError **error) {
  const GOptionEntry entries[] = {
      {"model", 0, 0, G_OPTION_ARG_FILENAME, &options->model, N_("The model to run"), N_("NAME")},
      {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->assignments,
       N_("Give a key a value at step 0; may be repeated"), N_("KEY=VALUE")},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &options->seed, N_("The random seed"), "N"},
      {"steps", 0, 0, G_OPTION_ARG_FILENAME, &options->steps, N_("The step to reach"), "N"},
      {"threads", 0, 0, G_OPTION_ARG_FILENAME, &options->threads,
       N_("Threads to use; the results are the same (default: all cores)"), "N"},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->paths[STATISTICS],
       N_("Write the statistics here (default: standard output)"), N_("FILE")},
      {"animals", 0, 0, G_OPTION_ARG_FILENAME, &options->paths[TR_REPORT_ANIMALS],
       N_("Write a row for each animal and step"), N_("FILE")},
      {"events", 0, 0, G_OPTION_ARG_FILENAME, &options->paths[TR_REPORT_EVENTS],
       N_("Write a row for each event"), N_("FILE")},
      {"semicolons", 0, 0, G_OPTION_ARG_NONE, &options->semicolons,
       N_("Write semicolons and decimal commas, for European spreadsheets")},
      {NULL},
  };
  if (!cli_parse(_("[FILE]"), _("Runs a scenario file, or the model's defaults without one."),
                 entries, argc, argv, &options->file, error))
    return FALSE;
  if (options->paths[STATISTICS] == NULL)
    options->paths[STATISTICS] = g_strdup("-");
  return TRUE;
}

static gboolean read_threads(const char *text, guint *threads, GError **error) {
  static const TrParam param = {.type = TR_PARAM_WHOLE, .min = 1, .max = 1024};
  TrValue value = {.number = g_get_num_processors()};
  if (text != NULL && !tr_param_parse(&param, text, &value, error)) {
    g_prefix_error(error, "--threads: ");
    return FALSE;
  }
  *threads = (guint)value.number;
  return TRUE;
}

static TrScenario *load_scenario(const Options *options, GError **error) {
  const TrModel *model = NULL;
  if (options->model != NULL) {
    model = tr_model_find(tr_models, options->model, error);
    if (model == NULL)
      return NULL;
  }
  g_autoptr(TrScenario) scenario =
      options->file != NULL ? tr_scenario_read(tr_models, model, options->file, error)
                            : tr_scenario_new_built_in(model != NULL ? model : tr_models[0]);
  if (scenario == NULL)
    return NULL;
  for (char **next = options->assignments; next != NULL && *next != NULL; next++)
    if (!tr_scenario_assign(scenario, *next, error))
      return NULL;
  if ((options->seed != NULL &&
       !tr_scenario_set(scenario, "scenario.seed", options->seed, error)) ||
      (options->steps != NULL &&
       !tr_scenario_set(scenario, "scenario.steps", options->steps, error)))
    return NULL;
  return g_steal_pointer(&scenario);
}

static gboolean check_path(const Options *options, const TrModel *model, guint which,
                           GError **error) {
  const char *path = options->paths[which];
  if (which < TR_N_REPORTS && model->reports[which].list == NULL)
    return tr_refuse(error, _("the model %s has nothing to write for %s"), model->name,
                     file_options[which]);
  if (options->file != NULL && tr_output_collides(path, options->file))
    return tr_refuse(error, _("%s would overwrite the scenario file"), file_options[which]);
  for (guint other = 0; other < which; other++)
    if (options->paths[other] != NULL && tr_output_collides(path, options->paths[other]))
      return tr_refuse(error, _("%s and %s would write to the same place"), file_options[other],
                       file_options[which]);
  return TRUE;
}

static gboolean open_files(const Options *options, const TrRun *run, const TrModel *model,
                           Files *files, GError **error) {
  for (guint i = 0; i < N_FILES; i++) {
    if (options->paths[i] == NULL)
      continue;
    files->outputs[i] = tr_output_open(options->paths[i], error);
    if (files->outputs[i] == NULL)
      return FALSE;
    files->tables[i] =
        tr_csv_new(files->outputs[i], options->semicolons ? TR_CSV_SEMICOLONS : TR_CSV_COMMAS);
    if (i == STATISTICS)
      tr_csv_statistics_header(files->tables[i], tr_run_metrics(run));
    else
      tr_csv_report_header(files->tables[i], &model->reports[i]);
  }
  return TRUE;
}

static gboolean write_step(const Files *files, const TrRun *run, double seed) {
  gboolean failed = FALSE;
  for (guint i = 0; i < N_FILES; i++) {
    if (files->tables[i] == NULL)
      continue;
    if (i == STATISTICS)
      tr_csv_statistics_row(files->tables[i], tr_run_step_number(run), tr_run_values(run),
                            tr_run_metrics(run)->len, seed);
    else
      tr_csv_report_rows(files->tables[i], run, i);
    failed |= tr_output_has_failed(files->outputs[i]);
  }
  return !failed;
}

static gboolean commit_files(const Files *files, GError **error) {
  for (guint i = 0; i < N_FILES; i++)
    if (files->outputs[i] != NULL && !tr_output_finish(files->outputs[i], error))
      return FALSE;
  for (guint i = 0; i < N_FILES; i++)
    if (files->outputs[i] != NULL && !tr_output_commit(files->outputs[i], error))
      return FALSE;
  return TRUE;
}

static gboolean write_run(const Options *options, const TrScenario *scenario, TrRun *run,
                          CliProgress *progress, GError **error) {
  g_auto(Files) files = {0};
  if (!open_files(options, run, tr_scenario_model(scenario), &files, error))
    return FALSE;
  guint last_step = (guint)tr_scenario_number(scenario, "scenario.steps");
  double seed = tr_scenario_number(scenario, "scenario.seed");
  while (write_step(&files, run, seed) && tr_run_step_number(run) < last_step &&
         !tr_run_has_ended(run)) {
    if (!cli_progress_update(progress, tr_run_step_number(run), last_step)) {
      g_set_error_literal(error, TR_ERROR, TR_ERROR_FAILED, _("interrupted"));
      return FALSE;
    }
    tr_run_step(run);
  }
  return commit_files(&files, error);
}

gboolean cli_run(int argc, char **argv, GError **error) {
  g_auto(Options) options = {0};
  guint threads = 0;
  if (!parse_options(argc, argv, &options, error) ||
      !read_threads(options.threads, &threads, error))
    return FALSE;
  g_autoptr(TrScenario) scenario = load_scenario(&options, error);
  if (scenario == NULL)
    return FALSE;
  for (guint i = 0; i < N_FILES; i++)
    if (options.paths[i] != NULL && !check_path(&options, tr_scenario_model(scenario), i, error))
      return FALSE;
  g_autoptr(TrRun) run = tr_run_new(scenario, threads, error);
  if (run == NULL)
    return FALSE;

  /* Rows that scroll past on the terminal show the progress themselves. */
  CliProgress progress =
      cli_progress_begin(g_strcmp0(options.paths[STATISTICS], "-") != 0 || !isatty(STDOUT_FILENO));
  gboolean written = write_run(&options, scenario, run, &progress, error);
  cli_progress_end(&progress);
  return written;
}
