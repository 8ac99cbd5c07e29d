#include "cli/cli-command.h"

#include "core/tr-error.h"

#include <glib/gi18n-lib.h>

gboolean cli_parse(const char *usage, const char *summary, const GOptionEntry *options, int argc,
                   char **argv, const char **operand, GError **error) {
  g_autoptr(GOptionContext) context = g_option_context_new(usage);
  g_option_context_set_summary(context, summary);
  g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
  g_autoptr(GError) fault = NULL;
  if (!g_option_context_parse(context, &argc, &argv, &fault))
    return tr_refuse(error, _("%s; see “%s --help”"), fault->message, g_get_prgname());

  int first = argc > 1 && g_str_equal(argv[1], "--") ? 2 : 1;
  if (argc > first + 1) {
    g_autofree char *excerpt = tr_excerpt(argv[first + 1]);
    return tr_refuse(error, _("unexpected argument “%s”; see “%s --help”"), excerpt,
                     g_get_prgname());
  }
  *operand = argc > first ? argv[first] : NULL;
  return TRUE;
}
