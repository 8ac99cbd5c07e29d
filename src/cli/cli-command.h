#pragma once

#include <glib.h>

/* Each takes the arguments from the command's name on. */
gboolean cli_run(int argc, char **argv, GError **error);
gboolean cli_describe(int argc, char **argv, GError **error);
gboolean cli_convert(int argc, char **argv, GError **error);

/* `trophic-cli FILE`. */
gboolean cli_print(const char *path, GError **error);

/* Takes the options out of the arguments, and leaves at most one operand, or NULL. */
gboolean cli_parse(const char *usage, const char *summary, const GOptionEntry *options, int argc,
                   char **argv, const char **operand, GError **error);
