/* Prey charge, flee, graze or walk to better grass. */
#include "models/hunt/hunt-alarm.h"
#include "models/hunt/hunt-mind.h"
#include "models/hunt/hunt-walk.h"

enum { STEPS_OF_REST = 5, N_PLIGHTS = 4 * HUNT_N_KINDS, PREY_WORTH_A_THREAD = 4096 };

/* A move is 1.207 tiles on average, so this makes a quarter of a tile a step. */
#define GRAZING_CHANCE 0.207

typedef struct {
  HuntWorld *world;
  guint64 key;
  const guint32 *alarms;
  guint16 *rows;
} Phase;

/* A slow grazer that has set out keeps on until it can afford the move. */
static gboolean is_under_way(const HuntBody *prey) {
  return prey->state == HUNT_GRAZING && prey->carry > 0;
}

static gboolean feels_like_moving(guint64 luck) {
  return (guint32)luck < (guint32)(GRAZING_CHANCE * G_MAXUINT32);
}

static void flee(HuntWalk *walk, const TrSpace *space, const HuntThreat *threats, guint count,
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
    int way = hunt_walk_best(walk, nearest2, 0, &gap2);
    if (way == HUNT_NO_WAY || !hunt_walk_take(walk, way))
      return;
  }
}

typedef enum { ARRIVED, UNDER_WAY, BLOCKED } Progress;

/* Until the squared gap to a square at `offset` is at most `near2`. */
static inline Progress approach(HuntWalk *walk, const TrSpace *space, TrVec offset, float half,
                                float near2) {
  float score = -hunt_gap2(offset, half);
  walk->is_thrifty = TRUE;
  while (-score > near2 && hunt_walk_goes_on(walk)) {
    float scores[HUNT_N_WAYS];
    hunt_walk_gaps2(walk, space, offset, half, scores);
    for (int way = 0; way < HUNT_N_WAYS; way++)
      scores[way] = -scores[way];
    int way = hunt_walk_best(walk, scores, 0, &score);
    if (way == HUNT_NO_WAY || !hunt_walk_take(walk, way))
      return way == HUNT_NO_WAY ? BLOCKED : UNDER_WAY;
  }
  return -score <= near2 ? ARRIVED : UNDER_WAY;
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
    hunt_bury(world, body);
  } else {
    hunt_take_fright(predator, hunt_centre(&world->rules.space, prey));
  }
}

/* The predator that the prey will charge, or NULL. */
static HuntPredator *find_target(const HuntWorld *world, const HuntBody *prey,
                                 const HuntThreat *closest) {
  const HuntRules *rules = &world->rules;
  guint hunters = rules->prizes[prey->build].hunters;
  if (hunters == 1 || prey->rest > 0 || closest->gap2 > rules->attack_range * rules->attack_range)
    return NULL;
  HuntPredator *predator = hunt_predator(world, closest->slot);
  return hunt_group_of(world, predator)->size < hunters ? predator : NULL;
}

static inline HuntWalk set_out(const Phase *phase, HuntBody *prey, guint64 luck) {
  const HuntWorld *world = phase->world;
  return hunt_walk_begin(&world->map, prey, world->rules.kinds[hunt_kind(prey->build)].allowance,
                         luck);
}

static inline void graze(const Phase *phase, HuntBody *prey, guint64 luck) {
  gboolean under_way = is_under_way(prey);
  prey->state = HUNT_GRAZING;
  if (!under_way)
    prey->carry = 0;
  if (!under_way && !feels_like_moving(luck))
    return;
  int way = (int)tr_random_below(luck, HUNT_N_WAYS);
  for (int old = 0; under_way && old < HUNT_N_WAYS; old++)
    if (hunt_way_dx[old] == prey->face_x && hunt_way_dy[old] == prey->face_y)
      way = old;
  prey->face_x = (gint8)hunt_way_dx[way];
  prey->face_y = (gint8)hunt_way_dy[way];
  HuntWalk walk = set_out(phase, prey, luck);
  if (hunt_walk_goes_on(&walk) && hunt_walk_is_open(&walk, way))
    hunt_walk_take(&walk, way);
  hunt_walk_end(&walk);
}

/* At a forager's pace of a tile a step. Where others block the way, it makes do with that place. */
static void forage(const Phase *phase, guint32 slot, guint64 luck) {
  const HuntWorld *world = phase->world;
  const TrSpace *space = &world->rules.space;
  HuntBody *prey = hunt_prey(world, slot);
  HuntLife *life = hunt_life(world, slot);
  TrVec offset = tr_space_offset(space, hunt_tile(prey), (TrVec){life->goal_x, life->goal_y});
  HuntRouteKind kind =
      hunt_route_find(&world->land, prey, HUNT_SHORT_DETOUR, &life->route, &offset);
  HuntWalk walk = hunt_walk_begin(
      &world->map, prey,
      MIN(world->rules.kinds[hunt_kind(prey->build)].allowance, HUNT_STRAIGHT_COST), luck);
  Progress progress = kind != HUNT_ROUTE_NONE ? approach(&walk, space, offset, 0, 0) : BLOCKED;
  hunt_walk_end(&walk);
  if (progress == BLOCKED || (progress == ARRIVED && kind == HUNT_ROUTE_DIRECT)) {
    prey->state = HUNT_GRAZING;
    prey->carry = 0;
  }
}

/* Says whether it has charged or fled. */
static inline gboolean react(const Phase *phase, HuntBody *prey, guint32 alarm, guint64 luck,
                             HuntLedger *ledger) {
  const HuntWorld *world = phase->world;
  HuntThreat threats[HUNT_MOST_THREATS];
  HuntThreat closest = {.gap2 = INFINITY};
  guint n_threats = hunt_find_threats(world, prey, alarm, luck, threats, &closest);
  HuntPredator *target = find_target(world, prey, &closest);
  if (target == NULL && n_threats == 0)
    return FALSE;
  prey->state = target != NULL ? HUNT_CHARGING : HUNT_FLEEING;
  HuntWalk walk = set_out(phase, prey, luck);
  if (target == NULL)
    flee(&walk, &world->rules.space, threats, n_threats, closest.gap2);
  else if (approach(&walk, &world->rules.space, closest.offset, hunt_half(prey->build),
                    HUNT_TOUCH2) == ARRIVED)
    attack(world, prey, target, luck, ledger);
  hunt_walk_end(&walk);
  return TRUE;
}

/* Prey in the same plight take their turns together, which keeps the processor's guesses right.
 * Within a plight the order stays random. */
static inline guint plight_of(const HuntBody *prey, guint32 alarm) {
  guint unease = (guint)(alarm != HUNT_CALM) + (alarm == HUNT_SEVERAL) +
                 3 * ((alarm == HUNT_CALM) & (prey->state != HUNT_GRAZING));
  return unease * HUNT_N_KINDS + hunt_kind(prey->build);
}

static guint32 *order_turns(const Phase *phase, const guint32 *units, guint count, guint64 luck) {
  const HuntWorld *world = phase->world;
  guint32 *slots = g_new(guint32, count + 1);
  g_autofree guint8 *plights = g_new(guint8, count + 1);
  guint starts[N_PLIGHTS + 2] = {0};
  gboolean is_large = world->prey->len > TR_FITS_IN_CACHE;
  for (guint i = 0; i < count; i++) {
    const HuntBody *prey = hunt_prey(world, units[i]);
    guint32 alarm = phase->alarms[units[i]];
    plights[i] = (guint8)plight_of(prey, alarm);
    starts[plights[i] + 2]++;
    if (!is_large)
      continue;
    tr_prefetch(hunt_map_tile(&world->map, prey->x, prey->y));
    if (world->predators->len > 0)
      tr_prefetch(hunt_predator(world, MIN(alarm - 1, world->predators->len - 1)));
  }
  for (guint plight = 2; plight <= N_PLIGHTS; plight++)
    starts[plight] += starts[plight - 1];
  for (guint i = 0; i < count; i++)
    slots[starts[plights[i] + 1]++] = units[i];
  for (guint plight = 0; plight < N_PLIGHTS; plight++)
    tr_random_shuffle(tr_random(luck, plight), slots + starts[plight],
                      starts[plight + 1] - starts[plight]);
  return slots;
}

static void move_band(gpointer data, guint band, guint32 *units, guint count, guint64 band_luck) {
  const Phase *phase = data;
  g_autofree guint32 *slots = order_turns(phase, units, count, band_luck);
  for (guint i = 0; i < count; i++) {
    HuntBody *prey = hunt_prey(phase->world, slots[i]);
    guint64 luck = tr_random(phase->key, prey->id);
    guint32 alarm = phase->alarms[slots[i]];
    if (alarm != HUNT_CALM && react(phase, prey, alarm, luck, &phase->world->ledgers[band]))
      continue;
    if (prey->state == HUNT_FORAGING)
      forage(phase, slots[i], luck);
    else
      graze(phase, prey, luck);
  }
}

/* Most prey stand still in most steps, and those need no turn. */
static void find_movers(gpointer data, guint first, guint end) {
  const Phase phase = *(const Phase *)data;
  HuntBody *all = hunt_prey(phase.world, 0);
  for (guint i = first; i < end; i++) {
    HuntBody *prey = &all[i];
    gboolean stirs = (phase.alarms[i] != HUNT_CALM) | (prey->state != HUNT_GRAZING) |
                     (prey->carry > 0) | feels_like_moving(tr_random(phase.key, prey->id));
    phase.rows[i] = (guint16)(prey->y | TR_TURNS_SKIP * !(stirs & (prey->state != HUNT_DEAD)));
    prey->rest = (guint8)MAX(prey->rest - 1, 0);
    prey->dx = prey->dy = 0;
  }
}

void hunt_prey_move(HuntWorld *world, TrWorkers *workers) {
  const HuntRules *rules = &world->rules;
  Phase phase = {
      .world = world,
      .key = hunt_luck(world, HUNT_LUCK_PREY_MOVE),
      .alarms = hunt_raise_alarms(world, workers),
      .rows = tr_turns_begin(world->turns, world->prey->len),
  };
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
