#pragma once

#include "draw/tr-mark.h"
#include "models/hunt/hunt-rules.h"

enum { HUNT_N_LAYERS = 4 };

extern const TrLayer hunt_layers[HUNT_N_LAYERS];

TrLegendEntry hunt_look(const HuntRules *rules, HuntKind kind);
void hunt_draw(gconstpointer data, TrFrame *frame);
