/* The options that say which scenario to play. */
#pragma once

#include "io/tr-document.h"

typedef struct {
  const char *file;
  char *model, *seed, *steps;
  GStrv assignments;
} CliSource;

/* Values are taken as file names, which GLib passes on unconverted, so that they work alike in
 * every locale. */
#define CLI_TEXT_ENTRY(name, text, help, placeholder)                                              \
  { name, 0, 0, G_OPTION_ARG_FILENAME, text, help, placeholder }
#define CLI_LIST_ENTRY(name, texts, help, placeholder)                                             \
  { name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, texts, help, placeholder }

#define CLI_SEMICOLONS_ENTRY(flag)                                                                 \
  {                                                                                                \
    "semicolons", 0, 0, G_OPTION_ARG_NONE, flag,                                                   \
        N_("Write semicolons and decimal commas, for European spreadsheets")                       \
  }

/* xgettext:no-c-format */
#define CLI_SUMMARY_HELP N_("Write a row for each combination, with 95% intervals")
#define CLI_SUMMARY_ENTRY(path) CLI_TEXT_ENTRY("summary", path, CLI_SUMMARY_HELP, N_("FILE"))

#define CLI_SOURCE_ENTRIES(source)                                                                 \
  CLI_TEXT_ENTRY("model", &(source)->model, N_("The model to run"), N_("NAME")),                   \
      CLI_LIST_ENTRY("set", &(source)->assignments,                                                \
                     N_("Give a key a value at step 0; may be repeated"), N_("KEY=VALUE")),        \
      CLI_TEXT_ENTRY("seed", &(source)->seed, N_("The random seed"), "N"),                         \
      CLI_TEXT_ENTRY("steps", &(source)->steps, N_("The step to reach"), "N")

void cli_source_clear(CliSource *source);
/* Unless a saved world `goes_on`, the options are for its scenario, from step 0. */
TrDocument *cli_source_load(const CliSource *source, gboolean goes_on, GError **error);
