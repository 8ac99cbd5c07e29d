/* Keeps neighbours in the world together in memory, which is what makes large worlds affordable. */
#include "models/hunt/hunt-world.h"

/* Predators and prey both begin with a HuntBody. */
static inline guint index_bodies(TrIndex *index, const TrSpace *space, const GArray *animals,
                                 gsize size) {
  const TrSpace own = *space;
  guint count = animals->len;
  const char *bytes = animals->data;
  TrVec *points = tr_index_begin(index, count);
  for (guint i = 0; i < count; i++) {
    const HuntBody *body = (const HuntBody *)(bytes + i * size);
    points[i] = body->state == HUNT_DEAD ? TR_INDEX_ABSENT : hunt_centre(&own, body);
  }
  return tr_index_build(index);
}

static inline void sort(const TrIndex *index, guint count, GArray **animals, GArray **spare,
                        gsize size) {
  const guint32 *items = tr_index_items(index);
  GArray *sorted = g_array_set_size(*spare, count);
  const char *from = (*animals)->data;
  char *to = sorted->data;
  for (guint i = 0; i < count; i++)
    memcpy(to + i * size, from + items[i] * size, size);
  *spare = *animals;
  *animals = sorted;
}

void hunt_index_predators(HuntWorld *world) {
  index_bodies(world->predator_index, &world->rules.space, world->predators, sizeof(HuntPredator));
}

void hunt_sort_predators(HuntWorld *world) {
  guint count = index_bodies(world->predator_index, &world->rules.space, world->predators,
                             sizeof(HuntPredator));
  sort(world->predator_index, count, &world->predators, &world->spare_predators,
       sizeof(HuntPredator));
}

void hunt_sort_prey(HuntWorld *world) {
  guint count = index_bodies(world->prey_index, &world->rules.space, world->prey, sizeof(HuntBody));
  sort(world->prey_index, count, &world->prey, &world->spare_prey, sizeof(HuntBody));
  if (world->lives != NULL)
    sort(world->prey_index, count, &world->lives, &world->spare_lives, sizeof(HuntLife));
}

static void follow(HuntSighting *sighting, const guint32 *places) {
  if (hunt_has_slot(sighting))
    sighting->slot = places[sighting->slot];
}

void hunt_follow_prey_slots(HuntWorld *world) {
  const guint32 *places = tr_index_places(world->prey_index);
  for (guint i = 0; i < world->predators->len; i++)
    follow(&hunt_predator(world, i)->intent.quarry, places);
  for (guint i = 0; i < world->howls->len; i++)
    follow(&g_array_index(world->howls, HuntIntent, i).quarry, places);
  guint32 *pursued = (guint32 *)world->pursued->data;
  for (guint i = 0; i < world->pursued->len; i++)
    pursued[i] = places[pursued[i]];
}

void hunt_warm_prey(const HuntWorld *world, guint predator, float reach) {
  enum { BATCH = 32 };
  if (predator % BATCH != 0)
    return;
  TrVec low = hunt_tile(&hunt_predator(world, predator)->body);
  TrVec high = low;
  for (guint i = predator + 1; i < MIN(predator + BATCH, world->predators->len); i++) {
    TrVec at = hunt_tile(&hunt_predator(world, i)->body);
    low = (TrVec){MIN(low.x, at.x), MIN(low.y, at.y)};
    high = (TrVec){MAX(high.x, at.x), MAX(high.y, at.y)};
  }
  TrVec margin = {reach, reach};
  tr_index_warm(world->prey_index, tr_vec_sub(low, margin), tr_vec_add(high, margin),
                world->prey->data, sizeof(HuntBody));
}
