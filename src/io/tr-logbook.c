#include "io/tr-logbook.h"

#include "core/tr-error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>
#include <zlib.h>

/* Comes before an entry's texts, in little-endian order. The checksum is of the identity and of all
 * the rest. */
typedef struct {
  guint32 first, end;
  guint64 lengths[TR_LOGBOOK_TEXTS];
  guint64 checksum;
} Heading;

struct TrLogbook {
  char *path, *name, *identity;
  int descriptor;
  GMutex lock; /* over the rest */
  goffset size;
  GArray *entries;
};

static gboolean fail(const TrLogbook *logbook, gboolean is_writing, GError **error) {
  int fault = errno;
  g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(fault),
              is_writing ? _("cannot write %s: %s") : _("cannot read %s: %s"), logbook->name,
              g_strerror(fault));
  return FALSE;
}

static gboolean transfer(const TrLogbook *logbook, gboolean is_writing, gpointer bytes, gsize size,
                         goffset offset) {
  for (gsize done = 0; done < size;) {
    errno = EIO;
    gssize count =
        is_writing
            ? pwrite(logbook->descriptor, (char *)bytes + done, size - done, offset + (goffset)done)
            : pread(logbook->descriptor, (char *)bytes + done, size - done, offset + (goffset)done);
    if (count <= 0 && errno != EINTR)
      return FALSE;
    done += MAX(count, 0);
  }
  return TRUE;
}

static void seal(const TrLogbook *logbook, Heading *heading,
                 const GString *const texts[TR_LOGBOOK_TEXTS]) {
  uLong sum = crc32_z(0, (const Bytef *)logbook->identity, strlen(logbook->identity));
  sum = crc32_z(sum, (const Bytef *)heading, offsetof(Heading, checksum));
  for (guint i = 0; i < TR_LOGBOOK_TEXTS; i++)
    sum = crc32_z(sum, (const Bytef *)texts[i]->str, texts[i]->len);
  heading->checksum = GUINT64_TO_LE(sum);
}

static gboolean read_text(const TrLogbook *logbook, goffset offset, const Heading *heading,
                          guint which, GString *text) {
  offset += (goffset)sizeof *heading;
  for (guint i = 0; i < which; i++)
    offset += (goffset)GUINT64_FROM_LE(heading->lengths[i]);
  g_string_set_size(text, GUINT64_FROM_LE(heading->lengths[which]));
  return transfer(logbook, FALSE, text->str, text->len, offset);
}

static void note_entry(TrLogbook *logbook, const Heading *heading) {
  TrLogEntry entry = {GUINT32_FROM_LE(heading->first), GUINT32_FROM_LE(heading->end),
                      logbook->size};
  g_array_append_val(logbook->entries, entry);
  logbook->size += (goffset)sizeof *heading;
  for (guint i = 0; i < TR_LOGBOOK_TEXTS; i++)
    logbook->size += (goffset)GUINT64_FROM_LE(heading->lengths[i]);
}

static gboolean take_entry(TrLogbook *logbook, goffset file_size) {
  Heading heading;
  if (!transfer(logbook, FALSE, &heading, sizeof heading, logbook->size))
    return FALSE;
  g_autoptr(GString) first = g_string_new(NULL);
  g_autoptr(GString) second = g_string_new(NULL);
  GString *texts[TR_LOGBOOK_TEXTS] = {first, second};
  for (guint i = 0; i < TR_LOGBOOK_TEXTS; i++)
    if (GUINT64_FROM_LE(heading.lengths[i]) > (guint64)(file_size - logbook->size) ||
        !read_text(logbook, logbook->size, &heading, i, texts[i]))
      return FALSE;
  Heading sealed = heading;
  seal(logbook, &sealed, (const GString *const *)texts);
  if (sealed.checksum != heading.checksum)
    return FALSE;
  note_entry(logbook, &heading);
  return TRUE;
}

static gboolean take_file(TrLogbook *logbook, const char *path, GError **error) {
  logbook->name = g_filename_display_name(path);
  logbook->descriptor = g_open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
  if (logbook->descriptor < 0)
    return fail(logbook, TRUE, error);
  /* Some clusters' file systems have no locks, and that is no reason to refuse. */
  if (lockf(logbook->descriptor, F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN)) {
    g_set_error(error, TR_ERROR, TR_ERROR_FAILED, _("another process is working on %s"),
                logbook->name);
    return FALSE;
  }
  logbook->path = g_strdup(path);
  goffset file_size = lseek(logbook->descriptor, 0, SEEK_END);
  while (take_entry(logbook, file_size))
    ;
  return ftruncate(logbook->descriptor, logbook->size) == 0 || fail(logbook, TRUE, error);
}

static gboolean take_temporary(TrLogbook *logbook, GError **error) {
  logbook->descriptor = g_file_open_tmp("trophic-XXXXXX", &logbook->name, error);
  if (logbook->descriptor >= 0)
    g_unlink(logbook->name);
  return logbook->descriptor >= 0;
}

TrLogbook *tr_logbook_open(const char *path, const char *identity, GError **error) {
  g_autoptr(TrLogbook) logbook = g_new0(TrLogbook, 1);
  g_mutex_init(&logbook->lock);
  logbook->identity = g_strdup(identity);
  logbook->entries = g_array_new(FALSE, FALSE, sizeof(TrLogEntry));
  return (path != NULL ? take_file(logbook, path, error) : take_temporary(logbook, error))
             ? g_steal_pointer(&logbook)
             : NULL;
}

void tr_logbook_discard(TrLogbook *logbook) {
  g_array_set_size(logbook->entries, 0);
}

void tr_logbook_free(TrLogbook *logbook) {
  if (logbook->path != NULL && logbook->entries->len == 0)
    g_unlink(logbook->path);
  if (logbook->descriptor >= 0)
    close(logbook->descriptor);
  g_mutex_clear(&logbook->lock);
  g_array_unref(logbook->entries);
  g_free(logbook->path);
  g_free(logbook->name);
  g_free(logbook->identity);
  g_free(logbook);
}

gboolean tr_logbook_add(TrLogbook *logbook, guint first, guint end,
                        const GString *const texts[TR_LOGBOOK_TEXTS], GError **error) {
  Heading heading = {GUINT32_TO_LE(first), GUINT32_TO_LE(end)};
  for (guint i = 0; i < TR_LOGBOOK_TEXTS; i++)
    heading.lengths[i] = GUINT64_TO_LE(texts[i]->len);
  seal(logbook, &heading, texts);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&logbook->lock);
  gboolean is_written = transfer(logbook, TRUE, &heading, sizeof heading, logbook->size);
  goffset offset = logbook->size + (goffset)sizeof heading;
  for (guint i = 0; i < TR_LOGBOOK_TEXTS && is_written; offset += (goffset)texts[i++]->len)
    is_written = transfer(logbook, TRUE, texts[i]->str, texts[i]->len, offset);
  if (is_written)
    note_entry(logbook, &heading);
  return is_written || fail(logbook, TRUE, error);
}

static int compare_entries(gconstpointer a, gconstpointer b) {
  guint first = ((const TrLogEntry *)a)->first;
  guint second = ((const TrLogEntry *)b)->first;
  return (first > second) - (first < second);
}

const GArray *tr_logbook_entries(TrLogbook *logbook) {
  g_array_sort(logbook->entries, compare_entries);
  return logbook->entries;
}

gboolean tr_logbook_read(const TrLogbook *logbook, const TrLogEntry *entry, guint which,
                         GString *text, GError **error) {
  Heading heading;
  return (transfer(logbook, FALSE, &heading, sizeof heading, entry->offset) &&
          read_text(logbook, entry->offset, &heading, which, text)) ||
         fail(logbook, FALSE, error);
}
