/* One animal's move in one step, tile by tile. Inline, as it is most of the cost of a step. */
#pragma once

#include "core/tr-random.h"
#include "models/hunt/hunt-map.h"

/* The straight ways come first. */
enum { HUNT_N_WAYS = 8, HUNT_FIRST_DIAGONAL = 4, HUNT_NO_WAY = -1 };

static const float hunt_way_x[HUNT_N_WAYS] = {1, 0, -1, 0, 1, -1, -1, 1};
static const float hunt_way_y[HUNT_N_WAYS] = {0, 1, 0, -1, 1, 1, -1, -1};

typedef struct {
  const HuntMap *map;
  HuntBody *body;
  guint32 allowance;
  guint moves_left;
  TrVec moved;
  guint64 luck;
} HuntWalk;

/* The animal is off the map until hunt_walk_end(). */
static inline HuntWalk hunt_walk_begin(const HuntMap *map, HuntBody *body, guint32 allowance,
                                       guint64 luck) {
  HuntWalk walk = {map,
                   body,
                   body->carry + allowance,
                   (allowance + HUNT_STRAIGHT_COST - 1) / HUNT_STRAIGHT_COST,
                   {0, 0},
                   luck};
  body->carry = 0;
  hunt_map_fill(map, body, HUNT_FREE);
  return walk;
}

static inline void hunt_walk_end(const HuntWalk *walk) {
  HuntBody *body = walk->body;
  body->dx = (gint8)walk->moved.x;
  body->dy = (gint8)walk->moved.y;
  if (body->dx != 0 || body->dy != 0) {
    body->face_x = body->dx;
    body->face_y = body->dy;
  }
  hunt_map_fill(walk->map, body, body->build);
}

/* Says whether any move is left, and carries the rest over if none is. */
static inline gboolean hunt_walk_goes_on(const HuntWalk *walk) {
  if (walk->moves_left > 0 && walk->allowance >= HUNT_STRAIGHT_COST)
    return TRUE;
  walk->body->carry = MIN(walk->allowance, HUNT_DIAGONAL_COST - 1);
  return FALSE;
}

static inline gboolean hunt_walk_is_open(const HuntWalk *walk, int way) {
  int size = hunt_size(walk->body->build);
  int dx = (int)hunt_way_x[way];
  int dy = (int)hunt_way_y[way];
  int x = walk->body->x + dx;
  int y = walk->body->y + dy;
  if (size == 1)
    return *hunt_map_tile(walk->map, x, y) == HUNT_FREE;
  return (dx == 0 || hunt_map_is_free(walk->map, dx > 0 ? x + size - 1 : x, y, 1, size)) &&
         (dy == 0 || hunt_map_is_free(walk->map, x, dy > 0 ? y + size - 1 : y, size, 1));
}

/* Moves, unless the allowance is too little for that way and so carries over. */
static inline gboolean hunt_walk_take(HuntWalk *walk, int way) {
  HuntBody *body = walk->body;
  guint32 cost = way < HUNT_FIRST_DIAGONAL ? HUNT_STRAIGHT_COST : HUNT_DIAGONAL_COST;
  if (walk->allowance < cost) {
    body->carry = walk->allowance;
    return FALSE;
  }
  int x = body->x + (int)hunt_way_x[way];
  int y = body->y + (int)hunt_way_y[way];
  body->x = (guint16)(x < 0 ? walk->map->width - 1 : x == walk->map->width ? 0 : x);
  body->y = (guint16)(y < 0 ? walk->map->height - 1 : y == walk->map->height ? 0 : y);
  walk->moved = tr_vec_add(walk->moved, (TrVec){hunt_way_x[way], hunt_way_y[way]});
  walk->allowance -= cost;
  walk->moves_left--;
  return TRUE;
}

/* The squared gap to a square at `offset` from where the walk began, after a move each way. */
static inline void hunt_walk_gaps2(const HuntWalk *walk, const TrSpace *space, TrVec offset,
                                   float half, float gaps2[HUNT_N_WAYS]) {
  TrVec from_here = tr_space_offset(space, walk->moved, offset);
  TrVec round_trip = tr_vec_scale(space->half, 2);
#pragma GCC unroll 1
  for (int way = 0; way < HUNT_N_WAYS; way++) {
    float x = fabsf(from_here.x - hunt_way_x[way]);
    float y = fabsf(from_here.y - hunt_way_y[way]);
    gaps2[way] = hunt_gap2((TrVec){MIN(x, round_trip.x - x), MIN(y, round_trip.y - y)}, half);
  }
}

/* The open way with the highest score above `*score`, which becomes that one's; ties at random.
 * It is struck from `scores`, so that another call gives the next best. */
static inline int hunt_walk_best(HuntWalk *walk, float scores[HUNT_N_WAYS], float *score) {
  for (;;) {
    float best = *score;
    for (int way = 0; way < HUNT_N_WAYS; way++)
      best = MAX(best, scores[way]);
    if (best <= *score)
      return HUNT_NO_WAY;
    guint8 tied[HUNT_N_WAYS] = {0};
    guint n_tied = 0;
    for (int way = 0; way < HUNT_N_WAYS; way++) {
      tied[n_tied] = (guint8)way;
      n_tied += scores[way] == best;
    }
    walk->luck = tr_random(walk->luck, 0);
    int way = tied[tr_random_below(walk->luck, n_tied)];
    scores[way] = -INFINITY;
    if (hunt_walk_is_open(walk, way)) {
      *score = best;
      return way;
    }
  }
}
