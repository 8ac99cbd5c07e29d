#include "models/reserve/reserve-range.h"

/* More outlines side by side, or more blocks to search, would only be a blur. */
enum { MOST_OUTLINES = 8, MOST_BLOCKS = 60000 };

typedef struct {
  const ReserveMap *map;
  TrFrame *frame;
  const ReserveSpecies *species;
  float inset, width;
} Pen;

static gboolean is_open(const Pen *pen, int column, int row) {
  const ReserveMap *map = pen->map;
  return (guint)column < map->x.n_blocks && (guint)row < map->y.n_blocks &&
         (pen->species->terrains >> reserve_map_block(map, column, row) & 1);
}

/* How far an edge goes past its block's corner: back at a convex one, and on at a concave one. */
static float overshoot(const Pen *pen, int column, int row, const int along[2], const int out[2]) {
  if (!is_open(pen, column + along[0], row + along[1]))
    return -pen->inset;
  return is_open(pen, column + along[0] + out[0], row + along[1] + out[1]) ? pen->inset : 0;
}

static void outline_block(const Pen *pen, int column, int row) {
  static const int ways_out[4][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
  const guint32 *xs = &pen->map->x.starts[column];
  const guint32 *ys = &pen->map->y.starts[row];
  for (int side = 0; side < 4; side++) {
    const int *out = ways_out[side];
    if (is_open(pen, column + out[0], row + out[1]))
      continue;
    const int on[2] = {ABS(out[1]), ABS(out[0])};
    TrVec along = {(float)on[0], (float)on[1]};
    float before = overshoot(pen, column, row, (const int[]){-on[0], -on[1]}, out);
    float after = overshoot(pen, column, row, on, out);
    float length = (float)(on[0] != 0 ? xs[1] - xs[0] : ys[1] - ys[0]) + before + after;
    TrVec corner = {(float)xs[out[0] > 0] - (float)out[0] * pen->inset,
                    (float)ys[out[1] > 0] - (float)out[1] * pen->inset};
    if (length > 0)
      tr_frame_add_shape(pen->frame,
                         &(TrShape){.at = tr_vec_sub(corner, tr_vec_scale(along, before)),
                                    .reach = tr_vec_scale(along, length),
                                    .width = pen->width,
                                    .type = TR_SHAPE_EDGE,
                                    .colour = (guint8)pen->species->colour});
  }
}

static guint block_at(const ReserveAxis *axis, double tile) {
  return axis->blocks[(guint)CLAMP(tile, 0, axis->n_tiles - 1)];
}

/* `regions` is a set of those to outline, each plus 1. */
static void outline_regions(const Pen *pen, GHashTable *regions) {
  const ReserveRegions *all = &pen->map->regions[pen->species->terrains];
  const TrBox *box = &pen->frame->box;
  guint left = block_at(&pen->map->x, box->left);
  guint right = block_at(&pen->map->x, box->right);
  guint top = block_at(&pen->map->y, box->top);
  guint bottom = block_at(&pen->map->y, box->bottom);
  if (g_hash_table_size(regions) == 0 ||
      (g_hash_table_size(regions) > 1 && (right - left + 1) * (bottom - top + 1) > MOST_BLOCKS))
    return;
  for (guint row = top; row <= bottom && tr_frame_wants_shape(pen->frame, TR_SHAPE_EDGE); row++)
    for (guint i = all->rows[row]; i < all->rows[row + 1]; i++) {
      const ReserveStretch *stretch = &g_array_index(all->stretches, ReserveStretch, i);
      if (!g_hash_table_contains(regions, GUINT_TO_POINTER(stretch->region + 1)))
        continue;
      for (guint column = MAX(stretch->first, left); column < MIN(stretch->end, right + 1);
           column++)
        outline_block(pen, (int)column, (int)row);
    }
}

void reserve_draw_ranges(const ReserveWorld *world, TrFrame *frame, const ReservePopulation *only) {
  const ReserveLayout *layout = world->layout;
  float pixel = (float)(1 / frame->camera.view.scale);
  g_autoptr(GHashTable) regions = g_hash_table_new(NULL, NULL);
  if (only != NULL) {
    g_hash_table_add(regions, GUINT_TO_POINTER(only->region + 1));
    outline_regions(&(Pen){layout->map, frame, only->species, MIN(2 * pixel, 0.45F), 3}, regions);
    return;
  }
  for (guint kind = 0; kind < layout->n_species && layout->n_species <= MOST_OUTLINES; kind++) {
    g_hash_table_remove_all(regions);
    for (guint i = 0; i < layout->n_populations; i++)
      if (layout->populations[i].species == &layout->species[kind] &&
          reserve_herd(world, i)->size > 0)
        g_hash_table_add(regions, GUINT_TO_POINTER(layout->populations[i].region + 1));
    float inset = (1.5F + 2 * (float)kind) * MIN(pixel, 0.25F);
    outline_regions(&(Pen){layout->map, frame, &layout->species[kind], inset, 1}, regions);
  }
}
