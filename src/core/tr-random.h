/* Random numbers are a hash of seed, step, purpose and subject, not a shared stream, so they do
 * not depend on who draws first. The hash is the output function of SplitMix64. */
#pragma once

#include <glib.h>

/* Number `subject` of the SplitMix64 sequence that starts from `key`. */
static inline guint64 tr_random(guint64 key, guint64 subject) {
  guint64 bits = key + (subject + 1) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  bits = (bits ^ bits >> 30) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
  bits = (bits ^ bits >> 27) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
  return bits ^ bits >> 31;
}

static inline guint64 tr_random_key(guint64 seed, guint64 step, guint purpose) {
  return tr_random(tr_random(tr_random(0, seed), step), purpose);
}

/* From 0 to `count` - 1. Uses the upper 32 bits. */
static inline guint tr_random_below(guint64 bits, guint count) {
  return (guint)((bits >> 32) * count >> 32);
}

/* Strictly between 0 and 1. */
static inline double tr_random_unit(guint64 bits) {
  return ((double)(bits >> 12) + 0.5) * 0x1p-52;
}

static inline void tr_random_shuffle(guint64 key, guint32 *items, guint count) {
  for (guint i = 1; i < count; i++) {
    guint other = tr_random_below(tr_random(key, i), i + 1);
    guint32 item = items[i];
    items[i] = items[other];
    items[other] = item;
  }
}
