/* Joins the parts of a sweep, of its runs or of its series, into the table of the unsplit sweep. */
#pragma once

#include "core/tr-progress.h"

/* `parts` ends with NULL, and may be in any order. `summary` may be NULL. */
gboolean tr_merge(const char *const *parts, const char *output, const char *summary,
                  const TrProgress *progress, GError **error);
