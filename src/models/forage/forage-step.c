#include "core/tr-random.h"
#include "models/forage/forage-world.h"

static void record(ForageWorld *world, ForageEvent event) {
  g_array_append_val(world->events, event);
}

static void supply_food(ForageWorld *world, gint64 clock) {
  const ForageRules *rules = &world->rules;
  guint64 luck = tr_random_key(world->seed, world->step, FORAGE_FOOD);
  /* The slack makes ten steps at 0.1 give exactly one. */
  double due = floor(world->food_due + rules->rate + 1e-9);
  world->food_due += rules->rate - due;
  double room = (double)rules->food_limit - g_tree_nnodes(world->lying);
  for (guint i = 0; i < MIN(due, room); i++) {
    guint64 key = tr_random(luck, i);
    guint quality =
        rules->lowest_quality +
        tr_random_below(tr_random(key, 2), rules->highest_quality - rules->lowest_quality + 1);
    forage_add_food(world, &(ForageFood){forage_random_point(world, key),
                                         world->last_ids[FORAGE_FOOD] + 1, quality, clock});
  }
}

static void lay_out_food(ForageWorld *world, gint64 clock) {
  for (ForageFood *food = NULL;
       (food = forage_first_food(world->coming)) != NULL && food->time <= clock;) {
    record(world, (ForageEvent){food->at, 0, food->id, food->quality, FORAGE_APPEAR});
    g_tree_steal(world->coming, food);
    g_tree_replace(world->lying, food, NULL);
  }
}

static void die(const ForageWorld *world, ForageCreature *creature, ForageFate fate) {
  creature->fate = (guint8)fate;
  creature->died_at = world->step;
}

void forage_kill(ForageWorld *world, const ForageCreature *killer, ForageCreature *victim) {
  die(world, victim, FORAGE_KILLED);
  victim->moved = (TrVec){0, 0};
  world->kills++;
  record(world, (ForageEvent){victim->at, killer->id, victim->id, 0, FORAGE_KILL});
}

static void eat(ForageWorld *world) {
  const ForageFood *best = forage_first_food(world->lying);
  for (guint i = 0; i < world->living->len && best != NULL; i++) {
    ForageCreature *creature = forage_living(world, i);
    if (forage_distance2(creature->at, best->at) >= world->rules.eat_limit ||
        creature->fate != FORAGE_ALIVE)
      continue;
    creature->health += best->quality;
    world->food_gain += (double)best->quality;
    record(world, (ForageEvent){best->at, creature->id, best->id, best->quality, FORAGE_EAT});
    g_tree_remove(world->lying, best);
    best = forage_first_food(world->lying);
  }
  world->total_food_gain += world->food_gain;
}

static inline void move(ForageCreature *creature, TrPoint goal, gint64 threshold) {
  TrPoint way = {goal.x - creature->at.x, goal.y - creature->at.y};
  double length2 = way.x * way.x + way.y * way.y;
  /* A square can overflow or vanish. Scaling by a power of two leaves the direction exact. */
  if (G_UNLIKELY(length2 > 0x1p900 || length2 < 0x1p-900)) {
    double scale = length2 > 1 ? 0x1p-600 : 0x1p600;
    way = (TrPoint){way.x * scale, way.y * scale};
    length2 = way.x * way.x + way.y * way.y;
  }
  double length = sqrt(length2);
  if (length == 0)
    return;
  double speed = (double)threshold / (double)MAX(creature->health, threshold);
  TrPoint stride = {way.x / length * speed, way.y / length * speed};
  creature->at = (TrPoint){creature->at.x + stride.x, creature->at.y + stride.y};
  creature->moved = (TrVec){(float)stride.x, (float)stride.y};
}

/* Neither phase looks at another creature, so each creature can go through both at once. */
static void move_and_hunger(ForageWorld *world) {
  const ForageFood *best = forage_first_food(world->lying);
  guint32 *living = (guint32 *)world->living->data;
  guint survivors = 0;
  for (guint i = 0; i < world->living->len; i++) {
    ForageCreature *creature = forage_creature(world, living[i]);
    if (creature->fate != FORAGE_ALIVE)
      continue;
    creature->moved = (TrVec){0, 0};
    if (best != NULL)
      move(creature, best->at, world->rules.health_threshold);
    if (--creature->health > 0) {
      living[survivors++] = living[i];
      continue;
    }
    die(world, creature, FORAGE_STARVED);
    record(world, (ForageEvent){creature->at, creature->id, 0, 0, FORAGE_STARVE});
  }
  g_array_set_size(world->living, survivors);
}

static void leave_trails(const ForageWorld *world) {
  for (guint i = 0; i < world->trails->len; i += FORAGE_TRAIL_POINTS) {
    TrPoint *trail = &g_array_index(world->trails, TrPoint, i);
    memmove(trail + 1, trail, (FORAGE_TRAIL_POINTS - 1) * sizeof *trail);
    trail[0] = forage_creature(world, i / FORAGE_TRAIL_POINTS)->at;
  }
}

void forage_step(ForageWorld *world) {
  gint64 clock = world->step++;
  g_array_set_size(world->events, 0);
  world->kills = 0;
  world->food_gain = 0;
  if (clock % FORAGE_STEPS_A_TRAIL_POINT == 0)
    leave_trails(world);
  lay_out_food(world, clock);
  supply_food(world, clock);
  lay_out_food(world, clock);
  forage_fight(world);
  eat(world);
  move_and_hunger(world);
}
