#include "cli/cli-command.h"

#include "core/tr-error.h"
#include "io/tr-output.h"

#include <glib/gi18n-lib.h>

gboolean cli_parse_many(const char *usage, const char *summary, const GOptionEntry *options,
                        int argc, char **argv, char ***operands, GError **error) {
  g_autoptr(GOptionContext) context = g_option_context_new(usage);
  g_option_context_set_summary(context, summary);
  g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
  g_autoptr(GError) fault = NULL;
  if (!g_option_context_parse(context, &argc, &argv, &fault))
    return tr_refuse(error, _("%s; see “%s --help”"), fault->message, g_get_prgname());
  argv[argc] = NULL;
  *operands = argv + (argc > 1 && g_str_equal(argv[1], "--") ? 2 : 1);
  return TRUE;
}

gboolean cli_parse(const char *usage, const char *summary, const GOptionEntry *options, int argc,
                   char **argv, const char **operand, GError **error) {
  char **operands = argv + argc;
  if (!cli_parse_many(usage, summary, options, argc, argv, &operands, error))
    return FALSE;
  *operand = operands[0];
  g_autofree char *excerpt =
      operands[0] != NULL && operands[1] != NULL ? tr_excerpt(operands[1]) : NULL;
  return excerpt == NULL ||
         tr_refuse(error, _("unexpected argument “%s”; see “%s --help”"), excerpt, g_get_prgname());
}

gboolean cli_read_option(const char *name, const char *text, const TrParam *param, guint *number,
                         GError **error) {
  TrValue value = {.number = *number};
  if (text != NULL && !tr_param_parse(param, text, &value, error)) {
    g_prefix_error(error, "%s: ", name);
    return FALSE;
  }
  *number = (guint)value.number;
  return TRUE;
}

gboolean cli_check_outputs(const char *const *options, const char *const *paths, guint n_paths,
                           const char *const *inputs, guint n_inputs, GError **error) {
  for (guint which = 0; which < n_paths; which++) {
    if (paths[which] == NULL)
      continue;
    for (guint i = 0; i < n_inputs; i++)
      if (inputs[i] != NULL && tr_output_collides(paths[which], inputs[i]))
        return tr_refuse(error, _("%s would overwrite the input"), options[which]);
    for (guint other = 0; other < which; other++)
      if (paths[other] != NULL && tr_output_collides(paths[which], paths[other]))
        return tr_refuse(error, _("%s and %s would write to the same place"), options[other],
                         options[which]);
  }
  return TRUE;
}
