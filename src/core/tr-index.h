/* Finds the nearest few points. Building takes time in proportion to the points, not to the space,
 * and a search stays cheap whatever its radius and however the points cluster. */
#pragma once

#include "core/tr-space.h"

enum { TR_INDEX_MOST_FOUND = 32, TR_INDEX_MOST_HITS = 384 };

#define TR_INDEX_NONE G_MAXUINT32
#define TR_INDEX_ABSENT ((TrVec){-1, -1})

typedef struct TrIndex TrIndex;

typedef struct {
  guint32 place; /* among the sorted points */
  float distance2;
  TrVec offset;
} TrNeighbour;

TrIndex *tr_index_new(const TrSpace *space);
void tr_index_free(TrIndex *index);

/* Returns an array for the caller to fill with each item's point, or TR_INDEX_ABSENT. */
TrVec *tr_index_begin(TrIndex *index, guint n_items);
/* Sorts the points so that neighbours lie together, and returns how many are present. */
guint tr_index_build(TrIndex *index);

/* The place of each item, or TR_INDEX_NONE; and the item at each place. */
const guint32 *tr_index_places(const TrIndex *index);
const guint32 *tr_index_items(const TrIndex *index);

/* Up to `limit` points within `radius`, nearest first. A random `salt` settles ties fairly.
 * Threads may search at the same time. */
guint tr_index_nearest(TrIndex *index, TrVec centre, float radius, guint limit, guint32 salt,
                       TrNeighbour *found);

typedef struct {
  guint count;
  guint32 places[TR_INDEX_MOST_HITS + 1];
  float distances2[TR_INDEX_MOST_HITS + 1];
} TrHits;

/* Every point within `radius`, in no set order. Gives up if they may be very many. */
gboolean tr_index_within(const TrIndex *index, TrVec centre, float radius, TrHits *hits);

/* Has the processor fetch what searches in a box will read, along with `items`, an array in the
 * order of the places. In a large world that is much quicker than waiting for each piece. */
void tr_index_warm(const TrIndex *index, TrVec low, TrVec high, gconstpointer items,
                   gsize item_size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrIndex, tr_index_free)
