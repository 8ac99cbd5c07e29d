#include "models/hunt/hunt-ring.h"

enum { MOST_POSTS = HUNT_MOST_MATES_SEEN + 1, N_PROBES = 32 };

#define WING_BEARING 0.35F
#define AMBUSH_WIDTH 0.28F
/* In spacings. The ends of an arc keep closer to a wall than to each other, or prey runs along it.
 */
#define GAP_TO_WALL 0.3F

/* Sorts by bearing from `origin`, and returns the rank of the first post. */
static guint sort_bearings(const HuntPost *posts, guint count, float origin, float *sorted) {
  float own = tr_angle_fold(posts[0].bearing - origin);
  guint rank = 0;
  for (guint i = 0; i < count; i++) {
    float bearing = tr_angle_fold(posts[i].bearing - origin);
    rank += bearing < own || (bearing == own && posts[i].gap < posts[0].gap);
    guint at = i;
    for (; at > 0 && sorted[at - 1] > bearing; at--)
      sorted[at] = sorted[at - 1];
    sorted[at] = bearing;
  }
  return rank;
}

/* The middle of the hunters' spread, which is opposite the widest gap between them. */
static float middle_of_spread(const HuntPost *posts, guint count, float *opening) {
  float sorted[MOST_POSTS] = {0};
  sort_bearings(posts, count, 0, sorted);
  float widest = sorted[0] + 1 - sorted[count - 1];
  float middle = sorted[0] - widest / 2;
  for (guint i = 1; i < count; i++)
    if (sorted[i] - sorted[i - 1] > widest) {
      widest = sorted[i] - sorted[i - 1];
      middle = sorted[i] - widest / 2;
    }
  *opening = widest;
  return middle + 0.5F;
}

static float bearing_of_place(const HuntLayout *layout, guint place) {
  float from_middle = (float)place - (float)(layout->places - 1) / 2;
  if (layout->shape != HUNT_SHAPE_AMBUSH)
    return from_middle * layout->spacing;
  if (place == 0 || place == layout->places - 1)
    return copysignf(WING_BEARING, from_middle);
  return from_middle * AMBUSH_WIDTH / (float)(layout->places - 2);
}

HuntPlace hunt_find_place(const HuntLayout *layout, const HuntPost *posts, guint count) {
  gboolean is_ring = layout->shape == HUNT_SHAPE_RING;
  float bearings[MOST_POSTS] = {0};
  float opening = 1;
  float middle = is_ring ? middle_of_spread(posts, count, &opening) : layout->middle;
  guint rank = sort_bearings(posts, count, middle, bearings);
  /* Those that it cannot see must be on the far side. */
  guint first = !is_ring && bearings[rank] > 0 ? layout->places - count : 0;
  float twist = 0;
  for (guint i = 0; i < count && is_ring; i++)
    twist += (bearings[i] - bearing_of_place(layout, i)) / (float)count;

  gboolean is_first = !is_ring && first + rank == 0;
  gboolean is_last = !is_ring && first + rank == layout->places - 1;
  HuntPlace place = {
      .opening = opening,
      .is_flanked =
          count == layout->places || ((rank > 0 || is_first) && (rank < count - 1 || is_last)),
      .is_wing = is_first || is_last,
  };
  for (guint i = 0; i < count; i++) {
    float turn = bearing_of_place(layout, first + i) + twist - bearings[i];
    place.turn = i == rank ? turn : place.turn;
    if (is_ring || count == layout->places || bearings[i] * bearings[rank] >= 0)
      place.worst_turn = MAX(place.worst_turn, fabsf(turn));
  }
  return place;
}

/* Half the angle that the nearer wall of an axis cuts from the ring; 0 if it does not reach it. */
static float cut_by_wall(float at, float side, float radius) {
  float room = MIN(at, side - 1 - at);
  return room < radius ? tr_vec_angle((TrVec){room, sqrtf(radius * radius - room * room)}) : 0;
}

/* `closed` is the angle that is cut from the ring, around `middle`. */
static void make_arc(HuntLayout *layout, float closed, float middle) {
  float spacing = (1 - closed) / ((float)layout->places - 1 + 2 * GAP_TO_WALL);
  *layout =
      (HuntLayout){HUNT_SHAPE_ARC, layout->places, MIN(layout->spacing, spacing), middle + 0.5F};
}

static gboolean fit_to_walls(HuntLayout *layout, const TrSpace *space, TrVec centre, float radius) {
  float cut_x = space->wraps ? 0 : cut_by_wall(centre.x, space->size.x, radius);
  float cut_y = space->wraps ? 0 : cut_by_wall(centre.y, space->size.y, radius);
  if (cut_x == 0 && cut_y == 0)
    return FALSE;
  float wall_x = centre.x < space->size.x / 2 ? 0.5F : 0;
  float wall_y = centre.y < space->size.y / 2 ? -0.25F : 0.25F;
  float closed = 2 * (cut_x + cut_y);
  float middle = cut_x > 0 ? wall_x : wall_y;
  if (cut_x > 0 && cut_y > 0) {
    closed = cut_x + 0.25F + cut_y;
    middle += copysignf(closed / 2 - cut_x, tr_angle_fold(wall_y - wall_x));
  }
  make_arc(layout, closed, middle);
  return TRUE;
}

static TrVec probe_direction(guint number) {
  return tr_vec_at_angle((float)number / N_PROBES);
}

/* Only the widest barrier is left unguarded. */
static gboolean fit_to_land(HuntLayout *layout, const HuntLand *land, TrVec centre, float radius) {
  guint32 blocked = 0;
  for (guint i = 0; i < N_PROBES; i++)
    blocked |= (guint32)(hunt_land_probe(land, centre, probe_direction(i), radius) < radius) << i;
  guint widest = 0;
  guint last = 0;
  for (guint i = 0, run = 0; i < 2 * N_PROBES; i++) {
    run = (blocked >> i % N_PROBES & 1) ? run + 1 : 0;
    last = run > widest ? i : last;
    widest = MAX(widest, run);
  }
  if (widest == 0 || widest >= N_PROBES)
    return FALSE;
  make_arc(layout, (float)widest / N_PROBES,
           tr_angle_fold(((float)last - (float)(widest - 1) / 2) / N_PROBES));
  return TRUE;
}

gboolean hunt_fit_to_barriers(HuntLayout *layout, const HuntSenses *senses, TrVec centre,
                              float radius) {
  if (senses->land->tiles == NULL)
    return fit_to_walls(layout, &senses->rules->space, centre, radius);
  return !hunt_land_is_clear(senses->land, centre, radius) &&
         fit_to_land(layout, senses->land, centre, MIN(radius, HUNT_MOST_ROOM));
}

gboolean hunt_find_barrier(const HuntSenses *senses, TrVec at, TrVec *way) {
  const TrSpace *space = &senses->rules->space;
  TrVec out = {at.x < space->size.x / 2 ? at.x + 1 : at.x - space->size.x,
               at.y < space->size.y / 2 ? at.y + 1 : at.y - space->size.y};
  *way = fabsf(out.x) < fabsf(out.y) ? (TrVec){out.x, 0} : (TrVec){0, out.y};
  float limit = MIN(senses->rules->sight, HUNT_MOST_ROOM);
  limit = space->wraps ? limit : MIN(limit, tr_vec_length(*way));
  if (hunt_land_is_clear(senses->land, at, limit))
    return !space->wraps;
  /* Many probes meet a flat face at the same distance, and their mean is square on to it. */
  float nearest = limit;
  TrVec toward = {0, 0};
  for (guint i = 0; i < N_PROBES; i++) {
    float distance = hunt_land_probe(senses->land, at, probe_direction(i), limit);
    if (distance <= nearest)
      toward = tr_vec_add(distance < nearest ? (TrVec){0, 0} : toward, probe_direction(i));
    nearest = MIN(nearest, distance);
  }
  if (nearest < limit)
    *way = tr_vec_scale(tr_vec_unit(toward), -nearest);
  return nearest < limit || !space->wraps;
}
