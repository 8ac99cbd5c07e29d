/* The rule of Wa-Tor, for a vector of cells at once. A comparison gives a mask: -1 in each lane
 * where it holds, and 0 in the others. */
#pragma once

#include "models/wator/wator-ocean.h"

#ifdef WATOR_AVX2
enum { LANES = 32 };
#else
enum { LANES = 16 };
#endif

typedef gint8 Lanes __attribute__((vector_size(LANES), aligned(1), may_alias));
typedef guint16 Pairs __attribute__((vector_size(LANES)));
typedef guint32 Quads __attribute__((vector_size(LANES)));

#define INLINE static inline __attribute__((always_inline))

typedef struct {
  Lanes turn, fish_breed, shark_breed;
  Lanes hungriest; /* the highest state that lives */
  gssize clock;    /* from a state to its clock */
} Constants;

/* Each lane counts up to 255. */
typedef struct {
  Pairs fish_born, fish_eaten, sharks_born, sharks_starved;
} Counts;

INLINE Lanes all(int value) {
  return (Lanes){0} + (gint8)value;
}

INLINE Lanes either(Lanes mask, Lanes yes, Lanes no) {
  return (mask & yes) | (~mask & no);
}

/* A random byte for each lane: Wellons's lowbias32 of a counter, which serves four cells. */
INLINE Pairs random_bytes(Quads bits) {
  bits = (bits ^ bits >> 16) * 0x7feb352dU;
  bits = (bits ^ bits >> 15) * 0x846ca68bU;
  return (Pairs)(bits ^ bits >> 16);
}

/* From 0 to `count` - 1 in each lane. There is no multiplication of bytes, so it goes by pairs. */
INLINE Lanes random_below(Pairs random, Lanes count) {
  Pairs counts = (Pairs)count;
  return (Lanes)((random & 0xff) * (counts & 0xff) >> 8 | ((random >> 8) * (counts >> 8) & 0xff00));
}

/* The animals at `here` act, in the lanes of `due`. Their neighbours lie at the offsets `around`.
 */
INLINE void act(guint8 *here, const gssize *around, int n_neighbours, Lanes due, Pairs random,
                const Constants *constants, Counts *counts) {
  Lanes state = *(Lanes *)here;
  Lanes clock = *(Lanes *)(here + constants->clock);
  Lanes acts = due & (state != WATOR_WATER) & ((clock ^ constants->turn) < 0);
  Lanes is_shark = state > WATOR_FISH;
  Lanes age = clock & WATOR_OLDEST;
  age -= age != WATOR_OLDEST;

  Lanes sees_fish = {0};
#pragma GCC unroll 8
  for (int i = 0; i < n_neighbours; i++)
    sees_fish |= *(Lanes *)(here + around[i]) == WATOR_FISH;
  Lanes eats = acts & is_shark & sees_fish;
  Lanes next = either(eats, all(WATOR_SHARK), state - is_shark);
  Lanes starves = acts & (next > constants->hungriest);

  Lanes wanted = eats & WATOR_FISH;
  Lanes choices = {0};
#pragma GCC unroll 8
  for (int i = 0; i < n_neighbours; i++)
    choices -= *(Lanes *)(here + around[i]) == wanted;
  Lanes moves = acts & ~starves & (choices > 0);
  Lanes breeds = moves & (age > either(is_shark, constants->shark_breed, constants->fish_breed));
  Lanes next_clock = either(breeds, all(1), age) | constants->turn;

  Lanes stays = next & ~(moves | starves);
  *(Lanes *)here = either(acts, stays | (breeds & (WATOR_FISH - is_shark)), state);
  *(Lanes *)(here + constants->clock) = either(acts, next_clock, clock);

  /* Counts down over the cells that it could go to, and takes the one at which it reaches 0. */
  Lanes skipped = random_below(random, choices) | ~moves;
#pragma GCC unroll 8
  for (int i = 0; i < n_neighbours; i++) {
    Lanes *there = (Lanes *)(here + around[i]);
    Lanes *its_clock = (Lanes *)(here + around[i] + constants->clock);
    Lanes is_open = *there == wanted;
    Lanes is_taken = is_open & (skipped == 0);
    skipped += is_open;
    *there ^= is_taken & (wanted ^ next);
    *its_clock = either(is_taken, next_clock, *its_clock);
  }

  counts->fish_born += (Pairs)(breeds & ~is_shark & 1);
  counts->sharks_born += (Pairs)(breeds & is_shark & 1);
  counts->fish_eaten += (Pairs)wanted;
  counts->sharks_starved += (Pairs)(starves & 1);
}
