/* The outlines of where populations can walk. */
#pragma once

#include "draw/tr-frame.h"
#include "models/reserve/reserve-world.h"

/* Of one population, or of each species if that is NULL. */
void reserve_draw_ranges(const ReserveWorld *world, TrFrame *frame, const ReservePopulation *only);
