#include "cli/cli-command.h"
#include "cli/cli-progress.h"
#include "cli/cli-source.h"
#include "core/tr-error.h"
#include "core/tr-machine.h"
#include "lab/tr-campaign.h"

#include <glib/gi18n-lib.h>

enum { MOST_JOBS = 1024, MOST_PARTS = 50000 };

static const char *const file_options[TR_N_SWEEP_FILES] = {"--output", "--series", "--summary"};

typedef struct {
  CliSource source;
  GStrv lists, designs;
  char *replicates, *burn_in, *jobs, *shard;
  char *paths[TR_N_SWEEP_FILES];
  gboolean semicolons;
} Options;

static void options_clear(Options *options) {
  cli_source_clear(&options->source);
  g_strfreev(options->lists);
  g_strfreev(options->designs);
  char *texts[] = {options->replicates, options->burn_in, options->jobs, options->shard};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(texts[i]);
  for (guint i = 0; i < TR_N_SWEEP_FILES; i++)
    g_free(options->paths[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean parse_options(int argc, char **argv, Options *options, GError **error) {
  const GOptionEntry entries[] = {
      CLI_SOURCE_ENTRIES(&options->source),
      CLI_LIST_ENTRY("vary", &options->lists, N_("KEY=1,2,5 or KEY=FROM:TO:STEP; may be repeated"),
                     N_("KEY=VALUES")),
      CLI_LIST_ENTRY("design", &options->designs,
                     N_("A table with a key for each column and a combination for each row"),
                     N_("FILE")),
      CLI_TEXT_ENTRY("replicates", &options->replicates,
                     N_("Runs of each combination, with seeds from --seed up (default: 1)"), "N"),
      CLI_TEXT_ENTRY("burn-in", &options->burn_in,
                     N_("The step from which means and extremes count (default: 0)"), "N"),
      CLI_TEXT_ENTRY("jobs", &options->jobs,
                     N_("Runs at once; the results are the same (default: all cores)"), "N"),
      CLI_TEXT_ENTRY("shard", &options->shard, N_("Run only part I of N, to be joined by “merge”"),
                     "I/N"),
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->paths[TR_TABLE_RUNS],
       N_("Write a row for each run"), N_("FILE")},
      CLI_TEXT_ENTRY("series", &options->paths[TR_TABLE_SERIES],
                     N_("Write a row for each step of each run"), N_("FILE")),
      CLI_SUMMARY_ENTRY(&options->paths[TR_TABLE_SUMMARY]),
      CLI_SEMICOLONS_ENTRY(&options->semicolons),
      {NULL},
  };
  return cli_parse(_("[FILE] --output FILE"),
                   _("Runs every combination of the varied values. After an interruption, the same "
                     "command goes on from the runs that were finished."),
                   entries, argc, argv, &options->source.file, error);
}

static gboolean read_shard(const char *text, TrShard *shard, GError **error) {
  g_auto(GStrv) parts = g_strsplit(text, "/", 2);
  if (g_strv_length(parts) != 2)
    return tr_refuse(error, _("--shard is written I/N, with I from 1 to N"));
  if (!cli_read_option("--shard", parts[1], CLI_WHOLE(1, MOST_PARTS), &shard->count, error) ||
      !cli_read_option("--shard", parts[0], CLI_WHOLE(1, shard->count), &shard->index, error))
    return FALSE;
  shard->index--;
  return TRUE;
}

static gboolean read_settings(const Options *options, TrCampaign *campaign, GError **error) {
  *campaign = (TrCampaign){NULL, TR_WHOLE_SWEEP, options->shard != NULL, tr_machine_cores(),
                           options->semicolons ? TR_CSV_SEMICOLONS : TR_CSV_COMMAS};
  memcpy(campaign->paths, options->paths, sizeof options->paths);
  if (options->paths[TR_TABLE_RUNS] == NULL)
    return tr_refuse(error, _("--output is missing; see “%s --help”"), g_get_prgname());
  if (options->shard != NULL && options->paths[TR_TABLE_SUMMARY] != NULL)
    return tr_refuse(error, _("a part has only some of the replicates; give --summary to “merge”"));
  if (options->designs != NULL && options->designs[1] != NULL)
    return tr_refuse(error, _("a sweep has one --design"));
  const char *inputs[] = {options->source.file,
                          options->designs != NULL ? options->designs[0] : NULL};
  return cli_read_option("--jobs", options->jobs, CLI_WHOLE(1, MOST_JOBS), &campaign->jobs,
                         error) &&
         (options->shard == NULL || read_shard(options->shard, &campaign->shard, error)) &&
         cli_check_outputs(file_options, campaign->paths, TR_N_SWEEP_FILES, inputs,
                           G_N_ELEMENTS(inputs), error);
}

static gboolean check_unvaried(const TrSweep *sweep, const char *key, GError **error) {
  return !tr_sweep_varies(sweep, key) || tr_refuse(error, _("%s is both set and varied"), key);
}

static gboolean add_factors(const Options *options, TrSweep *sweep, GError **error) {
  const CliSource *source = &options->source;
  if (options->designs != NULL &&
      !tr_sweep_add(sweep, tr_factor_read(sweep->base, options->designs[0], error), error))
    return FALSE;
  for (char **list = options->lists; list != NULL && *list != NULL; list++)
    if (!tr_sweep_add(sweep, tr_factor_parse(sweep->base, *list, error), error))
      return FALSE;
  for (char **next = source->assignments; next != NULL && *next != NULL; next++) {
    g_autofree char *key = g_strstrip(g_strndup(*next, strcspn(*next, "=")));
    if (!check_unvaried(sweep, key, error))
      return FALSE;
  }
  return (source->seed == NULL || check_unvaried(sweep, "scenario.seed", error)) &&
         (source->steps == NULL || check_unvaried(sweep, "scenario.steps", error));
}

static TrSweep *load(const Options *options, GError **error) {
  guint replicates = 1;
  guint burn_in = 0;
  if (!cli_read_option("--replicates", options->replicates, CLI_WHOLE(1, TR_MOST_RUNS), &replicates,
                       error) ||
      !cli_read_option("--burn-in", options->burn_in, CLI_WHOLE(0, 1e9), &burn_in, error))
    return NULL;
  g_autoptr(TrDocument) document = cli_source_load(&options->source, FALSE, error);
  g_autoptr(TrSweep) sweep =
      document != NULL ? tr_sweep_new(document->scenario, replicates, burn_in) : NULL;
  return sweep != NULL && add_factors(options, sweep, error) ? g_steal_pointer(&sweep) : NULL;
}

/* Someone who mistypes the command of an interrupted sweep would otherwise start anew unawares. */
static void mention_other_work(const char *output, const char *logbook) {
  g_autofree char *folder = g_path_get_dirname(output);
  g_autofree char *stem = g_path_get_basename(output);
  g_autofree char *own = g_path_get_basename(logbook);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name = NULL; entries != NULL && (name = g_dir_read_name(entries)) != NULL;)
    if (strlen(name) == strlen(own) && g_str_has_prefix(name, stem) &&
        g_str_has_suffix(name, TR_LOGBOOK_SUFFIX) && !g_str_equal(name, own)) {
      g_autofree char *shown = g_filename_display_name(name);
      g_printerr(_("trophic-cli: %s is the work of a different command, and is left as it is\n"),
                 shown);
    }
}

typedef struct {
  CliProgress progress;
  gboolean has_begun;
} Watcher;

static gboolean watch(gpointer data, double done, guint total) {
  Watcher *watcher = data;
  if (!watcher->has_begun) {
    cli_progress_restart(&watcher->progress, _("Run"), done);
    if (done > 0)
      g_printerr(g_dngettext(GETTEXT_PACKAGE, "trophic-cli: going on, with %u of %u run finished\n",
                             "trophic-cli: going on, with %u of %u runs finished\n", total),
                 (guint)done, total);
  }
  watcher->has_begun = TRUE;
  return cli_progress_count(&watcher->progress, done, total);
}

static gboolean carry_out(TrCampaign *campaign, Watcher *watcher, GError **error) {
  g_autofree char *logbook = tr_campaign_logbook(campaign);
  if (logbook != NULL)
    mention_other_work(campaign->paths[TR_TABLE_RUNS], logbook);
  campaign->watch = watch;
  campaign->data = watcher;
  if (tr_campaign_run(campaign, error))
    return TRUE;
  cli_progress_restart(&watcher->progress, "", 0);
  g_autofree char *shown = logbook != NULL ? g_filename_display_name(logbook) : NULL;
  if (watcher->has_begun && logbook != NULL && g_file_test(logbook, G_FILE_TEST_EXISTS))
    g_printerr(
        _("trophic-cli: the finished runs are kept in %s; the same command goes on from them\n"),
        shown);
  return FALSE;
}

gboolean cli_sweep(int argc, char **argv, GError **error) {
  g_auto(Options) options = {0};
  TrCampaign campaign = {0};
  if (!parse_options(argc, argv, &options, error) || !read_settings(&options, &campaign, error))
    return FALSE;
  g_autoptr(TrSweep) sweep = load(&options, error);
  if (sweep == NULL)
    return FALSE;
  campaign.sweep = sweep;
  Watcher watcher = {cli_progress_begin(_("Checking combination"), TRUE)};
  gboolean is_done =
      tr_sweep_prepare(sweep, campaign.jobs, &(TrProgress){cli_progress_update, &watcher.progress},
                       error) &&
      carry_out(&campaign, &watcher, error);
  cli_progress_end(&watcher.progress);
  return is_done;
}
