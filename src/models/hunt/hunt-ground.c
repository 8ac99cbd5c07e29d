#include "models/hunt/hunt-ground.h"

#include <glib/gi18n-lib.h>

/* Few enough for a movie's palette. */
enum { N_SHADES = 16 };

static const guint ground_colours[HUNT_N_GROUNDS] = {TR_COLOUR_GRASS, TR_COLOUR_ROCK,
                                                     TR_COLOUR_WATER};

TrLegendEntry hunt_ground_look(HuntGround ground) {
  return (TrLegendEntry){_(hunt_grounds[ground].label), FALSE, TR_GLYPH_TILE,
                         ground_colours[ground]};
}

static guint32 *new_places(int count, int tiles_each) {
  guint32 *places = g_new(guint32, count);
  for (int i = 0; i < count; i++)
    places[i] = i / tiles_each;
  return places;
}

static guint8 *new_shades(const HuntWorld *world) {
  const GArray *patches = world->grass.patches;
  guint8 *shades = g_new(guint8, patches->len);
  for (guint i = 0; i < patches->len; i++) {
    const HuntPatch *patch = &g_array_index(patches, HuntPatch, i);
    double most = world->rules.grass.capacity * patch->soil;
    shades[i] = (guint8)(most > 0 ? MIN(patch->grass / most, 1) * (N_SHADES - 1) + 0.5 : 0);
  }
  return shades;
}

void hunt_draw_ground(const HuntWorld *world, TrFrame *frame) {
  const HuntLand *land = &world->land;
  const HuntGrass *grass = &world->grass;
  const TrRgb *colours = frame->palette->colours;
  if (land->tiles == NULL && grass->patches == NULL) {
    tr_frame_begin(frame, &world->rules.space, hunt_count_bodies(world));
    return;
  }
  int longer = MAX(land->width, land->height);
  g_autofree guint32 *patches = new_places(longer, grass->side);
  g_autofree guint8 *shades = grass->patches != NULL ? new_shades(world) : NULL;
  TrGrid pasture = {shades, grass->columns, patches, land->width, land->height, .rows = patches};
  for (guint i = 0; i < N_SHADES; i++)
    pasture.colours[i] =
        tr_rgb_mix(colours[TR_COLOUR_BARE], colours[TR_COLOUR_LUSH], i * 256 / (N_SHADES - 1));

  g_autofree guint32 *tiles = new_places(longer, 1);
  TrGrid terrain = {land->tiles, land->width,  tiles,
                    land->width, land->height, .below = shades != NULL ? &pasture : NULL};
  for (guint room = 1; room <= HUNT_MOST_ROOM; room++)
    terrain.colours[room] = shades != NULL ? TR_GRID_CLEAR : frame->palette->ground;
  for (HuntGround ground = HUNT_ROCK; ground < HUNT_N_GROUNDS; ground++)
    terrain.colours[ground << HUNT_ROOM_BITS] = colours[ground_colours[ground]];
  tr_frame_begin_map(frame, land->tiles != NULL ? &terrain : &pasture, land->wraps,
                     hunt_count_bodies(world));
}

void hunt_explain_ground(const HuntWorld *world, TrFrame *frame) {
  if (world->rules.grass.enabled) {
    tr_frame_add_legend(frame, (TrLegendEntry){_("Grass"), FALSE, TR_GLYPH_TILE, TR_COLOUR_LUSH});
    tr_frame_add_legend(frame, (TrLegendEntry){_("Bare"), FALSE, TR_GLYPH_TILE, TR_COLOUR_BARE});
  }
  for (HuntGround ground = HUNT_ROCK; ground < HUNT_N_GROUNDS && world->land.tiles != NULL;
       ground++)
    tr_frame_add_legend(frame, hunt_ground_look(ground));
}
