/* Draws the grass, rock and water. */
#pragma once

#include "draw/tr-frame.h"
#include "models/hunt/hunt-world.h"

TrLegendEntry hunt_ground_look(HuntGround ground);
/* Begins the frame. */
void hunt_draw_ground(const HuntWorld *world, TrFrame *frame);
void hunt_explain_ground(const HuntWorld *world, TrFrame *frame);
