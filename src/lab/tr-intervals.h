/* Sums up each combination of a sweep. It reads the table of runs, in which numbers are exact, so
 * that a sweep, its merged parts and the window all give the same. */
#pragma once

#include "io/tr-output.h"

typedef struct TrIntervals TrIntervals;

TrIntervals *tr_intervals_new(TrOutput *output, guint replicates);
void tr_intervals_free(TrIntervals *intervals);

/* Takes whole rows of the table, from its header on. */
gboolean tr_intervals_feed(TrIntervals *intervals, const char *rows, gsize length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrIntervals, tr_intervals_free)
