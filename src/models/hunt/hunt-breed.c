/* As in Wa-Tor, an animal that has lived long enough since its birth or its last young has one
 * beside it. Here it also has to be well fed, and gives the young half its health. */
#include "models/hunt/hunt-walk.h"
#include "models/hunt/hunt-world.h"

typedef struct {
  HuntBody *body;
  double *health;
  guint32 *age;
} Parent;

/* Predators are numbered first. Adding an animal may move them all. */
static inline Parent parent_at(const HuntWorld *world, guint number, guint n_predators) {
  if (number < n_predators) {
    HuntPredator *predator = hunt_predator(world, number);
    return (Parent){&predator->body, &predator->health, &predator->age};
  }
  HuntLife *life = hunt_life(world, number - n_predators);
  return (Parent){hunt_prey(world, number - n_predators), &life->health, &life->age};
}

/* Without grass, prey has no health and is always well fed. */
static gboolean has_health(const HuntWorld *world, const HuntBody *body) {
  return world->rules.grass.enabled || hunt_kind(body->build) == HUNT_PREDATOR;
}

static inline gboolean is_due(const HuntWorld *world, Parent parent) {
  const HuntKindRules *own = &world->rules.kinds[hunt_kind(parent.body->build)];
  return *parent.age >= own->breed_age && own->breed_age > 0 && parent.body->state != HUNT_DEAD &&
         (*parent.health >= world->rules.well_fed * own->resilience ||
          !has_health(world, parent.body));
}

static gboolean find_cradle(const HuntWorld *world, const HuntBody *parent, guint64 luck,
                            HuntBody *young) {
  int size = hunt_size(parent->build);
  guint32 ways[HUNT_N_WAYS] = {0, 1, 2, 3, 4, 5, 6, 7};
  tr_random_shuffle(luck, ways, HUNT_N_WAYS);
  for (int i = 0; i < HUNT_N_WAYS; i++) {
    HuntTile tile = hunt_land_shift(&world->land, (HuntTile){parent->x, parent->y},
                                    hunt_way_dx[ways[i]] * size, hunt_way_dy[ways[i]] * size);
    if (hunt_has_room_at(world, young, tile.x, tile.y))
      return TRUE;
  }
  return FALSE;
}

static void give_birth(HuntWorld *world, Parent parent, guint64 key) {
  HuntBody young = {.build = parent.body->build};
  guint64 parent_id = parent.body->id;
  if (!find_cradle(world, parent.body, tr_random(key, parent_id), &young))
    return;
  *parent.age = 0;
  *parent.health /= has_health(world, parent.body) ? 2 : 1;
  hunt_add_young(world, &young, *parent.health);
  hunt_record(world, hunt_event(HUNT_BIRTH, young.id, parent_id, &young, 0));
}

void hunt_breed(HuntWorld *world) {
  guint n_predators = world->predators->len;
  guint count = n_predators + world->prey->len;
  g_autofree guint32 *due = g_new(guint32, count + 1);
  guint n_due = 0;
  for (guint i = 0; i < count; i++) {
    Parent parent = parent_at(world, i, n_predators);
    *parent.age += *parent.age < G_MAXUINT32;
    due[n_due] = i;
    n_due += is_due(world, parent);
  }
  guint64 key = hunt_luck(world, HUNT_LUCK_BIRTH);
  tr_random_shuffle(~key, due, n_due);
  for (guint i = 0;
       i < n_due && world->census[HUNT_PREDATOR] + hunt_prey_count(world) < HUNT_MOST_ANIMALS; i++)
    give_birth(world, parent_at(world, due[i], n_predators), key);
}
