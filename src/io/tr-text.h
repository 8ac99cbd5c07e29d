#pragma once

#include <glib.h>

enum { TR_LARGEST_FILE_MIB = 256 };

/* Reads a text file, however it is encoded, as UTF-8 without a byte-order mark. */
char *tr_text_read(const char *path, GError **error);
