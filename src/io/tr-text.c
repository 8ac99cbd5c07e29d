#include "io/tr-text.h"

#include "core/tr-error.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#define LARGEST_FILE ((gsize)TR_LARGEST_FILE_MIB << 20)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { BLOCK_SIZE = 1 << 16 };

/* Reads block by block, because a pipe has no size to check beforehand. */
static gboolean read_bytes(const char *path, const char *name, GString *bytes, GError **error) {
  FILE *file = g_fopen(path, "rb");
  if (file == NULL)
    return tr_refuse(error, "%s: %s", name, g_strerror(errno));
  GStatBuf status;
  gboolean too_large = fstat(fileno(file), &status) == 0 && (gsize)status.st_size > LARGEST_FILE;
  while (!too_large && !feof(file) && !ferror(file)) {
    char block[BLOCK_SIZE];
    g_string_append_len(bytes, block, (gssize)fread(block, 1, sizeof block, file));
    too_large = bytes->len > LARGEST_FILE;
  }
  int fault = ferror(file) ? errno : 0;
  (void)fclose(file);
  if (too_large)
    return tr_refuse(error, _("%s: the file is larger than the limit of %d MiB"), name,
                     TR_LARGEST_FILE_MIB);
  return fault == 0 || tr_refuse(error, "%s: %s", name, g_strerror(fault));
}

char *tr_text_read(const char *path, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(GString) bytes = g_string_new(NULL);
  if (!read_bytes(path, name, bytes, error))
    return NULL;

  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector *detector = ucsdet_open(&status);
  ucsdet_setText(detector, bytes->str, (int32_t)bytes->len, &status);
  const char *charset = ucsdet_getName(ucsdet_detect(detector, &status), &status);
  int32_t capacity = (int32_t)bytes->len * 3 + 1;
  g_autofree char *text = g_malloc(capacity);
  int32_t length =
      ucnv_convert("UTF-8", charset, text, capacity, bytes->str, (int32_t)bytes->len, &status);
  ucsdet_close(detector);
  if (U_FAILURE(status) || !g_utf8_validate(text, length, NULL)) {
    tr_refuse(error, _("%s: this is not a text file"), name);
    return NULL;
  }
  return g_strdup(g_str_has_prefix(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text);
}
