/* Gives units their turns in a random order that threads can share without changing the result.
 * The world is cut into bands of rows at a random offset. Every other band is played at once, since
 * those cannot interfere, then the rest. */
#pragma once

#include "core/tr-workers.h"

enum { TR_TURNS_MOST_BANDS = 256, TR_TURNS_SKIP = G_MAXUINT16 };

typedef struct TrTurns TrTurns;

/* `band` numbers the bands in the order of play, for results that have to keep that order. The
 * units come in ascending order, the quickest to read, and must be shuffled with `luck`. */
typedef void (*TrTurnFunc)(gpointer data, guint band, guint32 *units, guint n_units, guint64 luck);

TrTurns *tr_turns_new(guint height);
void tr_turns_free(TrTurns *turns);

/* Returns an array for the caller to fill with each unit's row, or TR_TURNS_SKIP. */
guint16 *tr_turns_begin(TrTurns *turns, guint n_units);

/* A turn may touch only what lies within `reach` rows of the unit's. Returns the number of bands.
 */
guint tr_turns_play(TrTurns *turns, TrWorkers *workers, guint reach, guint64 key, TrTurnFunc func,
                    gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrTurns, tr_turns_free)
