/* The canvas shows the distribution that the next step will make, so an edit shows at once. */
#include "models/reserve/reserve-draw.h"

#include "draw/tr-facts.h"
#include "models/reserve/reserve-hands.h"
#include "models/reserve/reserve-range.h"

#include <glib/gi18n-lib.h>

enum { FLOW_LAYER, RANGE_LAYER, NAME_LAYER, RATING_LAYER };
enum { STEPS_OF_GAINS = 30, MOST_IN_LEGEND = 16, MOST_FLOWS = 240 };
/* In pixels. */
enum { WIDEST_FLOW = 16, LARGEST_FIGURE = 26, SMALLEST_FIGURE = 3 };

const TrLayer reserve_layers[RESERVE_N_LAYERS] = {
    [FLOW_LAYER] = {N_("Flows of food"), TRUE},
    [RANGE_LAYER] = {N_("Ranges"), TRUE},
    [NAME_LAYER] = {N_("Names and sizes"), TRUE},
    [RATING_LAYER] = {N_("Ratings and turns"), TRUE},
};

typedef struct {
  const ReserveWorld *world;
  const ReserveLayout *layout;
  TrFrame *frame;
  float size;                /* of a figure */
  GArray *flows, *own_flows; /* those in view, and of them those of the subject */
} Scene;

TrLegendEntry reserve_species_look(const char *name, TrColour colour, guint shape) {
  static const TrGlyph glyphs[] = {TR_GLYPH_HORNED, TR_GLYPH_DART, TR_GLYPH_KITE,
                                   TR_GLYPH_FISH,   TR_GLYPH_DROP, TR_GLYPH_TILE};
  return (TrLegendEntry){name != NULL ? g_intern_string(name) : NULL, FALSE,
                         glyphs[shape % G_N_ELEMENTS(glyphs)], colour, .is_upright = TRUE};
}

TrLegendEntry reserve_source_look(const char *label) {
  return (TrLegendEntry){g_intern_string(label), FALSE, TR_GLYPH_LEAF, TR_COLOUR_GREEN,
                         TR_MARK_ALERT};
}

TrLegendEntry reserve_terrain_look(ReserveTerrain terrain) {
  return (TrLegendEntry){_(reserve_terrains[terrain].label), FALSE, TR_GLYPH_TILE,
                         TR_COLOUR_GRASS + terrain};
}

static TrVec middle_of(guint x, guint y) {
  return (TrVec){(float)x + 0.5F, (float)y + 0.5F};
}

static void note_flow(const ReserveFlow *flow, gpointer data) {
  const Scene *scene = data;
  const ReserveSource *source = &scene->layout->sources[flow->source];
  const ReservePopulation *eater = &scene->layout->populations[flow->population];
  const TrBox *box = &scene->frame->box;
  TrSubject subject = scene->frame->camera.subject;
  if (scene->flows->len > MOST_FLOWS && subject == 0)
    return;
  if (MAX(source->x, eater->x) + 1 < box->left || MIN(source->x, eater->x) > box->right ||
      MAX(source->y, eater->y) + 1 < box->top || MIN(source->y, eater->y) > box->bottom)
    return;
  if (scene->flows->len <= MOST_FLOWS)
    g_array_append_vals(scene->flows, flow, 1);
  if (subject == reserve_subject(RESERVE_SOURCES, source->row) ||
      subject == reserve_subject(RESERVE_POPULATIONS, eater->row))
    g_array_append_vals(scene->own_flows, flow, 1);
}

static void draw_flows(const Scene *scene) {
  const ReserveLayout *layout = scene->layout;
  const GArray *flows = scene->flows->len > MOST_FLOWS ? scene->own_flows : scene->flows;
  double largest = 0;
  for (guint i = 0; i < layout->n_sources; i++)
    largest = MAX(largest, layout->sources[i].output);
  double widest =
      WIDEST_FLOW * MIN(scene->size * scene->frame->camera.view.scale / LARGEST_FIGURE, 2);
  for (guint i = 0; i < flows->len; i++) {
    const ReserveFlow *flow = &g_array_index(flows, ReserveFlow, i);
    const ReservePopulation *eater = &layout->populations[flow->population];
    TrVec from = middle_of(layout->sources[flow->source].x, layout->sources[flow->source].y);
    tr_frame_add_shape(scene->frame,
                       &(TrShape){.at = from,
                                  .reach = tr_vec_sub(middle_of(eater->x, eater->y), from),
                                  .width = (float)MAX(flow->amount / largest * widest, 1.25),
                                  .type = TR_SHAPE_FLOW,
                                  .colour = (guint8)eater->species->colour});
  }
}

static void label_source(const Scene *scene, const ReserveSource *source, const TrMark *mark,
                         double rating, guint turn) {
  TrFrame *frame = scene->frame;
  g_autoptr(GString) text = g_string_new(NULL);
  if (tr_frame_shows(frame, NAME_LAYER))
    g_string_printf(text, "%s: %s %s\n", source->row->name, tr_figure(source->output).text,
                    tr_row_value(source->row, "food")->text);
  if (tr_frame_shows(frame, RATING_LAYER) && isnan(rating))
    tr_facts_line(text, "%s", _("unused"));
  else if (tr_frame_shows(frame, RATING_LAYER))
    tr_facts_line(text, _("turn %u · rating %s"), turn, tr_figure(round(rating * 10) / 10).text);
  if (text->len > 0)
    tr_frame_add_label(frame, TR_LABEL_NOTE, mark, scene->size * 0.5F, "%s", g_strchomp(text->str));
}

static void draw_sources(const Scene *scene, const ReserveMeal *meal) {
  const ReserveLayout *layout = scene->layout;
  g_autofree guint *turns = g_new0(guint, layout->n_foods + 1);
  for (guint i = 0; i < layout->n_sources; i++) {
    const ReserveSource *source = &layout->sources[meal->turns[i]];
    double rating = meal->ratings[source->audience];
    guint *turn = &turns[reserve_audience(layout, source->audience)->food];
    *turn += !isnan(rating);
    TrMark mark = {.at = middle_of(source->x, source->y),
                   .facing = {1, 0},
                   .size = scene->size * 0.75F,
                   .glyph = TR_GLYPH_LEAF,
                   .colour = TR_COLOUR_GREEN,
                   .flags = isnan(rating) ? TR_MARK_HOLLOW : TR_MARK_ALERT,
                   .subject = reserve_subject(RESERVE_SOURCES, source->row)};
    tr_frame_add_mark(scene->frame, &mark);
    if (tr_frame_wants_label(scene->frame, TR_LABEL_NOTE, mark.at))
      label_source(scene, source, &mark, rating, *turn);
  }
}

static gboolean shows_gains(const ReserveWorld *world) {
  return world->step - world->edited_at < STEPS_OF_GAINS;
}

static void label_population(const Scene *scene, guint place, const TrMark *mark) {
  TrFrame *frame = scene->frame;
  const ReserveHerd *herd = reserve_herd(scene->world, place);
  const char *name = scene->layout->populations[place].row->name;
  TrLabelType type = herd->gain > 0 ? TR_LABEL_GAIN : TR_LABEL_LOSS;
  if (herd->gain != 0 && shows_gains(scene->world) && tr_frame_wants_label(frame, type, mark->at))
    tr_frame_add_label(frame, type, mark, mark->size * 0.55F,
                       herd->gain > 0 ? _("▲ +%s food") : _("▼ −%s food"),
                       tr_figure(fabs(herd->gain)).text);
  if (!tr_frame_shows(frame, NAME_LAYER) || !tr_frame_wants_label(frame, TR_LABEL_NAME, mark->at))
    return;
  if (herd->size > 0)
    tr_frame_add_label(frame, TR_LABEL_NAME, mark, mark->size, _("%s: %s · %.0f%% fed"), name,
                       tr_figure(herd->size).text, floor(mark->health * 100 + 1e-3));
  else
    tr_frame_add_label(frame, TR_LABEL_NAME, mark, mark->size * 0.5F, _("%s: died out"), name);
}

static void draw_populations(const Scene *scene, const ReserveMeal *meal) {
  for (guint i = 0; i < scene->layout->n_populations; i++) {
    const ReservePopulation *population = &scene->layout->populations[i];
    const ReserveSpecies *species = population->species;
    gboolean lives = reserve_herd(scene->world, i)->size > 0;
    double fullness = reserve_meal_fullness(meal, i);
    TrMark mark = {.at = middle_of(population->x, population->y),
                   .facing = {0, -1},
                   .size = scene->size,
                   .health = (float)fullness,
                   .glyph = lives ? (guint8)reserve_species_look(NULL, 0, species->shape).figure
                                  : TR_GLYPH_CROSS,
                   .colour = (guint8)species->colour,
                   .flags = lives ? TR_MARK_HEALTH : 0,
                   .subject = reserve_subject(RESERVE_POPULATIONS, population->row)};
    tr_frame_add_mark(scene->frame, &mark);
    label_population(scene, i, &mark);
  }
}

static void explain(const ReserveLayout *layout, TrFrame *frame) {
  for (guint i = 0; i < MIN(layout->n_species, MOST_IN_LEGEND); i++) {
    const ReserveSpecies *species = &layout->species[i];
    tr_frame_add_legend(frame,
                        reserve_species_look(species->row->name, species->colour, species->shape));
  }
  tr_frame_add_legend(frame, reserve_source_look(_("Source")));
  if (tr_frame_shows(frame, FLOW_LAYER))
    tr_frame_add_legend(frame,
                        (TrLegendEntry){_("Flow of food"), TRUE, TR_SHAPE_FLOW, TR_COLOUR_FAINT});
  if (tr_frame_shows(frame, RANGE_LAYER))
    tr_frame_add_legend(
        frame, (TrLegendEntry){_("Edge of a range"), TRUE, TR_SHAPE_EDGE, TR_COLOUR_FAINT});
  const TrTable *rectangles = reserve_rows(layout->scenario, RESERVE_RECTANGLES);
  guint present = 1U << RESERVE_GRASS;
  for (guint i = 0; i < tr_table_n_rows(rectangles); i++)
    present |= 1U << (guint)tr_row_number(tr_table_row(rectangles, i), "kind");
  for (ReserveTerrain terrain = 0; terrain < RESERVE_N_TERRAINS; terrain++)
    if (present >> terrain & 1)
      tr_frame_add_legend(frame, reserve_terrain_look(terrain));
}

void reserve_draw(gconstpointer data, TrFrame *frame) {
  const ReserveWorld *world = data;
  const ReserveLayout *layout = world->layout;
  const ReserveMap *map = layout->map;
  TrGrid grid = {map->terrain,        map->x.n_blocks,     map->x.blocks,
                 (int)map->x.n_tiles, (int)map->y.n_tiles, .rows = map->y.blocks};
  memcpy(grid.colours, &frame->palette->colours[TR_COLOUR_GRASS],
         RESERVE_N_TERRAINS * sizeof(TrRgb));
  tr_frame_begin_map(frame, &grid, FALSE, layout->n_populations + layout->n_sources);
  explain(layout, frame);

  /* A population is no one tile, so its figure has a size on the screen, as far as there is room.
   */
  double scale = frame->camera.view.scale;
  double pixels = CLAMP(scale / sqrt(frame->density) / 3, SMALLEST_FIGURE,
                        LARGEST_FIGURE * tr_view_magnification(&frame->camera.view));
  g_autoptr(GArray) flows = g_array_new(FALSE, FALSE, sizeof(ReserveFlow));
  g_autoptr(GArray) own_flows = g_array_new(FALSE, FALSE, sizeof(ReserveFlow));
  Scene scene = {world, layout, frame, (float)MAX(pixels / scale, 0.6), flows, own_flows};
  g_autoptr(ReserveMeal) meal =
      reserve_forecast(world, tr_frame_shows(frame, FLOW_LAYER) ? note_flow : NULL, &scene);
  draw_sources(&scene, meal);
  draw_populations(&scene, meal);
  draw_flows(&scene);
  if (tr_frame_shows(frame, RANGE_LAYER))
    reserve_draw_ranges(world, frame, reserve_find_population(layout, frame->camera.subject));
}
