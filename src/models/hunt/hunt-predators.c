/* Predators carry out their plans, group by group: they move, kill, eat and go hungry. */
#include "models/hunt/hunt-formation.h"
#include "models/hunt/hunt-mind.h"
#include "models/hunt/hunt-score.h"
#include "models/hunt/hunt-walk.h"

/* Keeping a berth outweighs any gain toward the goal. */
#define BERTH_WEIGHT 64.0F

static inline float cost_of_berth(const HuntZone *berth, float gap2) {
  float depth = berth->distance - sqrtf(gap2);
  return depth >= 0 ? BERTH_WEIGHT * (depth + 1) : 0;
}

static inline float score_start(const HuntPlan *plan) {
  float score = -sqrtf(hunt_gap2(plan->goal.offset, plan->goal.half));
  for (const HuntZone *berth = plan->berths; berth < plan->berths + plan->n_berths; berth++)
    score -= cost_of_berth(berth, hunt_gap2(berth->offset, berth->half));
  return score;
}

static inline void score_ways(const HuntWalk *walk, const TrSpace *space, const HuntPlan *plan,
                              float scores[HUNT_N_WAYS]) {
  float gaps2[HUNT_N_WAYS];
  hunt_walk_gaps2(walk, space, plan->goal.offset, plan->goal.half, gaps2);
  for (int way = 0; way < HUNT_N_WAYS; way++)
    scores[way] = -sqrtf(gaps2[way]);
  for (const HuntZone *berth = plan->berths; berth < plan->berths + plan->n_berths; berth++) {
    hunt_walk_gaps2(walk, space, berth->offset, berth->half, gaps2);
#pragma GCC unroll 1
    for (int way = 0; way < HUNT_N_WAYS; way++)
      scores[way] -= cost_of_berth(berth, gaps2[way]);
  }
}

static inline TrVec way_vector(int way) {
  return (TrVec){hunt_way_x[way], hunt_way_y[way]};
}

static void walk_plan(const HuntWorld *world, guint32 slot, guint64 key, HuntFormation *formation) {
  const TrSpace *space = &world->rules.space;
  const HuntPlan *plan = &g_array_index(world->plans, HuntPlan, slot);
  HuntBody *body = &hunt_predator(world, slot)->body;
  HuntWalk walk = hunt_walk_begin(&world->map, body, world->rules.kinds[HUNT_PREDATOR].allowance,
                                  tr_random(key, body->id));
  walk.is_thrifty = TRUE;
  float score = score_start(plan);
  while (score < -plan->goal.distance && hunt_walk_goes_on(&walk)) {
    float scores[HUNT_N_WAYS];
    score_ways(&walk, space, plan, scores);
    float present = score;
    guint barred = 0;
    int way = hunt_walk_best(&walk, scores, barred, &score);
    while (way != HUNT_NO_WAY && formation != NULL &&
           !hunt_formation_allows(formation, body, way_vector(way))) {
      score = present;
      barred |= 1U << way;
      way = hunt_walk_best(&walk, scores, barred, &score);
    }
    if (way == HUNT_NO_WAY || !hunt_walk_take(&walk, way))
      break;
    if (formation != NULL)
      hunt_formation_follow(formation, body, way_vector(way));
  }
  hunt_walk_end(&walk);
}

/* Position comes first: prey that is far away may be dying in another thread. */
static gboolean is_in_reach(const HuntWorld *world, TrVec from, const HuntBody *prey, float gap2) {
  return hunt_gap2_to(&world->rules.space, from, prey) <= gap2 && prey->state != HUNT_DEAD;
}

static HuntBody *prey_on_tile(const HuntWorld *world, TrVec tile, HuntBuild build) {
  TrNeighbour near[TR_INDEX_MOST_FOUND];
  guint count = tr_index_nearest(world->prey_index, tile, hunt_extent(hunt_half(build)) + 0.1F,
                                 TR_INDEX_MOST_FOUND, 0, near);
  for (guint i = 0; i < count; i++)
    if (is_in_reach(world, tile, hunt_prey(world, near[i].place), 0))
      return hunt_prey(world, near[i].place);
  return NULL;
}

/* Its own quarry if it can, or else any other prey that it touches and may kill. */
static HuntBody *find_victim(const HuntWorld *world, const HuntPredator *predator, guint group_size,
                             guint64 key) {
  const HuntPrize *prizes = world->rules.prizes;
  const HuntBody *body = &predator->body;
  int ways[HUNT_N_WAYS] = {0};
  guint n_ways = 0;
  for (int way = 0; way < HUNT_N_WAYS; way++) {
    HuntBuild build =
        *hunt_map_tile(&world->map, body->x + hunt_way_dx[way], body->y + hunt_way_dy[way]);
    ways[n_ways] = way;
    n_ways += prizes[build].hunters <= group_size;
  }
  if (n_ways == 0)
    return NULL;

  const HuntSighting *quarry = &predator->intent.quarry;
  if (hunt_has_slot(quarry) && prizes[quarry->build].hunters <= group_size &&
      is_in_reach(world, hunt_tile(body), hunt_prey(world, quarry->slot), HUNT_TOUCH2))
    return hunt_prey(world, quarry->slot);
  int way = ways[tr_random_below(tr_random(~key, body->id), n_ways)];
  TrVec tile = tr_space_wrap(&world->rules.space, tr_vec_add(hunt_tile(body), way_vector(way)));
  return prey_on_tile(world, tile, *hunt_map_tile(&world->map, (int)tile.x, (int)tile.y));
}

/* Returns the food gained. */
static double try_kill(const HuntWorld *world, HuntPredator *predator, guint group_size,
                       guint64 key, HuntLedger *ledger) {
  HuntBody *victim = find_victim(world, predator, group_size, key);
  if (victim == NULL || predator->body.state == HUNT_RESTING)
    return 0;
  HuntEvent kill = hunt_event(HUNT_KILL, predator->body.id, victim->id, victim, group_size);
  hunt_score_seize(victim, &kill);
  hunt_bury(world, victim);
  hunt_ledger_add(ledger, kill);
  return world->rules.prizes[victim->build].nutrition;
}

typedef struct {
  const HuntWorld *world;
  guint64 key;
} PartyOrder;

static int compare_parties(gconstpointer a, gconstpointer b, gpointer data) {
  const PartyOrder *order = data;
  guint64 first =
      tr_random(order->key, hunt_formation(hunt_predator(order->world, *(const guint32 *)a)));
  guint64 second =
      tr_random(order->key, hunt_formation(hunt_predator(order->world, *(const guint32 *)b)));
  return (first > second) - (first < second);
}

/* At random, but with each formation's members in a row. */
static void order_members(const HuntWorld *world, const HuntGroup *group, guint64 key) {
  guint32 *members = hunt_members(world, group);
  tr_random_shuffle(tr_random(key, group->id), members, group->size);
  gboolean is_mixed = FALSE;
  for (guint i = 1; i < group->size; i++)
    is_mixed |= hunt_formation(hunt_predator(world, members[i])) !=
                hunt_formation(hunt_predator(world, members[0]));
  if (is_mixed)
    g_qsort_with_data(members, (int)group->size, sizeof *members, compare_parties,
                      &(PartyOrder){world, key});
}

static void move_group(const HuntWorld *world, const HuntGroup *group, guint64 key,
                       HuntLedger *ledger) {
  const guint32 *members = hunt_members(world, group);
  order_members(world, group, key);
  double food = 0;
  for (guint first = 0, end = 1; first < group->size; first = end++) {
    guint64 quarry = hunt_formation(hunt_predator(world, members[first]));
    while (quarry != 0 && end < group->size &&
           hunt_formation(hunt_predator(world, members[end])) == quarry)
      end++;
    HuntFormation formation;
    if (end - first > 1)
      formation = hunt_formation_begin(world, group, members + first, end - first);
    for (guint i = first; i < end; i++) {
      walk_plan(world, members[i], key, end - first > 1 ? &formation : NULL);
      food += try_kill(world, hunt_predator(world, members[i]), group->size, key, ledger);
    }
  }
  if (food > 0)
    ledger->food_eaten += hunt_feed(world, group, food);
}

/* The processor cannot foresee what turns in random order will read. */
static inline void warm_group(const HuntWorld *world, const HuntGroup *group) {
  for (guint i = 0; i < group->size; i++) {
    guint32 slot = hunt_members(world, group)[i];
    const HuntPredator *predator = hunt_predator(world, slot);
    tr_prefetch(&predator->health);
    tr_prefetch(&g_array_index(world->plans, HuntPlan, slot));
    tr_prefetch(hunt_map_tile(&world->map, predator->body.x, predator->body.y));
    if (hunt_has_slot(&predator->intent.quarry))
      tr_prefetch(hunt_prey(world, predator->intent.quarry.slot));
  }
}

static void move_band(gpointer data, guint band, guint32 *places, guint count, guint64 luck) {
  HuntWorld *world = data;
  const HuntGroup *groups = (const HuntGroup *)world->groups->data;
  guint64 key = hunt_luck(world, HUNT_LUCK_PREDATOR_MOVE);
  for (guint i = 0; i < count && world->prey->len + world->predators->len > TR_FITS_IN_CACHE; i++)
    warm_group(world, &groups[places[i]]);
  tr_random_shuffle(luck, places, count);
  for (guint i = 0; i < count; i++)
    move_group(world, &groups[places[i]], key, &world->ledgers[band]);
}

void hunt_predators_move(HuntWorld *world, TrWorkers *workers) {
  const HuntRules *rules = &world->rules;
  guint16 *rows = tr_turns_begin(world->turns, world->groups->len);
  for (guint i = 0; i < world->groups->len; i++)
    rows[i] = (guint16)g_array_index(world->groups, HuntGroup, i).centre.y;
  float reach =
      rules->group_radius + rules->kinds[HUNT_PREDATOR].speed + 3 * world->prey_extent + 5;
  hunt_record_ledgers(world,
                      tr_turns_play(world->turns, workers, (guint)reach,
                                    hunt_luck(world, HUNT_LUCK_PREDATOR_TURNS), move_band, world));
}

void hunt_predators_hunger(HuntWorld *world) {
  for (guint i = 0; i < world->predators->len; i++) {
    HuntPredator *predator = hunt_predator(world, i);
    if (predator->body.state == HUNT_DEAD || --predator->health > 0)
      continue;
    hunt_record(world, hunt_event(HUNT_STARVE, predator->body.id, 0, &predator->body,
                                  hunt_group_of(world, predator)->size));
    hunt_bury(world, &predator->body);
    hunt_leave_group(world, predator);
  }
}
