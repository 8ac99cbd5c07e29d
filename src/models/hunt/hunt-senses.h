/* All that a predator can know of the world. The code that decides includes this and never
 * hunt-world.h, so it cannot use anything else. */
#pragma once

#include "models/hunt/hunt-route.h"

/* A predator attends to the nearest few, which keeps a step linear however far it can sense. */
enum { HUNT_MOST_PREY_SEEN = 4, HUNT_MOST_MATES_SEEN = 14, HUNT_MOST_HOWLS_HEARD = 24 };

typedef struct {
  const struct HuntWorld *world;
  const HuntRules *rules;
  const HuntLand *land;
  guint step;
  guint64 luck;
  guint64 id;
  TrVec at;
  guint group_size;
  TrVec to_centre; /* of its group */
} HuntSenses;

/* If the prey is in sight, brings the sighting up to date. */
gboolean hunt_look_for(const HuntSenses *senses, HuntSighting *sighting);

/* Each lists the nearest first, and returns how many there are. */
guint hunt_see_prey(const HuntSenses *senses, HuntSighting found[HUNT_MOST_PREY_SEEN]);
guint hunt_see_mates(const HuntSenses *senses, const HuntIntent *found[HUNT_MOST_MATES_SEEN]);
guint hunt_hear(const HuntSenses *senses, const HuntIntent *found[HUNT_MOST_HOWLS_HEARD]);
