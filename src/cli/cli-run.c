#include "cli/cli-command.h"
#include "cli/cli-progress.h"
#include "core/tr-error.h"
#include "lab/tr-export.h"
#include "models/tr-models.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

static const char *const file_options[TR_N_EXPORTS] = {"--animals", "--events", "--output",
                                                       "--summary", "--groups", "--picture",
                                                       "--chart",   "--movie",  "--save"};

typedef struct {
  const char *file;
  char *model, *seed, *steps, *threads, *page, *every, *burn_in;
  GStrv assignments;
  gboolean semicolons;
  TrExport export;
} Options;

static void options_clear(Options *options) {
  char *texts[] = {options->model, options->seed,  options->steps,  options->threads,
                   options->page,  options->every, options->burn_in};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(texts[i]);
  g_strfreev(options->assignments);
  for (guint i = 0; i < TR_N_EXPORTS; i++)
    g_free(options->export.paths[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* Values are taken as file names, which GLib passes on unconverted, so that they work alike in
 * every locale. */
static gboolean parse_options(int argc, char **argv, Options *options, GError **error) {
  char **paths = options->export.paths;
  const GOptionEntry entries[] = {
      {"model", 0, 0, G_OPTION_ARG_FILENAME, &options->model, N_("The model to run"), N_("NAME")},
      {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->assignments,
       N_("Give a key a value at step 0; may be repeated"), N_("KEY=VALUE")},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &options->seed, N_("The random seed"), "N"},
      {"steps", 0, 0, G_OPTION_ARG_FILENAME, &options->steps, N_("The step to reach"), "N"},
      {"threads", 0, 0, G_OPTION_ARG_FILENAME, &options->threads,
       N_("Threads to use; the results are the same (default: all cores)"), "N"},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &paths[TR_EXPORT_STATISTICS],
       N_("Write the statistics here (default: standard output)"), N_("FILE")},
      {"animals", 0, 0, G_OPTION_ARG_FILENAME, &paths[TR_REPORT_ANIMALS],
       N_("Write a row for each animal and step"), N_("FILE")},
      {"events", 0, 0, G_OPTION_ARG_FILENAME, &paths[TR_REPORT_EVENTS],
       N_("Write a row for each event"), N_("FILE")},
      {"summary", 0, 0, G_OPTION_ARG_FILENAME, &paths[TR_EXPORT_SUMMARY],
       N_("Write each metric's mean, spread, extremes and cycle"), N_("FILE")},
      {"groups", 0, 0, G_OPTION_ARG_FILENAME, &paths[TR_EXPORT_TALLY],
       N_("Write the success and the food per head for each size of group"), N_("FILE")},
      {"burn-in", 0, 0, G_OPTION_ARG_FILENAME, &options->burn_in,
       N_("The step from which those two count (default: 0)"), "N"},
      {"picture", 0, 0, G_OPTION_ARG_FILENAME, &paths[TR_EXPORT_PICTURE],
       N_("Draw the world at the last step, as .png, .svg or .pdf"), N_("FILE")},
      {"chart", 0, 0, G_OPTION_ARG_FILENAME, &paths[TR_EXPORT_CHART],
       N_("Draw the charts, as .png, .svg or .pdf"), N_("FILE")},
      {"chart-page", 0, 0, G_OPTION_ARG_FILENAME, &options->page,
       N_("Which charts: main (the default), more or phase"), N_("PAGE")},
      {"movie", 0, 0, G_OPTION_ARG_FILENAME, &paths[TR_EXPORT_MOVIE], N_("Film the run, as a GIF"),
       N_("FILE")},
      {"movie-every", 0, 0, G_OPTION_ARG_FILENAME, &options->every,
       N_("Steps from one frame to the next (default: as few as give up to 1000 frames)"), "N"},
      {"save", 0, 0, G_OPTION_ARG_FILENAME, &paths[TR_EXPORT_WORLD],
       N_("Save the world, to be continued by “run FILE”"), N_("FILE")},
      {"semicolons", 0, 0, G_OPTION_ARG_NONE, &options->semicolons,
       N_("Write semicolons and decimal commas, for European spreadsheets")},
      {NULL},
  };
  if (!cli_parse(_("[FILE]"),
                 _("Runs a scenario or a creature list, continues a saved world, or runs the "
                   "model's defaults."),
                 entries, argc, argv, &options->file, error))
    return FALSE;
  if (paths[TR_EXPORT_STATISTICS] == NULL)
    paths[TR_EXPORT_STATISTICS] = g_strdup("-");
  return TRUE;
}

/* Leaves `number` alone if the option was not given. */
static gboolean read_option(const char *name, const char *text, const TrParam *param, guint *number,
                            GError **error) {
  TrValue value = {.number = *number};
  if (text != NULL && !tr_param_parse(param, text, &value, error)) {
    g_prefix_error(error, "%s: ", name);
    return FALSE;
  }
  *number = (guint)value.number;
  return TRUE;
}

static gboolean read_settings(Options *options, GError **error) {
  static const TrChoice pages[] = {{"main"}, {"more"}, {"phase"}, {NULL}};
  TrExport *export = &options->export;
  export->threads = g_get_num_processors();
  export->style = options->semicolons ? TR_CSV_SEMICOLONS : TR_CSV_COMMAS;
  return read_option("--threads", options->threads,
                     &(TrParam){.type = TR_PARAM_WHOLE, .min = 1, .max = 1024}, &export->threads,
                     error) &&
         read_option("--movie-every", options->every,
                     &(TrParam){.type = TR_PARAM_WHOLE, .min = 1, .max = 1e9},
                     &export->steps_a_frame, error) &&
         read_option("--burn-in", options->burn_in, &(TrParam){.type = TR_PARAM_WHOLE, .max = 1e9},
                     &export->burn_in, error) &&
         read_option("--chart-page", options->page,
                     &(TrParam){.type = TR_PARAM_CHOICE, .choices = pages}, &export->page, error);
}

static gboolean assign(const Options *options, TrScenario *scenario, GError **error) {
  for (char **next = options->assignments; next != NULL && *next != NULL; next++)
    if (!tr_scenario_assign(scenario, *next, error))
      return FALSE;
  return options->seed == NULL || tr_scenario_set(scenario, "scenario.seed", options->seed, error);
}

/* A saved world's past is fixed, so there a value is a change at the step where it goes on. */
static gboolean assign_to_saved(const Options *options, TrDocument *document, GError **error) {
  if (options->seed != NULL)
    return tr_refuse(error, _("a saved world keeps its seed"));
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (char **next = options->assignments; next != NULL && *next != NULL;
       next++, document->n_recorded++)
    tr_changes_add(builder, TR_VERB_SET, "%s", *next);
  g_auto(GStrv) changes = g_strv_builder_end(builder);
  return tr_journal_append(document->scenario, document->snapshot.step,
                           (const char *const *)changes, error);
}

static TrDocument *load(const Options *options, GError **error) {
  const TrModel *model =
      options->model != NULL ? tr_model_find(tr_models, options->model, error) : NULL;
  if (options->model != NULL && model == NULL)
    return NULL;
  g_autoptr(TrDocument) document =
      options->file != NULL
          ? tr_document_read(tr_models, model, options->file, error)
          : tr_document_new(tr_scenario_new_built_in(model != NULL ? model : tr_models[0]));
  if (document == NULL ||
      !(document->snapshot.step > 0 ? assign_to_saved(options, document, error)
                                    : assign(options, document->scenario, error)) ||
      (options->steps != NULL &&
       !tr_scenario_set(document->scenario, "scenario.steps", options->steps, error)))
    return NULL;
  return g_steal_pointer(&document);
}

static gboolean check_path(const Options *options, const TrModel *model, guint which,
                           GError **error) {
  char *const *paths = options->export.paths;
  TrPictureType type = 0;
  if ((which < TR_N_REPORTS && model->reports[which].list == NULL) ||
      (which == TR_EXPORT_TALLY && model->tally == NULL))
    return tr_refuse(error, _("the model %s has nothing to write for %s"), model->name,
                     file_options[which]);
  if (which == TR_EXPORT_MOVIE && !g_str_equal(paths[which], "-") &&
      !tr_path_has_suffix(paths[which], "gif"))
    return tr_refuse(error, _("a movie is a GIF, so its name ends in .gif"));
  if ((which == TR_EXPORT_PICTURE || which == TR_EXPORT_CHART) &&
      !tr_picture_type(paths[which], &type, error))
    return FALSE;
  if (options->file != NULL && tr_output_collides(paths[which], options->file))
    return tr_refuse(error, _("%s would overwrite the input"), file_options[which]);
  for (guint other = 0; other < which; other++)
    if (paths[other] != NULL && tr_output_collides(paths[which], paths[other]))
      return tr_refuse(error, _("%s and %s would write to the same place"), file_options[other],
                       file_options[which]);
  return TRUE;
}

gboolean cli_run(int argc, char **argv, GError **error) {
  g_auto(Options) options = {0};
  TrExport *export = &options.export;
  if (!parse_options(argc, argv, &options, error) || !read_settings(&options, error))
    return FALSE;
  g_autoptr(TrDocument) document = load(&options, error);
  if (document == NULL)
    return FALSE;
  for (guint i = 0; i < TR_N_EXPORTS; i++)
    if (export->paths[i] != NULL &&
        !check_path(&options, tr_scenario_model(document->scenario), i, error))
      return FALSE;

  /* Rows that scroll past on the terminal show the progress themselves. */
  CliProgress progress = cli_progress_begin(
      g_strcmp0(export->paths[TR_EXPORT_STATISTICS], "-") != 0 || !isatty(STDOUT_FILENO));
  export->last_step = (guint)tr_scenario_number(document->scenario, "scenario.steps");
  export->progress = (TrProgress){cli_progress_update, &progress};
  gboolean written = tr_export(export, document, error);
  cli_progress_end(&progress);
  return written;
}
