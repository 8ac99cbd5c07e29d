/* Prey charge, flee or graze. */
#include "models/hunt/hunt-mind.h"
#include "models/hunt/hunt-walk.h"
#include "models/hunt/hunt-world.h"

enum { MOST_THREATS = 24, STEPS_OF_REST = 5, PREY_WORTH_A_THREAD = 4096 };

/* A move is 1.207 tiles on average, so this makes a quarter of a tile a step. */
#define GRAZING_CHANCE 0.207

typedef struct {
  guint32 slot;
  float gap2;
  TrVec offset;
} Threat;

typedef struct {
  HuntWorld *world;
  guint64 key;
  float alarm_range;
  guint8 *alarms; /* set for every prey that may have a predator within that range */
  guint16 *rows;
} Phase;

/* A slow grazer that has set out keeps on until it can afford the move. */
static gboolean is_under_way(const HuntBody *prey) {
  return prey->state == HUNT_GRAZING && prey->carry > 0;
}

static gboolean feels_like_moving(guint64 luck) {
  return (guint32)luck < (guint32)(GRAZING_CHANCE * G_MAXUINT32);
}

static void graze(HuntWalk *walk, gboolean under_way) {
  HuntBody *prey = walk->body;
  int way = (int)tr_random_below(walk->luck, HUNT_N_WAYS);
  for (int old = 0; under_way && old < HUNT_N_WAYS; old++)
    if ((int)hunt_way_x[old] == prey->face_x && (int)hunt_way_y[old] == prey->face_y)
      way = old;
  prey->face_x = (gint8)hunt_way_x[way];
  prey->face_y = (gint8)hunt_way_y[way];
  if (hunt_walk_goes_on(walk) && hunt_walk_is_open(walk, way))
    hunt_walk_take(walk, way);
}

static void flee(HuntWalk *walk, const TrSpace *space, const Threat *threats, guint count,
                 float gap2) {
  float half = hunt_half(walk->body->build);
  while (hunt_walk_goes_on(walk)) {
    float nearest2[HUNT_N_WAYS];
    hunt_walk_gaps2(walk, space, threats[0].offset, half, nearest2);
    for (guint i = 1; i < count; i++) {
      float gaps2[HUNT_N_WAYS];
      hunt_walk_gaps2(walk, space, threats[i].offset, half, gaps2);
      for (int way = 0; way < HUNT_N_WAYS; way++)
        nearest2[way] = MIN(nearest2[way], gaps2[way]);
    }
    int way = hunt_walk_best(walk, nearest2, &gap2);
    if (way == HUNT_NO_WAY || !hunt_walk_take(walk, way))
      return;
  }
}

/* Says whether it has come to touch the predator. */
static gboolean charge(HuntWalk *walk, const TrSpace *space, const Threat *threat) {
  float score = -threat->gap2;
  while (-score > HUNT_TOUCH2 && hunt_walk_goes_on(walk)) {
    float scores[HUNT_N_WAYS];
    hunt_walk_gaps2(walk, space, threat->offset, hunt_half(walk->body->build), scores);
    for (int way = 0; way < HUNT_N_WAYS; way++)
      scores[way] = -scores[way];
    int way = hunt_walk_best(walk, scores, &score);
    if (way == HUNT_NO_WAY || !hunt_walk_take(walk, way))
      return FALSE;
  }
  return -score <= HUNT_TOUCH2;
}

static void attack(const HuntWorld *world, HuntBody *prey, HuntPredator *predator, guint64 luck,
                   HuntLedger *ledger) {
  HuntBody *body = &predator->body;
  if (body->state == HUNT_DEAD)
    return;
  guint group_size = hunt_group_of(world, predator)->size;
  gboolean kills = tr_random_unit(tr_random(luck, 1)) * 100 > world->rules.defence;
  hunt_ledger_add(ledger, hunt_event(HUNT_ATTACK, prey->id, body->id, body, group_size));
  hunt_ledger_add(
      ledger, hunt_event(kills ? HUNT_MAUL : HUNT_ESCAPE, prey->id, body->id, body, group_size));
  prey->rest = STEPS_OF_REST + 1;
  if (kills) {
    body->state = HUNT_DEAD;
    hunt_map_fill(&world->map, body, HUNT_FREE);
  } else {
    hunt_take_fright(predator, hunt_centre(&world->rules.space, prey));
  }
}

/* Lists the predators within the flight distance, and finds the closest within any range. */
static guint find_threats(const Phase *phase, const HuntBody *prey, guint64 luck, Threat *threats,
                          Threat *closest) {
  const HuntWorld *world = phase->world;
  float half = hunt_half(prey->build);
  float flight2 = world->rules.flight_distance * world->rules.flight_distance;
  TrNeighbour near[MOST_THREATS];
  guint count = tr_index_nearest(world->predator_index, hunt_centre(&world->rules.space, prey),
                                 phase->alarm_range + half * 1.42F, MOST_THREATS,
                                 (guint32)(luck >> 24), near);
  guint n_threats = 0;
  for (guint i = 0; i < count; i++) {
    Threat threat = {near[i].place, hunt_gap2(near[i].offset, half), near[i].offset};
    *closest = threat.gap2 < closest->gap2 ? threat : *closest;
    threats[n_threats] = threat;
    n_threats += threat.gap2 <= flight2;
  }
  return n_threats;
}

/* The predator that the prey will charge, or NULL. */
static HuntPredator *find_target(const HuntWorld *world, const HuntBody *prey,
                                 const Threat *closest) {
  const HuntRules *rules = &world->rules;
  guint hunters = rules->prizes[prey->build].hunters;
  if (hunters == 1 || prey->rest > 0 || closest->gap2 > rules->attack_range * rules->attack_range)
    return NULL;
  HuntPredator *predator =
      hunt_predator(world, tr_index_items(world->predator_index)[closest->slot]);
  return hunt_group_of(world, predator)->size < hunters ? predator : NULL;
}

static void take_turn(const Phase *phase, guint32 slot, HuntLedger *ledger) {
  const HuntWorld *world = phase->world;
  const HuntRules *rules = &world->rules;
  HuntBody *prey = hunt_prey(world, slot);
  guint64 luck = tr_random(phase->key, prey->id);
  Threat threats[MOST_THREATS];
  Threat closest = {.gap2 = INFINITY};
  guint n_threats = phase->alarms[slot] ? find_threats(phase, prey, luck, threats, &closest) : 0;
  HuntPredator *target = find_target(world, prey, &closest);
  gboolean under_way = is_under_way(prey);
  prey->state = target != NULL ? HUNT_CHARGING : n_threats > 0 ? HUNT_FLEEING : HUNT_GRAZING;
  if (prey->state == HUNT_GRAZING && !under_way) {
    prey->carry = 0;
    if (!feels_like_moving(luck))
      return;
  }

  HuntWalk walk =
      hunt_walk_begin(&world->map, prey, rules->kinds[hunt_kind(prey->build)].allowance, luck);
  if (target != NULL) {
    if (charge(&walk, &rules->space, &closest))
      attack(world, prey, target, luck, ledger);
  } else if (n_threats > 0) {
    flee(&walk, &rules->space, threats, n_threats, closest.gap2);
  } else {
    graze(&walk, under_way);
  }
  hunt_walk_end(&walk);
}

static void move_band(gpointer data, guint band, const guint32 *slots, guint count) {
  const Phase *phase = data;
  for (guint i = 0; i < count; i++)
    take_turn(phase, slots[i], &phase->world->ledgers[band]);
}

/* Most prey stand still in most steps, and those need no turn. */
static void find_movers(gpointer data, guint first, guint end) {
  const Phase phase = *(const Phase *)data;
  HuntBody *all = hunt_prey(phase.world, 0);
  for (guint i = first; i < end; i++) {
    HuntBody *prey = &all[i];
    gboolean stirs = phase.alarms[i] | (prey->state != HUNT_GRAZING) | (prey->carry > 0) |
                     feels_like_moving(tr_random(phase.key, prey->id));
    phase.rows[i] = (stirs & (prey->state != HUNT_DEAD)) ? prey->y : TR_TURNS_SKIP;
    prey->rest = (guint8)MAX(prey->rest - 1, 0);
    prey->dx = prey->dy = 0;
  }
}

/* Predators are fewer than prey, so it is cheaper for them to look. */
static void raise_alarms(const Phase *phase) {
  const HuntWorld *world = phase->world;
  memset(phase->alarms, FALSE, world->prey->len);
  for (guint i = 0; i < world->predators->len; i++)
    if (!tr_index_mark(world->prey_index, hunt_tile(&hunt_predator(world, i)->body),
                       phase->alarm_range + world->prey_extent, phase->alarms)) {
      memset(phase->alarms, TRUE, world->prey->len);
      return;
    }
}

void hunt_prey_move(HuntWorld *world, TrWorkers *workers) {
  const HuntRules *rules = &world->rules;
  Phase phase = {
      .world = world,
      .key = hunt_luck(world, HUNT_LUCK_PREY_MOVE),
      .alarm_range = MAX(rules->flight_distance, rules->attack_range) + 0.01F,
      .alarms = (guint8 *)g_array_set_size(world->alarms, world->prey->len)->data,
      .rows = tr_turns_begin(world->turns, world->prey->len),
  };
  hunt_index_predators(world);
  raise_alarms(&phase);
  tr_workers_run(workers, world->prey->len, PREY_WORTH_A_THREAD, find_movers, &phase);

  float top_speed = 0;
  for (HuntKind kind = HUNT_SMALL; kind < HUNT_N_KINDS; kind++)
    top_speed = MAX(top_speed, rules->kinds[kind].speed);
  hunt_record_ledgers(
      world, tr_turns_play(world->turns, workers, (guint)(top_speed + 2 * world->prey_extent) + 4,
                           hunt_luck(world, HUNT_LUCK_PREY_TURNS), move_band, &phase));
  for (guint i = 0; i < world->predators->len && world->tally[HUNT_MAUL] > 0; i++)
    if (hunt_predator(world, i)->body.state == HUNT_DEAD)
      hunt_leave_group(world, hunt_predator(world, i));
}
