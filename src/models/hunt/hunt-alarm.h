/* Which predators each prey notices, once the predators have moved. */
#pragma once

#include "models/hunt/hunt-world.h"

/* An alarm is one of these, or else 1 + the slot of the only predator in range. */
#define HUNT_CALM 0
#define HUNT_SEVERAL G_MAXUINT32

/* A prey heeds the nearest few, which keeps a step linear however far it can sense. */
enum { HUNT_MOST_THREATS = 24 };

typedef struct {
  guint32 slot;
  float gap2;
  TrVec offset;
} HuntThreat;

/* Returns each prey's alarm. */
const guint32 *hunt_raise_alarms(HuntWorld *world, TrWorkers *workers);

/* Lists the predators within the flight distance, and finds the closest within any range. */
guint hunt_find_threats(const HuntWorld *world, const HuntBody *prey, guint32 alarm, guint64 luck,
                        HuntThreat threats[HUNT_MOST_THREATS], HuntThreat *closest);
