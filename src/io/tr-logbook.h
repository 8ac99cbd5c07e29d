/* A file of numbered entries that is only ever added to, so that a process killed at any moment
 * loses none that it had written. One process has it open at a time. */
#pragma once

#include <glib.h>

enum { TR_LOGBOOK_TEXTS = 2 };

typedef struct TrLogbook TrLogbook;

typedef struct {
  guint first, end; /* the numbers that it covers */
  goffset offset;
} TrLogEntry;

/* Keeps the entries that are whole, and were written under the same `identity`. Without a `path`
 * the logbook is a temporary one. */
TrLogbook *tr_logbook_open(const char *path, const char *identity, GError **error);
/* A logbook with no entries is deleted. */
void tr_logbook_free(TrLogbook *logbook);
void tr_logbook_discard(TrLogbook *logbook);

/* Any thread may add. */
gboolean tr_logbook_add(TrLogbook *logbook, guint first, guint end,
                        const GString *const texts[TR_LOGBOOK_TEXTS], GError **error);

/* The TrLogEntry items, in the order of their numbers. */
const GArray *tr_logbook_entries(TrLogbook *logbook);
gboolean tr_logbook_read(const TrLogbook *logbook, const TrLogEntry *entry, guint which,
                         GString *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrLogbook, tr_logbook_free)
