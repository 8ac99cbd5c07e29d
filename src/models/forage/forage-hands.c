#include "models/forage/forage-hands.h"

#include "core/tr-change.h"
#include "core/tr-number.h"
#include "draw/tr-facts.h"
#include "draw/tr-mark.h"
#include "models/forage/forage-world.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

/* One of the two is set, unless the subject is gone. */
typedef struct {
  ForageCreature *creature;
  ForageFood *food;
  GTree *foods;
} Found;

static ForageKind kind_of(TrSubject subject) {
  return subject & 1;
}

static gint64 id_of(TrSubject subject) {
  return (gint64)(subject >> 1) - ((gint64)1 << 52);
}

static int compare_id(const void *id, const void *creature) {
  gint64 own = ((const ForageCreature *)creature)->id;
  return (*(const gint64 *)id > own) - (*(const gint64 *)id < own);
}

static Found find(const ForageWorld *world, TrSubject subject) {
  gint64 id = id_of(subject);
  if (kind_of(subject) == FORAGE_CREATURE && world->creatures->len > 0)
    return (Found){bsearch(&id, world->creatures->data, world->creatures->len,
                           sizeof(ForageCreature), compare_id)};
  GTree *trees[] = {world->lying, world->coming};
  for (gsize i = 0; i < G_N_ELEMENTS(trees) && kind_of(subject) == FORAGE_FOOD; i++)
    for (GTreeNode *node = g_tree_node_first(trees[i]); node != NULL; node = g_tree_node_next(node))
      if (((const ForageFood *)g_tree_node_key(node))->id == id)
        return (Found){NULL, g_tree_node_key(node), trees[i]};
  return (Found){NULL};
}

static TrPoint *point_of(Found found) {
  if (found.creature != NULL)
    return &found.creature->at;
  return found.food != NULL ? &found.food->at : NULL;
}

TrSubject forage_pick(gconstpointer data, TrPoint at, double reach) {
  const ForageWorld *world = data;
  TrSubject nearest = 0;
  double least = reach * reach;
  for (guint i = 0; i < world->living->len; i++) {
    const ForageCreature *creature = forage_living(world, i);
    double distance2 = forage_distance2(at, creature->at);
    nearest = distance2 < least ? forage_subject(FORAGE_CREATURE, creature->id) : nearest;
    least = MIN(least, distance2);
  }
  for (GTreeNode *node = g_tree_node_first(world->lying); node != NULL;
       node = g_tree_node_next(node)) {
    const ForageFood *food = g_tree_node_key(node);
    double distance2 = forage_distance2(at, food->at);
    nearest = distance2 < least ? forage_subject(FORAGE_FOOD, food->id) : nearest;
    least = MIN(least, distance2);
  }
  return nearest;
}

gboolean forage_locate(gconstpointer data, TrSubject subject, TrSpot *spot) {
  Found found = find(data, subject);
  if (point_of(found) != NULL)
    *spot = (TrSpot){*point_of(found), FORAGE_FIGURE_SIZE, .moves = found.creature != NULL};
  return point_of(found) != NULL;
}

static void describe_creature(const ForageWorld *world, const ForageCreature *creature,
                              GString *text) {
  const ForageFood *best = forage_first_food(world->lying);
  gint64 threshold = world->rules.health_threshold;
  if (creature->fate != FORAGE_ALIVE) {
    tr_facts_line(
        text, creature->fate == FORAGE_KILLED ? _("Killed in step %s") : _("Starved in step %s"),
        tr_figure(creature->died_at).text);
    return;
  }
  if (best != NULL)
    tr_facts_line(text, _("Heading for food %s, %s away"), TR_NUMBER((double)best->id),
                  tr_figure(hypot(best->at.x - creature->at.x, best->at.y - creature->at.y)).text);
  else
    tr_facts_line(text, "%s", _("Waiting for food to appear"));
  tr_facts_number(text, _("Health"), (double)creature->health);
  tr_facts_number(text, _("Speed"), (double)threshold / (double)MAX(creature->health, threshold));
}

static void describe_food(const ForageWorld *world, Found found, GString *text) {
  if (found.foods == world->coming)
    tr_facts_line(text, _("Appears in step %s"),
                  tr_figure((double)MAX(found.food->time, world->step) + 1).text);
  else if (found.food == forage_first_food(world->lying))
    tr_facts_line(text, "%s", _("The best food: everyone heads for it"));
  else
    tr_facts_line(text, "%s", _("Ignored while there is better"));
  tr_facts_number(text, _("Quality"), (double)found.food->quality);
}

void forage_describe(gconstpointer data, TrSubject subject, GString *text) {
  Found found = find(data, subject);
  const TrPoint *at = point_of(found);
  g_assert(at != NULL);
  tr_facts_line(text, found.creature != NULL ? _("Creature %s") : _("Food %s"),
                TR_NUMBER((double)id_of(subject)));
  if (found.creature != NULL)
    describe_creature(data, found.creature, text);
  else
    describe_food(data, found, text);
  tr_facts_position(text, at->x, at->y);
}

void forage_list_tools(const TrScenario *scenario, GArray *tools) {
  const TrTool all[] = {
      {{_("Creature"), FALSE, TR_GLYPH_DROP,
        (guint)tr_scenario_number(scenario, "creatures.colour")},
       TR_GESTURE_PLACE,
       FORAGE_CREATURE},
      {{_("Food"), FALSE, TR_GLYPH_LEAF, (guint)tr_scenario_number(scenario, "supply.colour")},
       TR_GESTURE_PLACE,
       FORAGE_FOOD},
      {{_("Move")}, TR_GESTURE_MOVE},
      {{_("Erase")}, TR_GESTURE_ERASE, .erases = TRUE},
  };
  g_array_append_vals(tools, all, G_N_ELEMENTS(all));
}

/* As many places as the trace has. */
static double tidy(double coordinate) {
  return round(coordinate * 100) / 100 + 0.0;
}

static void interpret_placing(const ForageWorld *world, const TrScenario *scenario,
                              const TrGesture *gesture, GStrvBuilder *changes) {
  const char *list = forage_list(gesture->tool)->name;
  g_autofree char *key =
      tr_scenario_free_key(scenario, list, "", (guint64)world->last_ids[gesture->tool] + 1);
  TrPoint at = tr_gesture_end(gesture);
  tr_changes_add(changes, TR_VERB_PLACE, "%s x=%s y=%s", key, TR_NUMBER(tidy(at.x)),
                 TR_NUMBER(tidy(at.y)));
}

void forage_interpret(gconstpointer data, const TrScenario *scenario, const TrGesture *gesture,
                      GStrvBuilder *changes) {
  if (gesture->kind == TR_GESTURE_PLACE) {
    interpret_placing(data, scenario, gesture, changes);
    return;
  }
  const TrPoint *at = point_of(find(data, gesture->subject));
  if (at == NULL)
    return;
  const char *list = forage_list(kind_of(gesture->subject))->name;
  const char *id = TR_NUMBER((double)id_of(gesture->subject));
  const char *x = TR_NUMBER(tidy(tr_gesture_end(gesture).x));
  const char *y = TR_NUMBER(tidy(tr_gesture_end(gesture).y));
  gboolean has_row =
      gesture->edits_rows && tr_table_find(tr_scenario_table(scenario, list), id) != NULL;
  if (gesture->kind == TR_GESTURE_ERASE && has_row) {
    tr_changes_add(changes, TR_VERB_REMOVE, "%s.%s", list, id);
  } else if (gesture->kind == TR_GESTURE_ERASE) {
    tr_changes_add(changes, TR_VERB_ERASE, "kind=%s id=%s", list, id);
  } else if (has_row) {
    tr_changes_add(changes, TR_VERB_SET, "%s.%s.x=%s", list, id, x);
    tr_changes_add(changes, TR_VERB_SET, "%s.%s.y=%s", list, id, y);
  } else {
    tr_changes_add(changes, TR_VERB_MOVE, "kind=%s id=%s x=%s y=%s", list, id, x, y);
  }
}

/* The row's ID may have gone to something that came at random. */
static void place(ForageWorld *world, const TrRow *row) {
  ForageKind kind = row->section == forage_list(FORAGE_CREATURE) ? FORAGE_CREATURE : FORAGE_FOOD;
  gint64 id = forage_row_id(row);
  gboolean is_taken = point_of(find(world, forage_subject(kind, id))) != NULL;
  forage_add_row(world, row, is_taken ? world->last_ids[kind] + 1 : id);
  if (kind == FORAGE_CREATURE)
    forage_world_sort(world);
}

void forage_act(gpointer data, const TrScenario *scenario, const TrChange *change) {
  ForageWorld *world = data;
  const TrRow *row = change->row;
  if (change->verb == TR_VERB_PLACE)
    place(world, row);
  if (!tr_change_is_deed(change))
    return;
  Found found = find(world, forage_subject((ForageKind)tr_row_number(row, "kind"),
                                           (gint64)tr_row_number(row, "id")));
  TrPoint *at = point_of(found);
  if (change->verb == TR_VERB_MOVE && at != NULL) {
    *at = (TrPoint){tr_row_number(row, "x"), tr_row_number(row, "y")};
    forage_widen_stage(world, *at);
  } else if (found.creature != NULL) {
    guint gone = (guint)(found.creature - forage_creature(world, 0));
    g_array_remove_index(world->creatures, gone);
    if (world->trails->len > 0)
      g_array_remove_range(world->trails, gone * FORAGE_TRAIL_POINTS, FORAGE_TRAIL_POINTS);
  } else if (found.food != NULL) {
    g_tree_remove(found.foods, found.food);
  }
  if (found.creature != NULL)
    forage_world_sort(world);
}
