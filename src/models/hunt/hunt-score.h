/* How hunts end, by the prey's class and the largest group that was after it. */
#pragma once

#include "models/hunt/hunt-world.h"

extern const TrTally hunt_tally;

/* What a kill does to its prey and adds to its event. */
void hunt_score_seize(HuntBody *victim, HuntEvent *kill);
void hunt_score_kill(HuntWorld *world, const HuntEvent *kill);
/* At the end of a step: notes the hunts that have begun, and those that have failed. */
void hunt_score_pursuits(HuntWorld *world);
