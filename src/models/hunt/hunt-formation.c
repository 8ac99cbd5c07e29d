#include "models/hunt/hunt-formation.h"

/* Looking at every member costs the size of the party. A huge one that has done so this often in
 * a step makes only moves that are safe without looking. */
enum { MOST_REVIEWS = 256 };

static float distance(const HuntFormation *formation, TrVec from, TrVec to) {
  return sqrtf(tr_space_distance2(&formation->world->rules.space, from, to));
}

/* `mover`, which may be NULL, is left out. */
static float farthest_from(const HuntFormation *formation, TrVec centre, const HuntBody *mover) {
  float farthest = 0;
  for (guint i = 0; i < formation->count; i++) {
    const HuntBody *body = &hunt_predator(formation->world, formation->members[i])->body;
    float own = body != mover ? distance(formation, centre, hunt_tile(body)) : 0;
    farthest = MAX(farthest, own);
  }
  return farthest;
}

HuntFormation hunt_formation_begin(const HuntWorld *world, const HuntGroup *group,
                                   const guint32 *members, guint count) {
  HuntFormation formation = {world, members, count,
                             hunt_group_mean(world, group->centre, members, count),
                             .reviews_left = MOST_REVIEWS};
  formation.spread = farthest_from(&formation, formation.centre, NULL);
  /* A party that has only just formed out of a larger group may not fit yet. It gets no wider. */
  formation.radius = MAX(world->rules.group_radius, formation.spread);
  return formation;
}

gboolean hunt_formation_allows(HuntFormation *formation, const HuntBody *mover, TrVec way) {
  TrVec drift = {(float)(formation->drift_x + (double)way.x / formation->count),
                 (float)(formation->drift_y + (double)way.y / formation->count)};
  TrVec centre =
      tr_space_wrap(&formation->world->rules.space, tr_vec_add(formation->centre, drift));
  if (distance(formation, centre, tr_vec_add(hunt_tile(mover), way)) > formation->radius)
    return FALSE;
  if (formation->spread + tr_vec_length(drift) <= formation->radius)
    return TRUE;
  if (formation->reviews_left == 0)
    return FALSE;
  formation->reviews_left--;
  return farthest_from(formation, centre, mover) <= formation->radius;
}

void hunt_formation_follow(HuntFormation *formation, const HuntBody *mover, TrVec way) {
  float own = distance(formation, formation->centre, hunt_tile(mover));
  formation->spread = MAX(formation->spread, own);
  formation->drift_x += (double)way.x / formation->count;
  formation->drift_y += (double)way.y / formation->count;
}
