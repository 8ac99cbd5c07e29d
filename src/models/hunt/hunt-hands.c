#include "models/hunt/hunt-hands.h"

#include "core/tr-area.h"
#include "core/tr-change.h"
#include "models/hunt/hunt-draw.h"
#include "models/hunt/hunt-ground.h"

#include <glib/gi18n-lib.h>

/* A tool that draws terrain has the code of its ground, with this for an oval. */
enum { OVAL_TOOL = 1 << 8 };

HuntBody *hunt_find(const HuntWorld *world, guint64 id) {
  for (guint i = 0; i < hunt_count_bodies(world); i++)
    if (hunt_body(world, i)->id == id)
      return hunt_body(world, i)->state != HUNT_DEAD ? hunt_body(world, i) : NULL;
  return NULL;
}

gboolean hunt_has_ground(const HuntWorld *world, HuntTile tile) {
  return hunt_land_has(&world->land, tile) &&
         (world->rules.grass.enabled || hunt_land_ground(&world->land, tile) != HUNT_OPEN_LAND);
}

TrSubject hunt_pick(gconstpointer data, TrPoint at, double reach) {
  const HuntWorld *world = data;
  TrVec tile = {(float)at.x - 0.5F, (float)at.y - 0.5F};
  HuntTile under = {(int)CLAMP(floor(at.x), -1, HUNT_LARGEST_SIDE),
                    (int)CLAMP(floor(at.y), -1, HUNT_LARGEST_SIDE)};
  TrSubject nearest = hunt_has_ground(world, under) ? hunt_tile_subject(under) : 0;
  double least = MAX(reach * reach, 0.5);
  for (guint i = 0; i < hunt_count_bodies(world); i++) {
    const HuntBody *body = hunt_body(world, i);
    float gap2 = hunt_gap2_to(&world->rules.space, tile, body);
    if (gap2 < least && body->state != HUNT_DEAD) {
      nearest = body->id;
      least = gap2;
    }
  }
  return nearest;
}

/* Prey heeds no predator beyond its flight distance. */
gboolean hunt_locate(gconstpointer data, TrSubject subject, TrSpot *spot) {
  const HuntWorld *world = data;
  HuntTile tile;
  if (hunt_subject_tile(subject, &tile)) {
    *spot = (TrSpot){{tile.x + 0.5, tile.y + 0.5}, 1};
    return hunt_has_ground(world, tile);
  }
  const HuntBody *body = hunt_find(world, subject);
  if (body == NULL)
    return FALSE;
  double size = hunt_size(body->build);
  double sight = hunt_kind(body->build) == HUNT_PREDATOR
                     ? world->rules.sight
                     : world->rules.flight_distance + hunt_half(body->build);
  *spot = (TrSpot){{body->x + size / 2, body->y + size / 2}, size, sight, TRUE};
  return TRUE;
}

void hunt_list_tools(const TrScenario *scenario, GArray *tools) {
  HuntRules rules;
  hunt_rules_read(&rules, scenario);
  for (HuntKind kind = 0; kind < HUNT_N_KINDS; kind++)
    g_array_append_vals(tools, &(TrTool){hunt_look(&rules, kind), TR_GESTURE_PLACE, kind}, 1);
  TrLegendEntry rock = hunt_ground_look(HUNT_ROCK);
  TrLegendEntry water = hunt_ground_look(HUNT_WATER);
  const TrTool others[] = {
      {rock, TR_GESTURE_BOX, HUNT_ROCK},
      {water, TR_GESTURE_BOX, HUNT_WATER},
      {{_("Boulder"), FALSE, TR_GLYPH_DROP, rock.colour}, TR_GESTURE_BOX, HUNT_ROCK | OVAL_TOOL},
      {{_("Lake"), FALSE, TR_GLYPH_DROP, water.colour}, TR_GESTURE_BOX, HUNT_WATER | OVAL_TOOL},
      {hunt_ground_look(HUNT_OPEN_LAND), TR_GESTURE_BOX, HUNT_OPEN_LAND},
      {{_("Move")}, TR_GESTURE_MOVE},
      {{_("Erase")}, TR_GESTURE_ERASE, .erases = TRUE}};
  g_array_append_vals(tools, others, G_N_ELEMENTS(others));
}

/* The top-left tile of an animal that has its middle at the end of the gesture. */
static TrPoint corner_for(const HuntWorld *world, const TrGesture *gesture, HuntBuild build) {
  TrPoint at = tr_gesture_end(gesture);
  double half = hunt_half(build);
  return (TrPoint){MAX(MIN(floor(at.x - half), world->map.width - hunt_size(build)), 0),
                   MAX(MIN(floor(at.y - half), world->map.height - hunt_size(build)), 0)};
}

static void interpret_placing(const HuntWorld *world, const TrScenario *scenario,
                              const TrGesture *gesture, GStrvBuilder *changes) {
  TrPoint at = tr_gesture_end(gesture);
  if (at.x < 0 || at.y < 0 || at.x >= world->map.width || at.y >= world->map.height)
    return;
  const char *kind = hunt_kinds[gesture->tool].name;
  g_autofree char *key = tr_scenario_free_key(scenario, "animal", kind, 1);
  TrPoint corner = corner_for(world, gesture, world->rules.kinds[gesture->tool].build);
  tr_changes_add(changes, TR_VERB_PLACE, "%s kind=%s x=%.0f y=%.0f order=last", key, kind, corner.x,
                 corner.y);
}

/* IDs go to the first rows, the counted animals and the last rows, in that order. */
static const TrRow *row_of(const HuntWorld *world, const TrScenario *scenario, guint64 id) {
  const TrTable *rows = tr_scenario_table(scenario, "animal");
  guint64 next = 1;
  for (HuntOrder order = HUNT_FIRST; order <= HUNT_LAST; order++) {
    for (guint i = 0; i < tr_table_n_rows(rows); i++)
      if ((HuntOrder)tr_row_number(tr_table_row(rows, i), "order") == order && next++ == id)
        return tr_table_row(rows, i);
    for (HuntKind kind = 0; kind < HUNT_N_KINDS; kind++)
      next += world->rules.kinds[kind].count;
  }
  return NULL;
}

static void interpret_box(const TrScenario *scenario, const TrGesture *gesture,
                          GStrvBuilder *changes) {
  const char *kind = hunt_grounds[gesture->tool & ~OVAL_TOOL].name;
  g_autofree char *fields =
      g_strconcat("kind=", kind, gesture->tool & OVAL_TOOL ? " shape=oval" : "", NULL);
  tr_area_draw(scenario, "terrain", kind, fields, gesture, changes);
}

/* Land stays, or a click that just misses an animal could sink an island. */
static void interpret_on_ground(const TrScenario *scenario, HuntTile tile, const TrGesture *gesture,
                                GStrvBuilder *changes) {
  const TrRow *row = hunt_land_find_row(scenario, tile);
  if (row == NULL || (HuntGround)tr_row_number(row, "kind") == HUNT_OPEN_LAND)
    return;
  g_autofree char *key = tr_row_key(row, NULL);
  if (gesture->kind == TR_GESTURE_ERASE)
    tr_changes_add(changes, TR_VERB_REMOVE, "%s", key);
  else
    tr_area_drag(scenario, row, gesture, changes);
}

static void interpret_on_animal(const HuntWorld *world, const TrScenario *scenario,
                                const TrGesture *gesture, GStrvBuilder *changes) {
  const HuntBody *body = hunt_find(world, gesture->subject);
  if (body == NULL)
    return;
  const TrRow *row = gesture->edits_rows ? row_of(world, scenario, body->id) : NULL;
  g_autofree char *key = row != NULL ? tr_row_key(row, NULL) : NULL;
  TrPoint corner = corner_for(world, gesture, body->build);
  if (gesture->kind == TR_GESTURE_ERASE && key != NULL) {
    tr_changes_add(changes, TR_VERB_REMOVE, "%s", key);
  } else if (gesture->kind == TR_GESTURE_ERASE) {
    tr_changes_add(changes, TR_VERB_ERASE, "id=%" G_GUINT64_FORMAT, body->id);
  } else if (key != NULL) {
    tr_area_move(row, corner, changes);
  } else {
    tr_changes_add(changes, TR_VERB_MOVE, "id=%" G_GUINT64_FORMAT " x=%.0f y=%.0f", body->id,
                   corner.x, corner.y);
  }
}

void hunt_interpret(gconstpointer data, const TrScenario *scenario, const TrGesture *gesture,
                    GStrvBuilder *changes) {
  HuntTile tile;
  if (gesture->kind == TR_GESTURE_PLACE)
    interpret_placing(data, scenario, gesture, changes);
  else if (gesture->kind == TR_GESTURE_BOX)
    interpret_box(scenario, gesture, changes);
  else if (hunt_subject_tile(gesture->subject, &tile))
    interpret_on_ground(scenario, tile, gesture, changes);
  else
    interpret_on_animal(data, scenario, gesture, changes);
}

static void do_deed(HuntWorld *world, const TrChange *change) {
  HuntBody *body = hunt_find(world, (guint64)tr_row_number(change->row, "id"));
  if (body == NULL)
    return;
  hunt_map_fill(&world->map, body, HUNT_FREE);
  if (change->verb == TR_VERB_ERASE) {
    hunt_remove(world, body);
    return;
  }
  HuntBody moved = {.x = (guint16)tr_row_number(change->row, "x"),
                    .y = (guint16)tr_row_number(change->row, "y"),
                    .build = body->build};
  if (!hunt_find_room_near(world, &moved))
    moved = *body;
  hunt_carry(world, body, moved.x, moved.y);
}

void hunt_act(gpointer data, const TrScenario *scenario, const TrChange *change) {
  HuntWorld *world = data;
  guint newcomer = world->predators->len;
  if (tr_change_is_deed(change))
    do_deed(world, change);
  else if (g_str_equal(change->row->section->name, "terrain"))
    hunt_terrain_change(world, scenario);
  else if (change->verb == TR_VERB_PLACE && hunt_add_near(world, change->row) &&
           world->predators->len > newcomer)
    hunt_make_loner(world, hunt_predator(world, newcomer));
}
