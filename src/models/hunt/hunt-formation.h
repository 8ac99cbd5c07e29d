/* Holds a party of hunters within the group radius of their mean position while they move. */
#pragma once

#include "models/hunt/hunt-world.h"

typedef struct {
  const HuntWorld *world;
  const guint32 *members;
  guint count;
  TrVec centre;
  double drift_x, drift_y; /* of the mean, from `centre` */
  float radius;
  float spread; /* nobody is farther than this from `centre` */
  guint reviews_left;
} HuntFormation;

HuntFormation hunt_formation_begin(const HuntWorld *world, const HuntGroup *group,
                                   const guint32 *members, guint count);
gboolean hunt_formation_allows(HuntFormation *formation, const HuntBody *mover, TrVec way);
/* Follows a move that was allowed and has been made. */
void hunt_formation_follow(HuntFormation *formation, const HuntBody *mover, TrVec way);
