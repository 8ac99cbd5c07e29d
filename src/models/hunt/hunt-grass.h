/* Grass, in square patches from the top left. Amounts are in hit points. */
#pragma once

#include "models/hunt/hunt-land.h"

typedef struct {
  double grass;
  float soil;          /* the part of a whole patch on which anything grows */
  guint32 first_eater; /* while it is being shared: 1 + a prey's slot */
} HuntPatch;

typedef struct {
  GArray *patches; /* NULL in a world without grass */
  int side, columns, rows;
  double standing;
  double grown, eaten; /* in this step */
} HuntGrass;

/* With no grass on any patch yet. */
void hunt_grass_init(HuntGrass *grass, const HuntRules *rules);
/* Finds each patch's soil, and takes away what has lost it. `luck` picks the patches that are bare.
 */
void hunt_grass_survey(HuntGrass *grass, const HuntRules *rules, const HuntLand *land,
                       guint64 luck);
void hunt_grass_fill(HuntGrass *grass, const HuntRules *rules);
void hunt_grass_grow(HuntGrass *grass, const HuntRules *rules);

static inline HuntPatch *hunt_patch(const HuntGrass *grass, int column, int row) {
  return &g_array_index(grass->patches, HuntPatch, row * grass->columns + column);
}

static inline HuntPatch *hunt_patch_at(const HuntGrass *grass, TrVec at) {
  return hunt_patch(grass, (int)at.x / grass->side, (int)at.y / grass->side);
}
