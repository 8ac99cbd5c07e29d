#include "cli/cli-command.h"
#include "cli/cli-progress.h"
#include "cli/cli-source.h"
#include "core/tr-error.h"
#include "lab/tr-merge.h"

#include <glib/gi18n-lib.h>

gboolean cli_merge(int argc, char **argv, GError **error) {
  g_autofree char *output = NULL;
  g_autofree char *summary = NULL;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write the whole table here"),
       N_("FILE")},
      CLI_SUMMARY_ENTRY(&summary),
      {NULL},
  };
  char **parts = NULL;
  if (!cli_parse_many(
          _("FILE… --output FILE"),
          _("Joins the parts that “sweep --shard” wrote into the table of the whole sweep."),
          entries, argc, argv, &parts, error))
    return FALSE;
  if (*parts == NULL)
    return tr_refuse(error, _("a file to read is missing; see “%s --help”"), g_get_prgname());
  if (output == NULL)
    return tr_refuse(error, _("--output is missing; see “%s --help”"), g_get_prgname());
  if (!cli_check_outputs((const char *[]){"--output", "--summary"},
                         (const char *[]){output, summary}, 2, (const char *const *)parts,
                         g_strv_length(parts), error))
    return FALSE;
  CliProgress progress = cli_progress_begin(_("Run"), TRUE);
  gboolean is_merged = tr_merge((const char *const *)parts, output, summary,
                                &(TrProgress){cli_progress_update, &progress}, error);
  cli_progress_end(&progress);
  return is_merged;
}
