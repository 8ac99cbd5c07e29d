/* The best few candidates of a search, shared by the index's grid and its tree. */
#pragma once

#include <glib.h>

/* A candidate is one number that sorts by distance, then by a tie-break which also names it. */
typedef struct {
  guint64 *keys; /* ascending */
  guint count, limit;
  float bound2; /* anything farther than this, squared, is of no interest */
  guint32 salt;
} TrNearest;

typedef union {
  float number;
  guint32 bits;
} TrFloatBits;

static inline guint64 tr_nearest_key(const TrNearest *nearest, float distance2, guint32 place) {
  return (guint64)(TrFloatBits){.number = distance2}.bits << 32 | (place ^ nearest->salt);
}

static inline float tr_nearest_distance2(guint64 key) {
  return (TrFloatBits){.bits = (guint32)(key >> 32)}.number;
}

static inline void tr_nearest_offer(TrNearest *nearest, guint64 key) {
  guint64 *keys = nearest->keys;
  if (nearest->count == nearest->limit && key > keys[nearest->limit - 1])
    return;
  guint at = nearest->count < nearest->limit ? nearest->count++ : nearest->limit - 1;
  for (; at > 0 && keys[at - 1] > key; at--)
    keys[at] = keys[at - 1];
  keys[at] = key;
  if (nearest->count == nearest->limit)
    nearest->bound2 = tr_nearest_distance2(keys[nearest->limit - 1]);
}
