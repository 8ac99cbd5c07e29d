/* Puts animals into the world, at the start and by auto-generation. */
#include "models/hunt/hunt-world.h"

#include <glib/gi18n-lib.h>

enum { RANDOM_TRIES = 64, LOOK_AHEAD = 6, CLOSE_BY = 24 };

static gboolean has_room(const HuntWorld *world, const HuntBody *body) {
  int size = hunt_size(body->build);
  return hunt_map_is_free(&world->map, body->x, body->y, size, size);
}

static void add_aged(HuntWorld *world, HuntBody *body, double health, guint32 age) {
  HuntKind kind = hunt_kind(body->build);
  body->id = ++world->last_id;
  body->state = kind == HUNT_PREDATOR ? HUNT_SCOUTING : HUNT_GRAZING;
  float heading = (float)tr_random_unit(tr_random(hunt_luck(world, HUNT_LUCK_HEADING), body->id));
  TrVec face = tr_vec_scale(tr_vec_at_angle(heading), 4);
  body->face_x = (gint8)face.x;
  body->face_y = (gint8)face.y;
  hunt_map_fill(&world->map, body, body->build);
  world->census[kind]++;
  if (kind == HUNT_PREDATOR) {
    HuntPredator predator = {
        .body = *body, .intent.heading = heading, .health = health, .age = age};
    g_array_append_val(world->predators, predator);
  } else {
    world->prey_extent = MAX(world->prey_extent, hunt_extent(hunt_half(body->build)));
    g_array_append_val(world->prey, *body);
    if (world->lives != NULL)
      g_array_append_vals(world->lives, &(HuntLife){health, age}, 1);
  }
}

/* A grown one is of any age, or all would breed in the same step. */
static void add_animal(HuntWorld *world, HuntBody *body) {
  const HuntKindRules *own = &world->rules.kinds[hunt_kind(body->build)];
  guint64 luck =
      world->rules.breeds ? tr_random(hunt_luck(world, HUNT_LUCK_AGE), world->last_id) : 0;
  add_aged(world, body, own->resilience, tr_random_below(luck, own->breed_age));
}

void hunt_add_young(HuntWorld *world, HuntBody *body, double health) {
  add_aged(world, body, health, 0);
  if (hunt_kind(body->build) == HUNT_PREDATOR)
    hunt_make_loner(world, hunt_predator(world, world->predators->len - 1));
}

/* Random tries fail only in a world that is nearly full, and then every place is tried in turn. */
static gboolean find_room(const HuntWorld *world, guint64 luck, HuntBody *body) {
  int size = hunt_size(body->build);
  if (size > world->map.width || size > world->map.height)
    return FALSE;
  guint overhang = world->rules.space.wraps ? 0 : size - 1;
  guint columns = world->map.width - overhang;
  guint rows = world->map.height - overhang;
  for (guint i = 0; i < RANDOM_TRIES + columns * rows; i++) {
    if (i < RANDOM_TRIES) {
      guint64 bits = tr_random(luck, i);
      body->x = (guint16)tr_random_below(bits, columns);
      body->y = (guint16)tr_random_below(bits << 32, rows);
    } else if (++body->x == columns) {
      body->x = 0;
      body->y = (guint16)((body->y + 1U) % rows);
    }
    if (has_room(world, body))
      return TRUE;
  }
  return FALSE;
}

static gboolean add_at_random(HuntWorld *world, guint64 key, HuntKind kind, HuntBody *body) {
  *body = (HuntBody){.build = world->rules.kinds[kind].build};
  /* Where a later one will try first, which in a large world is far from any cache. */
  guint64 later = tr_random(tr_random(key, world->last_id + LOOK_AHEAD), 0);
  tr_prefetch(hunt_map_tile(&world->map, (int)tr_random_below(later, world->map.width),
                            (int)tr_random_below(later << 32, world->map.height)));
  if (!find_room(world, tr_random(key, world->last_id), body))
    return FALSE;
  add_animal(world, body);
  return TRUE;
}

gboolean hunt_has_room_at(const HuntWorld *world, HuntBody *body, int x, int y) {
  if (x < 0 || y < 0 || x >= world->map.width || y >= world->map.height)
    return FALSE;
  body->x = (guint16)x;
  body->y = (guint16)y;
  return has_room(world, body);
}

/* At the eight places that are `ring` away one way, and `along` the other. */
static gboolean has_room_around(const HuntWorld *world, HuntBody *body, int x, int y, int ring,
                                int along) {
  for (int way = 0; way < 8; way++) {
    int out = way & 1 ? -ring : ring;
    int aside = way & 4 ? -along : along;
    if (hunt_has_room_at(world, body, x + (way & 2 ? aside : out), y + (way & 2 ? out : aside)))
      return TRUE;
  }
  return FALSE;
}

/* In ever larger squares, each from the middles of its sides to its corners. */
static gboolean find_room_within(const HuntWorld *world, int reach, HuntBody *body) {
  int x = body->x;
  int y = body->y;
  for (int ring = 0; ring < MIN(reach, MAX(world->map.width, world->map.height)); ring++)
    for (int along = 0; along <= MIN(ring, MIN(world->map.width, world->map.height)); along++)
      if (has_room_around(world, body, x, y, ring, along))
        return TRUE;
  return FALSE;
}

gboolean hunt_find_room_near(const HuntWorld *world, HuntBody *body) {
  return find_room_within(world, G_MAXINT, body);
}

gboolean hunt_find_refuge(const HuntWorld *world, HuntBody *body) {
  return find_room_within(world, CLOSE_BY, body) ||
         find_room(world, tr_random(~hunt_luck(world, HUNT_LUCK_PLACE), body->id), body);
}

static HuntBody body_of(const HuntWorld *world, const TrRow *row) {
  return (HuntBody){.x = (guint16)tr_row_number(row, "x"),
                    .y = (guint16)tr_row_number(row, "y"),
                    .build = hunt_rules_row_build(&world->rules, row)};
}

gboolean hunt_add_near(HuntWorld *world, const TrRow *row) {
  HuntBody body = body_of(world, row);
  if (!hunt_find_room_near(world, &body))
    return FALSE;
  add_animal(world, &body);
  return TRUE;
}

static gboolean add_placed(HuntWorld *world, const TrScenario *scenario, HuntOrder order,
                           GError **error) {
  const TrTable *placed = tr_scenario_table(scenario, "animal");
  for (guint i = 0; i < tr_table_n_rows(placed); i++) {
    const TrRow *row = tr_table_row(placed, i);
    if ((HuntOrder)tr_row_number(row, "order") != order)
      continue;
    HuntBody body = body_of(world, row);
    if (order == HUNT_FIRST && world->land.tiles != NULL &&
        hunt_land_room(&world->land, (HuntTile){body.x, body.y}) < hunt_size(body.build))
      return tr_scenario_refuse_field(scenario, error, row, "x",
                                      _("at %d, %d the animal would be on rock or in water"),
                                      body.x, body.y);
    if (order == HUNT_FIRST && !has_room(world, &body))
      return tr_scenario_refuse_field(
          scenario, error, row, "x",
          _("at %d, %d the animal would share a tile with one placed before it"), body.x, body.y);
    if (!hunt_add_near(world, row))
      return tr_scenario_refuse_field(scenario, error, row, NULL,
                                      _("the world has no room left for this animal"));
  }
  return TRUE;
}

static gboolean add_counted(HuntWorld *world, const TrScenario *scenario, HuntKind kind,
                            GError **error) {
  guint64 key = hunt_luck(world, HUNT_LUCK_PLACE);
  HuntBody body;
  for (guint i = 0; i < world->rules.kinds[kind].count; i++) {
    if (add_at_random(world, key, kind, &body))
      continue;
    g_autofree char *keys =
        g_strconcat(hunt_kind_section(kind), ".count\nworld.width\nworld.height", NULL);
    return tr_scenario_refuse(scenario, error, keys,
                              _("placed at random, only %u of the %u in [%s] find room"), i,
                              world->rules.kinds[kind].count, hunt_kind_section(kind));
  }
  return TRUE;
}

gboolean hunt_populate(HuntWorld *world, const TrScenario *scenario, GError **error) {
  if (!add_placed(world, scenario, HUNT_FIRST, error))
    return FALSE;
  /* The largest go first, as the small still fit between them. */
  for (int size = HUNT_LARGEST_PREY; size > 0; size--)
    for (HuntKind kind = 0; kind < HUNT_N_KINDS; kind++)
      if (hunt_size(world->rules.kinds[kind].build) == size &&
          !add_counted(world, scenario, kind, error))
        return FALSE;
  return add_placed(world, scenario, HUNT_LAST, error);
}

static gboolean may_appear(const HuntWorld *world, HuntKind kind) {
  const HuntKindRules *own = &world->rules.kinds[kind];
  return own->spawn_weight > 0 && hunt_size(own->build) <= MIN(world->map.width, world->map.height);
}

gboolean hunt_can_spawn(const HuntWorld *world) {
  const HuntRules *rules = &world->rules;
  return rules->spawns && rules->spawn_count > 0 && rules->spawn_limit > 0 &&
         (may_appear(world, HUNT_SMALL) || may_appear(world, HUNT_MEDIUM) ||
          may_appear(world, HUNT_LARGE));
}

/* HUNT_PREDATOR if no class is left. The shares are those of the prey with the new one. */
static HuntKind furthest_below_share(const HuntWorld *world, const gboolean *is_shut_out) {
  double total_weight = 0;
  for (HuntKind kind = HUNT_SMALL; kind < HUNT_N_KINDS; kind++)
    total_weight += world->rules.kinds[kind].spawn_weight;
  HuntKind furthest = HUNT_PREDATOR;
  double largest = -INFINITY;
  for (HuntKind kind = HUNT_SMALL; kind < HUNT_N_KINDS; kind++) {
    double shortfall = world->rules.kinds[kind].spawn_weight * (hunt_prey_count(world) + 1) -
                       world->census[kind] * total_weight;
    if (!is_shut_out[kind] && may_appear(world, kind) && shortfall > largest) {
      furthest = kind;
      largest = shortfall;
    }
  }
  return furthest;
}

void hunt_spawn(HuntWorld *world) {
  const HuntRules *rules = &world->rules;
  /* The interval may have been shortened. */
  world->spawn_clock = MIN(world->spawn_clock, rules->spawn_milliseconds - 1);
  world->spawn_clock = rules->spawns ? world->spawn_clock + 1000 / HUNT_STEPS_A_SECOND : 0;
  guint64 due = (guint64)(world->spawn_clock / rules->spawn_milliseconds) * rules->spawn_count;
  world->spawn_clock %= rules->spawn_milliseconds;

  guint64 key = hunt_luck(world, HUNT_LUCK_PLACE);
  gboolean is_shut_out[HUNT_N_KINDS] = {FALSE};
  while (world->tally[HUNT_SPAWN] < due && hunt_prey_count(world) < rules->spawn_limit) {
    HuntKind kind = furthest_below_share(world, is_shut_out);
    HuntBody body;
    if (kind == HUNT_PREDATOR)
      return;
    if (add_at_random(world, key, kind, &body))
      hunt_record(world, hunt_event(HUNT_SPAWN, body.id, 0, &body, 0));
    else
      is_shut_out[kind] = TRUE;
  }
}
