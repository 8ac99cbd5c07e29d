#include "models/reserve/reserve-hands.h"

#include "core/tr-area.h"
#include "core/tr-change.h"
#include "core/tr-colours.h"
#include "core/tr-number.h"
#include "models/reserve/reserve-draw.h"
#include "models/reserve/reserve-world.h"

#include <glib/gi18n-lib.h>

/* A tool that places something has the code of the row that it takes after. */
enum { MOST_TOOLS_A_LIST = 12, SOURCE_TOOL = 1 << 30 };

static guint place_of(const ReserveLayout *layout, guint list, TrSubject subject) {
  return tr_table_place(reserve_rows(layout->scenario, list),
                        subject >> 32 == list ? (guint)subject : 0);
}

const ReservePopulation *reserve_find_population(const ReserveLayout *layout, TrSubject subject) {
  guint place = place_of(layout, RESERVE_POPULATIONS, subject);
  return place < layout->n_populations ? &layout->populations[place] : NULL;
}

const ReserveSource *reserve_find_source(const ReserveLayout *layout, TrSubject subject) {
  guint place = place_of(layout, RESERVE_SOURCES, subject);
  return place < layout->n_sources ? &layout->sources[place] : NULL;
}

const TrRow *reserve_find_rectangle(const ReserveLayout *layout, TrPoint tile) {
  const TrTable *rows = reserve_rows(layout->scenario, RESERVE_RECTANGLES);
  for (guint i = tr_table_n_rows(rows); i-- > 0;)
    if (tr_area_holds(tr_area_of(tr_table_row(rows, i)), tile))
      return tr_table_row(rows, i);
  return NULL;
}

static gboolean is_on_map(const ReserveMap *map, TrPoint at) {
  return at.x >= 0 && at.y >= 0 && at.x < map->x.n_tiles && at.y < map->y.n_tiles;
}

TrSubject reserve_pick(gconstpointer data, TrPoint at, double reach) {
  const ReserveLayout *layout = ((const ReserveWorld *)data)->layout;
  if (!is_on_map(layout->map, at))
    return 0;
  TrSubject nearest = (TrSubject)RESERVE_WORLD << 32 | (guint)at.y << 16 | (guint)at.x;
  for (guint list = RESERVE_POPULATIONS; list <= RESERVE_SOURCES; list++) {
    const TrTable *rows = reserve_rows(layout->scenario, list);
    for (guint i = 0; i < tr_table_n_rows(rows); i++) {
      const TrRow *row = tr_table_row(rows, i);
      double distance =
          hypot(tr_row_number(row, "x") + 0.5 - at.x, tr_row_number(row, "y") + 0.5 - at.y);
      nearest = distance < reach ? reserve_subject(list, row) : nearest;
      reach = MIN(reach, distance);
    }
  }
  return nearest;
}

static const TrRow *row_of(const ReserveLayout *layout, TrSubject subject) {
  const ReservePopulation *population = reserve_find_population(layout, subject);
  const ReserveSource *source = reserve_find_source(layout, subject);
  if (population != NULL)
    return population->row;
  return source != NULL ? source->row : NULL;
}

gboolean reserve_locate(gconstpointer data, TrSubject subject, TrSpot *spot) {
  const ReserveLayout *layout = ((const ReserveWorld *)data)->layout;
  const TrRow *row = row_of(layout, subject);
  TrPoint tile = row != NULL
                     ? (TrPoint){tr_row_number(row, "x"), tr_row_number(row, "y")}
                     : (TrPoint){(double)(subject & 0xffff), (double)(subject >> 16 & 0xffff)};
  *spot = (TrSpot){{tile.x + 0.5, tile.y + 0.5}, 1};
  return row != NULL || (subject >> 32 == RESERVE_WORLD && is_on_map(layout->map, tile));
}

static void list_placing_tools(const TrScenario *scenario, GArray *tools) {
  const TrTable *species = reserve_rows(scenario, RESERVE_SPECIES);
  g_autofree TrColour *colours = tr_colours_of_list(species, "colour");
  guint uses[TR_N_COLOURS] = {0};
  for (guint i = 0; i < MIN(tr_table_n_rows(species), MOST_TOOLS_A_LIST); i++) {
    const TrRow *row = tr_table_row(species, i);
    TrTool tool = {reserve_species_look(row->name, colours[i], uses[colours[i]]++),
                   TR_GESTURE_PLACE, row->serial};
    g_array_append_val(tools, tool);
  }
  const TrTable *sources = reserve_rows(scenario, RESERVE_SOURCES);
  g_autoptr(GHashTable) foods = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < tr_table_n_rows(sources) && g_hash_table_size(foods) < MOST_TOOLS_A_LIST;
       i++) {
    const TrRow *row = tr_table_row(sources, i);
    const char *food = tr_row_value(row, "food")->text;
    TrTool tool = {.kind = TR_GESTURE_PLACE, .code = SOURCE_TOOL | row->serial};
    if (!g_hash_table_add(foods, tr_name_fold(food)))
      continue;
    tool.look = reserve_source_look(food);
    g_array_append_val(tools, tool);
  }
  if (tr_table_n_rows(sources) == 0)
    g_array_append_vals(
        tools, &(TrTool){reserve_source_look(_("Source")), TR_GESTURE_PLACE, SOURCE_TOOL}, 1);
}

void reserve_list_tools(const TrScenario *scenario, GArray *tools) {
  for (ReserveTerrain terrain = RESERVE_N_TERRAINS; terrain-- > 0;)
    g_array_append_vals(tools, &(TrTool){reserve_terrain_look(terrain), TR_GESTURE_BOX, terrain},
                        1);
  list_placing_tools(scenario, tools);
  const TrTool others[] = {{{_("Move")}, TR_GESTURE_MOVE},
                           {{_("Erase")}, TR_GESTURE_ERASE, .erases = TRUE}};
  g_array_append_vals(tools, others, G_N_ELEMENTS(others));
}

static void interpret_box(const TrScenario *scenario, const TrGesture *gesture,
                          GStrvBuilder *changes) {
  const char *kind = reserve_terrains[gesture->tool].name;
  g_autofree char *fields = g_strconcat("kind=", kind, NULL);
  tr_area_draw(scenario, "terrain", kind, fields, gesture, changes);
}

static void interpret_placing(const TrScenario *scenario, const TrGesture *gesture,
                              GStrvBuilder *changes) {
  gboolean is_source = (gesture->tool & SOURCE_TOOL) != 0;
  const TrTable *rows = reserve_rows(scenario, is_source ? RESERVE_SOURCES : RESERVE_SPECIES);
  guint place = tr_table_place(rows, gesture->tool & ~SOURCE_TOOL);
  g_autoptr(TrRow) pattern = place < tr_table_n_rows(rows)
                                 ? tr_row_ref(tr_table_row(rows, place))
                                 : tr_row_new(&reserve_sections[RESERVE_SOURCES]);
  is_source = pattern->section == &reserve_sections[RESERVE_SOURCES];
  const char *name = is_source ? tr_row_value(pattern, "food")->text : pattern->name;
  g_autofree char *key =
      tr_scenario_free_key(scenario, is_source ? "source" : "population", name, 1);
  TrPoint tile = tr_area_corner(scenario, tr_gesture_end(gesture), 1, 1);
  if (is_source)
    tr_changes_add(changes, TR_VERB_PLACE, "%s food=%s output=%s x=%.0f y=%.0f", key, name,
                   TR_NUMBER(tr_row_number(pattern, "output")), tile.x, tile.y);
  else
    tr_changes_add(changes, TR_VERB_PLACE, "%s species=%s x=%.0f y=%.0f", key, name, tile.x,
                   tile.y);
}

static void interpret_moving(const TrScenario *scenario, const TrRow *row, const TrGesture *gesture,
                             GStrvBuilder *changes) {
  if (row->section == &reserve_sections[RESERVE_RECTANGLES])
    tr_area_drag(scenario, row, gesture, changes);
  else
    tr_area_move(row, tr_area_corner(scenario, tr_gesture_end(gesture), 1, 1), changes);
}

void reserve_interpret(gconstpointer data, const TrScenario *scenario, const TrGesture *gesture,
                       GStrvBuilder *changes) {
  const ReserveLayout *layout = ((const ReserveWorld *)data)->layout;
  const TrRow *row = row_of(layout, gesture->subject);
  if (row == NULL && gesture->subject >> 32 == RESERVE_WORLD)
    row = reserve_find_rectangle(layout, tr_gesture_start(gesture));
  g_autofree char *key = row != NULL ? tr_row_key(row, NULL) : NULL;
  if (gesture->kind == TR_GESTURE_BOX)
    interpret_box(scenario, gesture, changes);
  else if (gesture->kind == TR_GESTURE_PLACE && is_on_map(layout->map, tr_gesture_end(gesture)))
    interpret_placing(scenario, gesture, changes);
  else if (gesture->kind == TR_GESTURE_MOVE && row != NULL)
    interpret_moving(layout->scenario, row, gesture, changes);
  else if (gesture->kind == TR_GESTURE_ERASE && row != NULL)
    tr_changes_add(changes, TR_VERB_REMOVE, "%s", key);
}
