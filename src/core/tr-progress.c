#include "core/tr-progress.h"

#include "core/tr-error.h"

#include <glib/gi18n-lib.h>

gboolean tr_progress_tell(const TrProgress *progress, guint done, guint total, GError **error) {
  if (progress->tell == NULL || progress->tell(done, total, progress->data))
    return TRUE;
  g_set_error_literal(error, TR_ERROR, TR_ERROR_STOPPED, _("interrupted"));
  return FALSE;
}
