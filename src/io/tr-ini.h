/* The syntax of scenario files, without their meaning. */
#pragma once

#include <glib.h>

typedef struct {
  guint line;
  const char *name;  /* of the section or the key */
  const char *value; /* as typed, with any quotes and comment; NULL for a section */
} TrIniLine;

/* Returns the TrIniLine items of `text`, which is cut up in place and which they point into. */
GArray *tr_ini_parse(char *text, const char *source, GError **error);

/* Takes the quotes and the comment off a value. In free text a “#” is part of the text, and so is
 * a “;” with no space before it. */
char *tr_ini_unquote(const char *value, gboolean is_free_text);
char *tr_ini_quote(const char *text);
