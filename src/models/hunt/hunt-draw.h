#pragma once

#include "core/tr-model.h"

enum { HUNT_N_LAYERS = 4 };

extern const TrLayer hunt_layers[HUNT_N_LAYERS];

void hunt_draw(gconstpointer data, TrFrame *frame);
