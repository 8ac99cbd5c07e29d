#include "models/hunt/hunt-alarm.h"

#include <stdatomic.h>

enum { PREDATORS_WORTH_A_THREAD = 1024 };

typedef struct {
  HuntWorld *world;
  atomic_int is_general; /* a predator has too many prey in range to list */
} Alarm;

static float alarm_range(const HuntRules *rules) {
  return MAX(rules->flight_distance, rules->attack_range) + 0.01F;
}

/* Predators are fewer than prey, so it is cheaper for them to look. */
static void startle_prey(gpointer data, guint first, guint end) {
  Alarm *alarm = data;
  HuntWorld *world = alarm->world;
  const HuntBody *all = hunt_prey(world, 0);
  _Atomic guint32 *alarms = (_Atomic guint32 *)world->alarms->data;
  float range = alarm_range(&world->rules);
  /* To its centre. That is a little generous for large prey, which then finds no threat. */
  float reaches2[HUNT_LARGEST_PREY + 1];
  for (guint size = 0; size <= HUNT_LARGEST_PREY; size++) {
    float reach = range + hunt_extent(hunt_half(hunt_build(HUNT_SMALL, size)));
    reaches2[size] = reach * reach;
  }
  if (first == 0)
    hunt_index_predators(world);
  for (guint i = first; i < end && !atomic_load(&alarm->is_general); i++) {
    TrVec at = hunt_tile(&hunt_predator(world, i)->body);
    TrHits hits;
    hunt_warm_prey(world, i, range);
    if (!tr_index_within(world->prey_index, at, range + world->prey_extent, &hits)) {
      atomic_store(&alarm->is_general, TRUE);
      return;
    }
    guint n_near = 0;
    for (guint j = 0; j < hits.count; j++) {
      hits.places[n_near] = hits.places[j];
      n_near += hits.distances2[j] <= reaches2[hunt_size(all[hits.places[j]].build)];
    }
    /* Whoever comes last finds that another was there, so the order of threads does not matter. */
    guint n_shared = 0;
    for (guint j = 0; j < n_near; j++) {
      guint32 slot = hits.places[n_shared] = hits.places[j];
      n_shared += atomic_exchange(&alarms[slot], i + 1) != HUNT_CALM;
    }
    for (guint j = 0; j < n_shared; j++)
      atomic_store_explicit(&alarms[hits.places[j]], HUNT_SEVERAL, memory_order_release);
  }
}

const guint32 *hunt_raise_alarms(HuntWorld *world, TrWorkers *workers) {
  gsize size = world->prey->len * sizeof(guint32);
  guint32 *alarms = (guint32 *)g_array_set_size(world->alarms, world->prey->len)->data;
  Alarm alarm = {world};
  memset(alarms, HUNT_CALM, size);
  tr_workers_run(workers, world->predators->len, PREDATORS_WORTH_A_THREAD, startle_prey, &alarm);
  if (alarm.is_general)
    memset(alarms, (guint8)HUNT_SEVERAL, size);
  return alarms;
}

guint hunt_find_threats(const HuntWorld *world, const HuntBody *prey, guint32 alarm, guint64 luck,
                        HuntThreat threats[HUNT_MOST_THREATS], HuntThreat *closest) {
  const TrSpace *space = &world->rules.space;
  TrVec centre = hunt_centre(space, prey);
  float half = hunt_half(prey->build);
  float flight2 = world->rules.flight_distance * world->rules.flight_distance;
  if (alarm != HUNT_SEVERAL) {
    TrVec offset =
        tr_space_offset(space, centre, hunt_tile(&hunt_predator(world, alarm - 1)->body));
    threats[0] = *closest = (HuntThreat){alarm - 1, hunt_gap2(offset, half), offset};
    return closest->gap2 <= flight2;
  }
  TrNeighbour near[HUNT_MOST_THREATS];
  guint count = tr_index_nearest(world->predator_index, centre,
                                 alarm_range(&world->rules) + hunt_extent(half), HUNT_MOST_THREATS,
                                 (guint32)(luck >> 24), near);
  guint n_threats = 0;
  for (guint i = 0; i < count; i++) {
    HuntThreat threat = {tr_index_items(world->predator_index)[near[i].place],
                         hunt_gap2(near[i].offset, half), near[i].offset};
    *closest = threat.gap2 < closest->gap2 ? threat : *closest;
    threats[n_threats] = threat;
    n_threats += threat.gap2 <= flight2;
  }
  return n_threats;
}
