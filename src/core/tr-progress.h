/* Long work tells how far it is, and learns whether it should stop. */
#pragma once

#include <glib.h>

typedef struct {
  gboolean (*tell)(guint done, guint total, gpointer data); /* FALSE to stop; may be NULL */
  gpointer data;
} TrProgress;

/* Sets TR_ERROR_STOPPED if the work should stop. */
gboolean tr_progress_tell(const TrProgress *progress, guint done, guint total, GError **error);
