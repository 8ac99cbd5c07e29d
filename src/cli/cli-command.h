#pragma once

#include "core/tr-param.h"

/* Each takes the arguments from the command's name on. */
gboolean cli_run(int argc, char **argv, GError **error);
gboolean cli_sweep(int argc, char **argv, GError **error);
gboolean cli_merge(int argc, char **argv, GError **error);
gboolean cli_describe(int argc, char **argv, GError **error);
gboolean cli_convert(int argc, char **argv, GError **error);

/* `trophic-cli FILE`. */
gboolean cli_print(const char *path, GError **error);

/* Takes the options out of the arguments, and leaves at most one operand, or NULL. */
gboolean cli_parse(const char *usage, const char *summary, const GOptionEntry *options, int argc,
                   char **argv, const char **operand, GError **error);
/* The same for any number, which stay in `argv`, and end with NULL. */
gboolean cli_parse_many(const char *usage, const char *summary, const GOptionEntry *options,
                        int argc, char **argv, char ***operands, GError **error);

/* Leaves `number` alone if the option was not given. */
gboolean cli_read_option(const char *name, const char *text, const TrParam *param, guint *number,
                         GError **error);
#define CLI_WHOLE(least, most) (&(TrParam){.type = TR_PARAM_WHOLE, .min = (least), .max = (most)})

/* Refuses outputs that would overwrite an input or each other. Paths may be NULL. */
gboolean cli_check_outputs(const char *const *options, const char *const *paths, guint n_paths,
                           const char *const *inputs, guint n_inputs, GError **error);
