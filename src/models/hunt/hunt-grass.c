#include "models/hunt/hunt-grass.h"

#include "core/tr-random.h"

void hunt_grass_init(HuntGrass *grass, const HuntRules *rules) {
  int side = rules->grass.patch_size;
  *grass = (HuntGrass){NULL, side, ((int)rules->space.size.x - 1) / side + 1,
                       ((int)rules->space.size.y - 1) / side + 1};
  if (rules->grass.enabled)
    grass->patches = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(HuntPatch)),
                                      (guint)(grass->columns * grass->rows));
}

static int count_open_tiles(const HuntLand *land, int left, int top, int side) {
  int right = MIN(left + side, land->width);
  int bottom = MIN(top + side, land->height);
  if (land->tiles == NULL || hunt_land_room(land, (HuntTile){left, top}) >= side)
    return (right - left) * (bottom - top);
  int count = 0;
  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++)
      count += hunt_land_ground(land, (HuntTile){x, y}) == HUNT_OPEN_LAND;
  return count;
}

void hunt_grass_survey(HuntGrass *grass, const HuntRules *rules, const HuntLand *land,
                       guint64 luck) {
  int side = grass->side;
  grass->standing = 0;
  for (guint i = 0; grass->patches != NULL && i < grass->patches->len; i++) {
    HuntPatch *patch = &g_array_index(grass->patches, HuntPatch, i);
    int n_tiles = tr_random_unit(tr_random(luck, i)) < rules->grass.cover
                      ? count_open_tiles(land, (int)i % grass->columns * side,
                                         (int)i / grass->columns * side, side)
                      : 0;
    float soil = (float)n_tiles / (float)(side * side);
    if (soil < patch->soil)
      patch->grass *= (double)soil / patch->soil;
    patch->soil = soil;
    grass->standing += patch->grass;
  }
}

void hunt_grass_fill(HuntGrass *grass, const HuntRules *rules) {
  for (guint i = 0; grass->patches != NULL && i < grass->patches->len; i++) {
    HuntPatch *patch = &g_array_index(grass->patches, HuntPatch, i);
    patch->grass = rules->grass.capacity * patch->soil * rules->grass.start;
    grass->standing += patch->grass;
  }
}

/* Logistic growth, from the leaves and from roots that cannot be eaten. A patch that has more than
 * it can hold, as the capacity was lowered, loses the rest. */
void hunt_grass_grow(HuntGrass *grass, const HuntRules *rules) {
  const HuntGrassRules own = rules->grass;
  HuntPatch *patches = (HuntPatch *)grass->patches->data;
  double grown = 0;
  double standing = 0;
  for (guint i = 0, count = grass->patches->len; i < count; i++) {
    double most = own.capacity * patches[i].soil;
    double old = patches[i].grass;
    double now = old < most
                     ? MIN(old + own.growth * (old + own.roots * most) * (1 - old / most), most)
                     : most;
    patches[i].grass = now;
    grown += now - old;
    standing += now;
  }
  grass->grown = grown;
  grass->standing = standing;
}
