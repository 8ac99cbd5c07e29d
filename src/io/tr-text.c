#include "io/tr-text.h"

#include "core/tr-error.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { BLOCK_SIZE = 1 << 16 };

/* Reads block by block, because a pipe has no size to check beforehand. */
GBytes *tr_file_read(const char *path, TrLimitFunc limit_for, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  FILE *file = g_fopen(path, "rb");
  if (file == NULL) {
    tr_refuse(error, "%s: %s", name, g_strerror(errno));
    return NULL;
  }
  g_autoptr(GString) bytes = g_string_new(NULL);
  GStatBuf status;
  gsize size = fstat(fileno(file), &status) == 0 ? (gsize)status.st_size : 0;
  gsize limit = 0;
  do {
    char block[BLOCK_SIZE];
    g_string_append_len(bytes, block, (gssize)fread(block, 1, sizeof block, file));
    limit = limit_for != NULL ? limit_for(bytes->str, bytes->len) : TR_LARGEST_FILE_MIB;
    size = MAX(size, bytes->len);
  } while (size <= limit << 20 && !feof(file) && !ferror(file));
  int fault = ferror(file) ? errno : 0;
  (void)fclose(file);
  if (fault != 0)
    tr_refuse(error, "%s: %s", name, g_strerror(fault));
  else if (size > limit << 20)
    tr_refuse(error, _("%s: the file is larger than the limit of %d MiB"), name, (int)limit);
  else
    return g_string_free_to_bytes(g_steal_pointer(&bytes));
  return NULL;
}

char *tr_text_decode(GBytes *bytes, const char *source, GError **error) {
  const char *data = g_bytes_get_data(bytes, NULL);
  int32_t size = (int32_t)g_bytes_get_size(bytes);
  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector *detector = ucsdet_open(&status);
  ucsdet_setText(detector, data, size, &status);
  const char *charset = ucsdet_getName(ucsdet_detect(detector, &status), &status);
  int32_t capacity = size * 3 + 1;
  g_autofree char *text = g_malloc(capacity);
  int32_t length = ucnv_convert("UTF-8", charset, text, capacity, data, size, &status);
  ucsdet_close(detector);
  if (U_FAILURE(status) || !g_utf8_validate(text, length, NULL)) {
    tr_refuse(error, _("%s: this is not a text file"), source);
    return NULL;
  }
  return g_strdup(g_str_has_prefix(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text);
}

char *tr_text_read(const char *path, GError **error) {
  g_autofree char *source = g_filename_display_name(path);
  g_autoptr(GBytes) bytes = tr_file_read(path, NULL, error);
  return bytes != NULL ? tr_text_decode(bytes, source, error) : NULL;
}
