#include "models/forage/forage-world.h"

#include "core/tr-random.h"

/* Beyond this a canvas has no precision left. */
#define FARTHEST_ON_STAGE 1e15

static int compare(gint64 a, gint64 b) {
  return (a > b) - (a < b);
}

static int compare_times(gconstpointer a, gconstpointer b, gpointer data) {
  const ForageFood *first = a;
  const ForageFood *second = b;
  return first->time != second->time ? compare(first->time, second->time)
                                     : compare(first->id, second->id);
}

static int compare_qualities(gconstpointer a, gconstpointer b, gpointer data) {
  const ForageFood *first = a;
  const ForageFood *second = b;
  return first->quality != second->quality ? compare(second->quality, first->quality)
                                           : compare(first->id, second->id);
}

static int compare_ids(gconstpointer a, gconstpointer b) {
  return compare(((const ForageCreature *)a)->id, ((const ForageCreature *)b)->id);
}

/* The least number whose square root, once rounded, is not under `radius`. */
static double limit_of(double radius) {
  double limit = radius * radius;
  while (limit > 0 && sqrt(nextafter(limit, 0)) >= radius)
    limit = nextafter(limit, 0);
  while (sqrt(limit) < radius)
    limit = nextafter(limit, INFINITY);
  return limit;
}

void forage_world_apply(ForageWorld *world, const TrScenario *scenario) {
  ForageRules *rules = &world->rules;
  *rules = (ForageRules){
      .fight_radius = tr_scenario_number(scenario, "rules.fight-radius"),
      .eat_radius = tr_scenario_number(scenario, "rules.eat-radius"),
      .health_threshold = (gint64)tr_scenario_number(scenario, "rules.health-threshold"),
      .rate = tr_scenario_number(scenario, "supply.rate"),
      .lowest_quality = (guint)tr_scenario_number(scenario, "supply.lowest-quality"),
      .highest_quality = (guint)tr_scenario_number(scenario, "supply.highest-quality"),
      .food_limit = (guint)tr_scenario_number(scenario, "supply.limit"),
      .area = {tr_scenario_number(scenario, "world.width"),
               tr_scenario_number(scenario, "world.height")},
      .colours = {(TrColour)tr_scenario_number(scenario, "creatures.colour"),
                  (TrColour)tr_scenario_number(scenario, "supply.colour")},
  };
  rules->fight_limit = limit_of(rules->fight_radius);
  rules->eat_limit = limit_of(rules->eat_radius);
}

ForageWorld *forage_world_new_empty(const TrScenario *scenario) {
  ForageWorld *world = g_new0(ForageWorld, 1);
  forage_world_apply(world, scenario);
  world->seed = (guint64)tr_scenario_number(scenario, "scenario.seed");
  world->creatures = g_array_new(FALSE, FALSE, sizeof(ForageCreature));
  world->living = g_array_new(FALSE, FALSE, sizeof(guint32));
  world->nearby = g_array_new(FALSE, FALSE, sizeof(guint32));
  world->events = g_array_new(FALSE, FALSE, sizeof(ForageEvent));
  world->trails = g_array_new(FALSE, FALSE, sizeof(TrPoint));
  world->coming = g_tree_new_full(compare_times, NULL, g_free, NULL);
  world->lying = g_tree_new_full(compare_qualities, NULL, g_free, NULL);
  world->stage =
      (TrBox){FARTHEST_ON_STAGE, FARTHEST_ON_STAGE, -FARTHEST_ON_STAGE, -FARTHEST_ON_STAGE};
  return world;
}

void forage_world_free(ForageWorld *world) {
  GArray *arrays[] = {world->creatures, world->living, world->nearby, world->events,
                      world->trails,    world->spots,  world->cells};
  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_clear_pointer(&arrays[i], g_array_unref);
  g_tree_unref(world->coming);
  g_tree_unref(world->lying);
  g_free(world);
}

void forage_widen_stage(ForageWorld *world, TrPoint at) {
  TrBox *stage = &world->stage;
  if (MAX(fabs(at.x), fabs(at.y)) <= FARTHEST_ON_STAGE)
    *stage = (TrBox){MIN(stage->left, at.x), MIN(stage->top, at.y), MAX(stage->right, at.x),
                     MAX(stage->bottom, at.y)};
}

void forage_add_creature(ForageWorld *world, gint64 id, TrPoint at, gint64 health) {
  ForageCreature creature = {at, id, health, .died_at = world->step,
                             .fate = health > 0 ? FORAGE_ALIVE : FORAGE_STARVED};
  g_array_append_val(world->creatures, creature);
  world->last_ids[FORAGE_CREATURE] = MAX(world->last_ids[FORAGE_CREATURE], id);
  forage_widen_stage(world, at);
}

void forage_add_food(ForageWorld *world, const ForageFood *food) {
  g_tree_replace(world->coming, g_memdup2(food, sizeof *food), NULL);
  world->last_ids[FORAGE_FOOD] = MAX(world->last_ids[FORAGE_FOOD], food->id);
  forage_widen_stage(world, food->at);
}

void forage_add_row(ForageWorld *world, const TrRow *row, gint64 id) {
  TrPoint at = {tr_row_number(row, "x"), tr_row_number(row, "y")};
  if (row->section == forage_list(FORAGE_CREATURE))
    forage_add_creature(world, id, at, (gint64)tr_row_number(row, "health"));
  else
    forage_add_food(world, &(ForageFood){at, id, (gint64)tr_row_number(row, "quality"),
                                         (gint64)tr_row_number(row, "time")});
}

void forage_world_sort(ForageWorld *world) {
  guint count = world->creatures->len;
  guint sorted = 1;
  while (sorted < count &&
         forage_creature(world, sorted - 1)->id < forage_creature(world, sorted)->id)
    sorted++;
  if (sorted < count)
    g_array_sort(world->creatures, compare_ids);
  g_array_set_size(world->living, 0);
  g_array_set_size(world->nearby, 0);
  for (guint32 place = 0; place < count; place++)
    if (forage_creature(world, place)->fate == FORAGE_ALIVE)
      g_array_append_val(world->living, place);

  guint n_points = count <= FORAGE_MOST_TRAILS ? count * FORAGE_TRAIL_POINTS : 0;
  guint n_kept = sorted < count ? 0 : world->trails->len;
  g_array_set_size(world->trails, n_points);
  for (guint i = n_kept; i < n_points; i++)
    g_array_index(world->trails, TrPoint, i) = forage_creature(world, i / FORAGE_TRAIL_POINTS)->at;
}

TrPoint forage_random_point(const ForageWorld *world, guint64 key) {
  return (TrPoint){tr_random_unit(tr_random(key, 0)) * world->rules.area.x,
                   tr_random_unit(tr_random(key, 1)) * world->rules.area.y};
}

/* They take the lowest IDs that are free, so a row that is added above leaves them as they were. */
static void scatter(ForageWorld *world, const TrScenario *scenario) {
  guint count = (guint)tr_scenario_number(scenario, "creatures.count");
  gint64 lowest = (gint64)tr_scenario_number(scenario, "creatures.lowest-health");
  gint64 highest = (gint64)tr_scenario_number(scenario, "creatures.highest-health");
  guint64 luck = tr_random_key(world->seed, 0, FORAGE_CREATURE);
  guint n_listed = world->creatures->len;
  forage_world_sort(world);
  gint64 id = 1;
  for (guint i = 0, listed = 0; i < count; i++) {
    for (; listed < n_listed && forage_creature(world, listed)->id <= id; listed++)
      id += forage_creature(world, listed)->id == id;
    guint64 key = tr_random(luck, i);
    forage_add_creature(world, id++, forage_random_point(world, key),
                        lowest + (gint64)(tr_random(key, 2) % (guint64)(highest - lowest + 1)));
  }
}

ForageWorld *forage_world_new(const TrScenario *scenario) {
  ForageWorld *world = forage_world_new_empty(scenario);
  for (ForageKind kind = FORAGE_CREATURE; kind <= FORAGE_FOOD; kind++) {
    const TrTable *rows = tr_scenario_table(scenario, forage_list(kind)->name);
    for (guint i = 0; i < tr_table_n_rows(rows); i++)
      forage_add_row(world, tr_table_row(rows, i), forage_row_id(tr_table_row(rows, i)));
  }
  scatter(world, scenario);
  forage_world_sort(world);
  return world;
}
