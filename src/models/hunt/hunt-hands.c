#include "models/hunt/hunt-hands.h"

#include "core/tr-change.h"
#include "models/hunt/hunt-draw.h"

#include <glib/gi18n-lib.h>

static guint count_bodies(const HuntWorld *world) {
  return world->predators->len + world->prey->len;
}

static inline HuntBody *body_at(const HuntWorld *world, guint number) {
  return number < world->predators->len ? &hunt_predator(world, number)->body
                                        : hunt_prey(world, number - world->predators->len);
}

HuntBody *hunt_find(const HuntWorld *world, guint64 id) {
  for (guint i = 0; i < count_bodies(world); i++)
    if (body_at(world, i)->id == id)
      return body_at(world, i)->state != HUNT_DEAD ? body_at(world, i) : NULL;
  return NULL;
}

TrSubject hunt_pick(gconstpointer data, TrPoint at, double reach) {
  const HuntWorld *world = data;
  TrVec tile = {(float)at.x - 0.5F, (float)at.y - 0.5F};
  TrSubject nearest = 0;
  double least = MAX(reach * reach, 0.5);
  for (guint i = 0; i < count_bodies(world); i++) {
    const HuntBody *body = body_at(world, i);
    float gap2 = hunt_gap2_to(&world->rules.space, tile, body);
    if (gap2 < least && body->state != HUNT_DEAD) {
      nearest = body->id;
      least = gap2;
    }
  }
  return nearest;
}

/* Prey heeds nothing beyond its flight distance. */
gboolean hunt_locate(gconstpointer data, TrSubject subject, TrSpot *spot) {
  const HuntWorld *world = data;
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
  const TrTool others[] = {{{_("Move")}, TR_GESTURE_MOVE},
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
static char *row_key_of(const HuntWorld *world, const TrScenario *scenario, guint64 id) {
  const TrTable *rows = tr_scenario_table(scenario, "animal");
  guint64 next = 1;
  for (HuntOrder order = HUNT_FIRST; order <= HUNT_LAST; order++) {
    for (guint i = 0; i < tr_table_n_rows(rows); i++)
      if ((HuntOrder)tr_row_number(tr_table_row(rows, i), "order") == order && next++ == id)
        return tr_row_key(tr_table_row(rows, i), NULL);
    for (HuntKind kind = 0; kind < HUNT_N_KINDS; kind++)
      next += world->rules.kinds[kind].count;
  }
  return NULL;
}

void hunt_interpret(gconstpointer data, const TrScenario *scenario, const TrGesture *gesture,
                    GStrvBuilder *changes) {
  const HuntWorld *world = data;
  if (gesture->kind == TR_GESTURE_PLACE) {
    interpret_placing(world, scenario, gesture, changes);
    return;
  }
  const HuntBody *body = hunt_find(world, gesture->subject);
  if (body == NULL)
    return;
  g_autofree char *key = gesture->edits_rows ? row_key_of(world, scenario, body->id) : NULL;
  TrPoint corner = corner_for(world, gesture, body->build);
  if (gesture->kind == TR_GESTURE_ERASE && key != NULL) {
    tr_changes_add(changes, TR_VERB_REMOVE, "%s", key);
  } else if (gesture->kind == TR_GESTURE_ERASE) {
    tr_changes_add(changes, TR_VERB_ERASE, "id=%" G_GUINT64_FORMAT, body->id);
  } else if (key != NULL) {
    tr_changes_add(changes, TR_VERB_SET, "%s.x=%.0f", key, corner.x);
    tr_changes_add(changes, TR_VERB_SET, "%s.y=%.0f", key, corner.y);
  } else {
    tr_changes_add(changes, TR_VERB_MOVE, "id=%" G_GUINT64_FORMAT " x=%.0f y=%.0f", body->id,
                   corner.x, corner.y);
  }
}

/* A predator that has been carried off forgets its hunt. */
static void move(HuntWorld *world, HuntBody *body, const TrRow *deed) {
  HuntBody moved = *body;
  moved.x = (guint16)tr_row_number(deed, "x");
  moved.y = (guint16)tr_row_number(deed, "y");
  moved.dx = moved.dy = 0;
  hunt_map_fill(&world->map, body, HUNT_FREE);
  if (hunt_find_room_near(world, &moved))
    *body = moved;
  hunt_map_fill(&world->map, body, body->build);
  if (hunt_kind(body->build) != HUNT_PREDATOR)
    return;
  HuntPredator *predator = (HuntPredator *)body;
  body->state = HUNT_SCOUTING;
  predator->intent.quarry.id = 0;
  hunt_split_off(world, predator);
}

static void erase(HuntWorld *world, HuntBody *body) {
  hunt_map_fill(&world->map, body, HUNT_FREE);
  body->state = HUNT_DEAD;
  world->census[hunt_kind(body->build)]--;
  if (hunt_kind(body->build) == HUNT_PREDATOR)
    hunt_leave_group(world, (HuntPredator *)body);
}

void hunt_act(gpointer data, const TrChange *change) {
  HuntWorld *world = data;
  guint newcomer = world->predators->len;
  if (change->verb == TR_VERB_PLACE && hunt_add_near(world, change->row) &&
      world->predators->len > newcomer)
    hunt_make_loner(world, hunt_predator(world, newcomer));
  HuntBody *body = tr_change_is_deed(change)
                       ? hunt_find(world, (guint64)tr_row_number(change->row, "id"))
                       : NULL;
  if (body != NULL && change->verb == TR_VERB_MOVE)
    move(world, body, change->row);
  else if (body != NULL)
    erase(world, body);
}
