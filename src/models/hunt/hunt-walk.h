/* One animal's move in one step, tile by tile. Inline, as it is most of the cost of a step. */
#pragma once

#include "core/tr-nearest.h"
#include "core/tr-random.h"
#include "models/hunt/hunt-map.h"

/* The straight ways come first. */
enum { HUNT_N_WAYS = 8, HUNT_FIRST_DIAGONAL = 4, HUNT_NO_WAY = -1 };

static const int hunt_way_dx[HUNT_N_WAYS] = {1, 0, -1, 0, 1, -1, -1, 1};
static const int hunt_way_dy[HUNT_N_WAYS] = {0, 1, 0, -1, 1, 1, -1, -1};
static const float hunt_way_x[HUNT_N_WAYS] = {1, 0, -1, 0, 1, -1, -1, 1};
static const float hunt_way_y[HUNT_N_WAYS] = {0, 1, 0, -1, 1, 1, -1, -1};

typedef struct {
  const HuntMap *map;
  HuntBody *body;
  guint32 allowance;
  guint moves_left;
  TrVec moved;
  guint64 luck;
  gboolean is_thrifty; /* of equal ways it takes a straight one, which costs less */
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
  gint8 dx = (gint8)walk->moved.x;
  gint8 dy = (gint8)walk->moved.y;
  int stood_still = -((dx | dy) == 0);
  body->dx = dx;
  body->dy = dy;
  body->face_x = (gint8)(dx | (body->face_x & stood_still));
  body->face_y = (gint8)(dy | (body->face_y & stood_still));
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
  int dx = hunt_way_dx[way];
  int dy = hunt_way_dy[way];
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
  int x = body->x + hunt_way_dx[way];
  int y = body->y + hunt_way_dy[way];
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
  const TrSpace own = *space;
  /* Left as a loop, it is done with vector instructions. */
#pragma GCC unroll 1
  for (int way = 0; way < HUNT_N_WAYS; way++)
    gaps2[way] =
        hunt_gap2(tr_space_apart(&own, from_here, (TrVec){hunt_way_x[way], hunt_way_y[way]}), half);
}

/* Whole numbers in the same order as the scores, which compare much faster. */
static inline guint32 hunt_rank(float score) {
  guint32 bits = (TrFloatBits){.number = score + 0.0F}.bits;
  return bits ^ (-(bits >> 31) | 1U << 31);
}

/* The open way with the highest score above `*score`, which becomes that one's; ties at random.
 * Ways whose bits are set in `barred` are left out. */
static inline int hunt_walk_best(HuntWalk *walk, const float scores[HUNT_N_WAYS], guint barred,
                                 float *score) {
  const HuntBody *body = walk->body;
  gboolean is_small = hunt_size(body->build) == 1;
  guint64 luck = walk->luck = tr_random(walk->luck, 0);
  /* A key is a rank, then a tie-break, then the way. No branch depends on any of them. */
  guint64 keys[HUNT_N_WAYS];
#pragma GCC unroll 8
  for (int way = 0; way < HUNT_N_WAYS; way++) {
    /* The top-left tile moves onto this one, so it must be free whatever the size. */
    HuntBuild next =
        *hunt_map_tile(walk->map, body->x + hunt_way_dx[way], body->y + hunt_way_dy[way]);
    guint64 is_out = (next != HUNT_FREE) | (barred >> way & 1);
    guint64 rank = hunt_rank(scores[way]);
    guint64 thrift = (guint64)(walk->is_thrifty & (way < HUNT_FIRST_DIAGONAL)) << 31;
    keys[way] = (rank << 32 | thrift | (luck & 0x7ffffff8) | way) & (is_out - 1);
    luck = luck << 8 | luck >> 56;
  }
  for (;;) {
    guint64 best = 0;
#pragma GCC unroll 8
    for (int way = 0; way < HUNT_N_WAYS; way++)
      best = MAX(best, keys[way]);
    if (best >> 32 <= hunt_rank(*score))
      return HUNT_NO_WAY;
    int way = (int)(best % HUNT_N_WAYS);
    if (is_small || hunt_walk_is_open(walk, way)) {
      *score = scores[way];
      return way;
    }
    keys[way] = 0;
  }
}
