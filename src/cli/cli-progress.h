/* Long work: its progress on a terminal, and a request to stop it. */
#pragma once

#include <glib.h>

typedef struct {
  gint64 began, due; /* `due` is 0 if there is no terminal */
  gboolean shown;
} CliProgress;

/* From here on, an interrupt waits for cli_progress_end(), so that files can be tidied first. */
CliProgress cli_progress_begin(gboolean visible);
/* Returns FALSE once the work should stop. */
gboolean cli_progress_update(guint done, guint total, gpointer data);
void cli_progress_end(const CliProgress *progress);
