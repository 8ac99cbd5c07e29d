#pragma once

#include "core/tr-model.h"

enum { FORAGE_N_LAYERS = 4 };

extern const TrLayer forage_layers[FORAGE_N_LAYERS];

void forage_draw(gconstpointer data, TrFrame *frame);
