#include "cli/cli-command.h"
#include "cli/cli-observed.h"
#include "cli/cli-progress.h"
#include "cli/cli-source.h"
#include "core/tr-error.h"
#include "core/tr-machine.h"
#include "lab/tr-export.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

static const char *const file_options[TR_N_EXPORTS] = {"--animals", "--events", "--output",
                                                       "--summary", "--groups", "--picture",
                                                       "--chart",   "--movie",  "--save"};

typedef struct {
  CliSource source;
  CliObserved observed;
  char *threads, *page, *every, *burn_in;
  gboolean semicolons;
  TrExport export;
} Options;

static void options_clear(Options *options) {
  char *texts[] = {options->threads, options->page, options->every, options->burn_in};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(texts[i]);
  cli_source_clear(&options->source);
  cli_observed_clear(&options->observed);
  for (guint i = 0; i < TR_N_EXPORTS; i++)
    g_free(options->export.paths[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean parse_options(int argc, char **argv, Options *options, GError **error) {
  char **paths = options->export.paths;
  const GOptionEntry entries[] = {
      CLI_SOURCE_ENTRIES(&options->source),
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
      CLI_OBSERVED_ENTRIES(&options->observed),
      {"movie", 0, 0, G_OPTION_ARG_FILENAME, &paths[TR_EXPORT_MOVIE], N_("Film the run, as a GIF"),
       N_("FILE")},
      {"movie-every", 0, 0, G_OPTION_ARG_FILENAME, &options->every,
       N_("Steps from one frame to the next (default: as few as give up to 1000 frames)"), "N"},
      {"save", 0, 0, G_OPTION_ARG_FILENAME, &paths[TR_EXPORT_WORLD],
       N_("Save the world, to be continued by “run FILE”"), N_("FILE")},
      CLI_SEMICOLONS_ENTRY(&options->semicolons),
      {NULL},
  };
  if (!cli_parse(_("[FILE]"),
                 _("Runs a scenario or a creature list, continues a saved world, or runs the "
                   "model's defaults."),
                 entries, argc, argv, &options->source.file, error))
    return FALSE;
  if (paths[TR_EXPORT_STATISTICS] == NULL)
    paths[TR_EXPORT_STATISTICS] = g_strdup("-");
  return TRUE;
}

static gboolean read_settings(Options *options, GError **error) {
  static const TrChoice pages[] = {{"main"}, {"more"}, {"phase"}, {NULL}};
  TrExport *export = &options->export;
  export->threads = tr_machine_cores();
  export->style = options->semicolons ? TR_CSV_SEMICOLONS : TR_CSV_COMMAS;
  return cli_read_option("--threads", options->threads, CLI_WHOLE(1, 1024), &export->threads,
                         error) &&
         cli_read_option("--movie-every", options->every, CLI_WHOLE(1, 1e9), &export->steps_a_frame,
                         error) &&
         cli_read_option("--burn-in", options->burn_in, CLI_WHOLE(0, 1e9), &export->burn_in,
                         error) &&
         cli_read_option("--chart-page", options->page,
                         &(TrParam){.type = TR_PARAM_CHOICE, .choices = pages}, &export->page,
                         error);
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
  return (which != TR_EXPORT_PICTURE && which != TR_EXPORT_CHART) ||
         tr_picture_type(paths[which], &type, error);
}

gboolean cli_run(int argc, char **argv, GError **error) {
  g_auto(Options) options = {0};
  TrExport *export = &options.export;
  if (!parse_options(argc, argv, &options, error) || !read_settings(&options, error))
    return FALSE;
  g_autoptr(TrDocument) document = cli_source_load(&options.source, TRUE, error);
  if (document == NULL)
    return FALSE;
  for (guint i = 0; i < TR_N_EXPORTS; i++)
    if (export->paths[i] != NULL &&
        !check_path(&options, tr_scenario_model(document->scenario), i, error))
      return FALSE;
  if (!cli_check_outputs(file_options, (const char *const *)export->paths, TR_N_EXPORTS,
                         (const char *[]){options.source.file, options.observed.path}, 2, error))
    return FALSE;
  if (options.observed.path != NULL &&
      (export->paths[TR_EXPORT_CHART] == NULL || export->page == TR_CHARTS_PHASE))
    return tr_refuse(error, _("--observed is drawn on --chart, with the page main or more"));
  g_autoptr(TrObserved) observed = NULL;
  if (!cli_observed_load(&options.observed, document->scenario, &observed, error))
    return FALSE;
  export->observed = observed;

  /* Rows that scroll past on the terminal show the progress themselves. */
  CliProgress progress =
      cli_progress_begin(_("Step"), g_strcmp0(export->paths[TR_EXPORT_STATISTICS], "-") != 0 ||
                                        !isatty(STDOUT_FILENO));
  export->last_step = (guint)tr_scenario_number(document->scenario, "scenario.steps");
  export->progress = (TrProgress){cli_progress_update, &progress};
  gboolean written = tr_export(export, document, error);
  cli_progress_end(&progress);
  return written;
}
