#include "models/forage/forage-draw.h"

#include "draw/tr-facts.h"
#include "draw/tr-frame.h"
#include "models/forage/forage-hands.h"
#include "models/forage/forage-world.h"

#include <glib/gi18n-lib.h>

enum { RADIUS_LAYER, TRAIL_LAYER, DEAD_LAYER, NUMBER_LAYER };
enum { BURST_STEPS = 6, SMALLEST_STAGE = 16 };

const TrLayer forage_layers[FORAGE_N_LAYERS] = {
    [RADIUS_LAYER] = {N_("Fight radii"), TRUE},
    [TRAIL_LAYER] = {N_("Trails"), TRUE},
    [DEAD_LAYER] = {N_("The dead"), TRUE},
    [NUMBER_LAYER] = {N_("Health and quality"), TRUE},
};

static TrBox stage_of(const ForageWorld *world) {
  TrBox box = world->stage;
  if (world->rules.rate > 0 || box.left > box.right)
    box = (TrBox){MIN(box.left, 0), MIN(box.top, 0), MAX(box.right, world->rules.area.x),
                  MAX(box.bottom, world->rules.area.y)};
  double longest = MAX(box.right - box.left, box.bottom - box.top);
  double margin = MAX(3 + longest * 0.01, (SMALLEST_STAGE - longest) / 2);
  return (TrBox){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

/* Figures keep a size that can be made out, in a world that is sparse enough for it. */
static float figure_size(const TrFrame *frame) {
  double spacing = sqrt(1 / frame->density);
  return (float)MAX(FORAGE_FIGURE_SIZE, MIN(13 / frame->camera.view.scale, spacing / 8));
}

static void draw_foods(const ForageWorld *world, TrFrame *frame, GTree *foods) {
  gboolean is_lying = foods == world->lying;
  const ForageFood *best = forage_first_food(world->lying);
  float size = figure_size(frame);
  for (GTreeNode *node = g_tree_node_first(foods); node != NULL; node = g_tree_node_next(node)) {
    const ForageFood *food = g_tree_node_key(node);
    TrVec at = tr_frame_locate(frame, food->at);
    TrMark mark = {.at = at,
                   .facing = {1, 0},
                   .size = is_lying ? size : size * 0.7F,
                   .glyph = TR_GLYPH_LEAF,
                   .colour = (guint8)world->rules.colours[FORAGE_FOOD],
                   .flags = is_lying ? 0 : TR_MARK_HOLLOW,
                   .subject = forage_subject(FORAGE_FOOD, food->id)};
    tr_frame_add_mark(frame, &mark);
    if (food == best)
      tr_frame_add_shape(frame,
                         &(TrShape){at, .radius = MAX((float)world->rules.eat_radius, size * 0.9F),
                                    .type = TR_SHAPE_RING,
                                    .colour = (guint8)world->rules.colours[FORAGE_FOOD]});
    if (is_lying && tr_frame_shows(frame, NUMBER_LAYER) &&
        tr_frame_wants_label(frame, TR_LABEL_NOTE, at))
      tr_frame_add_label(frame, TR_LABEL_NOTE, &mark, size * (food == best ? 1.1F : 0.5F),
                         food->quality < 0 ? "%s" : "+%s", tr_figure((double)food->quality).text);
  }
}

static void draw_dead(const ForageWorld *world, TrFrame *frame) {
  float size = figure_size(frame);
  for (guint i = 0; i < world->creatures->len; i++) {
    const ForageCreature *creature = forage_creature(world, i);
    if (creature->fate == FORAGE_ALIVE)
      continue;
    TrVec at = tr_frame_locate(frame, creature->at);
    guint age = world->step - creature->died_at;
    if (tr_frame_shows(frame, DEAD_LAYER))
      tr_frame_add_mark(frame, &(TrMark){.at = at,
                                         .facing = {1, 0},
                                         .size = size * 0.8F,
                                         .glyph = TR_GLYPH_CROSS,
                                         .colour = TR_COLOUR_FAINT,
                                         .subject = forage_subject(FORAGE_CREATURE, creature->id)});
    if (creature->fate == FORAGE_KILLED && age < BURST_STEPS)
      tr_frame_add_shape(frame, &(TrShape){at, .radius = size, .type = TR_SHAPE_BURST,
                                           .colour = TR_COLOUR_INK, .age = (guint8)age,
                                           .duration = BURST_STEPS});
  }
}

static void draw_trail(const ForageWorld *world, TrFrame *frame, guint place, const TrMark *mark) {
  const TrPoint *trail = &g_array_index(world->trails, TrPoint, place * FORAGE_TRAIL_POINTS);
  TrShape line = {mark->at,
                  mark->moved,
                  .reach_moved = tr_vec_scale(mark->moved, -1),
                  .width = 2,
                  .type = TR_SHAPE_TRAIL,
                  .colour = mark->colour,
                  .duration = FORAGE_TRAIL_POINTS + 2};
  for (; line.age < FORAGE_TRAIL_POINTS; line.age++) {
    TrVec older = tr_frame_locate(frame, trail[line.age]);
    line.reach = tr_vec_sub(older, line.at);
    if (tr_vec_length2(line.reach) > 0)
      tr_frame_add_shape(frame, &line);
    line.at = older;
    line.moved = line.reach_moved = (TrVec){0, 0};
  }
}

static void draw_living(const ForageWorld *world, TrFrame *frame) {
  const ForageFood *best = forage_first_food(world->lying);
  gboolean has_trails = tr_frame_shows(frame, TRAIL_LAYER);
  float size = figure_size(frame);
  gint64 fittest = 1;
  for (guint i = 0; i < world->living->len; i++)
    fittest = MAX(fittest, forage_living(world, i)->health);
  for (guint i = 0; i < world->living->len; i++) {
    const ForageCreature *creature = forage_living(world, i);
    TrMark mark = {.at = tr_frame_locate(frame, creature->at),
                   .moved = creature->moved,
                   .facing = {1, 0},
                   .size = size,
                   .health = (float)creature->health / (float)fittest,
                   .glyph = TR_GLYPH_DROP,
                   .colour = (guint8)world->rules.colours[FORAGE_CREATURE],
                   .flags = TR_MARK_HEALTH |
                            (has_trails && world->trails->len == 0 ? TR_MARK_STREAK : 0),
                   .subject = forage_subject(FORAGE_CREATURE, creature->id)};
    if (best != NULL)
      mark.facing = tr_vec_sub(tr_frame_locate(frame, best->at), mark.at);
    tr_frame_add_mark(frame, &mark);
    if (!tr_frame_is_close(frame))
      continue;
    if (has_trails && world->trails->len > 0)
      draw_trail(world, frame, g_array_index(world->living, guint32, i), &mark);
    if (tr_frame_shows(frame, RADIUS_LAYER))
      tr_frame_add_shape(frame,
                         &(TrShape){mark.at, mark.moved, .radius = (float)world->rules.fight_radius,
                                    .type = TR_SHAPE_AREA, .colour = mark.colour});
    if (tr_frame_shows(frame, NUMBER_LAYER) && tr_frame_wants_label(frame, TR_LABEL_NAME, mark.at))
      tr_frame_add_label(frame, TR_LABEL_NAME, &mark, size * 1.05F, "%s",
                         tr_figure((double)creature->health).text);
  }
}

static void explain(const ForageWorld *world, TrFrame *frame) {
  guint own = world->rules.colours[FORAGE_CREATURE];
  guint food = world->rules.colours[FORAGE_FOOD];
  tr_frame_add_legend(frame, (TrLegendEntry){_("Creature"), FALSE, TR_GLYPH_DROP, own});
  tr_frame_add_legend(frame, (TrLegendEntry){_("Food"), FALSE, TR_GLYPH_LEAF, food});
  tr_frame_add_legend(frame, (TrLegendEntry){_("Best food"), TRUE, TR_SHAPE_RING, food});
  tr_frame_add_legend(
      frame, (TrLegendEntry){_("Food to come"), FALSE, TR_GLYPH_LEAF, food, TR_MARK_HOLLOW});
  if (tr_frame_shows(frame, RADIUS_LAYER))
    tr_frame_add_legend(frame, (TrLegendEntry){_("Fight radius"), TRUE, TR_SHAPE_AREA, own});
  if (tr_frame_shows(frame, TRAIL_LAYER))
    tr_frame_add_legend(frame, (TrLegendEntry){_("Trail"), TRUE, TR_SHAPE_TRAIL, own});
  tr_frame_add_legend(frame, (TrLegendEntry){_("Kill"), TRUE, TR_SHAPE_BURST, TR_COLOUR_INK});
  if (tr_frame_shows(frame, DEAD_LAYER))
    tr_frame_add_legend(frame, (TrLegendEntry){_("Dead"), FALSE, TR_GLYPH_CROSS, TR_COLOUR_FAINT});
}

void forage_draw(gconstpointer data, TrFrame *frame) {
  const ForageWorld *world = data;
  tr_frame_begin_plane(frame, stage_of(world),
                       world->creatures->len + g_tree_nnodes(world->lying) +
                           g_tree_nnodes(world->coming));
  explain(world, frame);
  draw_dead(world, frame);
  draw_foods(world, frame, world->coming);
  draw_foods(world, frame, world->lying);
  draw_living(world, frame);
}
