/* The options for field data. */
#pragma once

#include "cli/cli-source.h"
#include "core/tr-observed.h"

typedef struct {
  char *path, *time, *scale, *start;
  GStrv columns;
} CliObserved;

#define CLI_OBSERVED_ENTRIES(options)                                                              \
  CLI_TEXT_ENTRY("observed", &(options)->path, N_("Draw this field data on the charts"),           \
                 N_("FILE")),                                                                      \
      CLI_TEXT_ENTRY("observed-time", &(options)->time,                                            \
                     N_("Its column of times (default: “year”, or the first)"), N_("COLUMN")),     \
      CLI_LIST_ENTRY(                                                                              \
          "observed-column", &(options)->columns,                                                  \
          N_("A column to draw, and over what; may be repeated (default: the first two)"),         \
          N_("COLUMN[=METRIC]")),                                                                  \
      CLI_TEXT_ENTRY(                                                                              \
          "steps-per-unit", &(options)->scale,                                                     \
          N_("Steps for each unit of its time (default: so many that it spans the run)"), "N"),    \
      CLI_TEXT_ENTRY("observed-from", &(options)->start,                                           \
                     N_("The step of its first time (default: 0)"), "N")

void cli_observed_clear(CliObserved *options);
/* Leaves `observed` alone if no file was given. */
gboolean cli_observed_load(const CliObserved *options, const TrScenario *scenario,
                           TrObserved **observed, GError **error);
