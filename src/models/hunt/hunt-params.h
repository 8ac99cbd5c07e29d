#pragma once

#include "core/tr-model.h"

enum { HUNT_N_SECTIONS = 11 };

extern const TrSection hunt_sections[HUNT_N_SECTIONS];
extern const TrSection hunt_move, hunt_erase;
