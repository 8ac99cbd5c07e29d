/* Long work: its progress on a terminal, and a request to stop it. */
#pragma once

#include <glib.h>

typedef struct {
  const char *unit;  /* of work */
  gint64 began, due; /* `due` is 0 if there is no terminal */
  double inherited;  /* work that was done before it began */
  gboolean shown;
} CliProgress;

/* From here on, an interrupt waits for cli_progress_end(), so that files can be tidied first. */
CliProgress cli_progress_begin(const char *unit, gboolean visible);
/* Clears the line, for a message or for work of another kind. */
void cli_progress_restart(CliProgress *progress, const char *unit, double inherited);
/* These return FALSE once the work should stop. */
gboolean cli_progress_update(guint done, guint total, gpointer data);
gboolean cli_progress_count(gpointer data, double done, guint total);
void cli_progress_end(const CliProgress *progress);
