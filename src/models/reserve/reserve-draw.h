#pragma once

#include "draw/tr-mark.h"
#include "models/reserve/reserve-layout.h"

enum { RESERVE_N_LAYERS = 4 };

extern const TrLayer reserve_layers[RESERVE_N_LAYERS];

/* The figure of a species, from its colour and the number of earlier ones that have that. */
TrLegendEntry reserve_species_look(const char *name, TrColour colour, guint shape);
TrLegendEntry reserve_source_look(const char *label);
TrLegendEntry reserve_terrain_look(ReserveTerrain terrain);

void reserve_draw(gconstpointer data, TrFrame *frame);
