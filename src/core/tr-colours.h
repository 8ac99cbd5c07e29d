/* No two kinds share a colour: among the sections of a scenario, and within a list that has no more
 * rows than there are colours. */
#pragma once

#include "core/tr-scenario.h"

/* The key of another colour with the value of the colour `key`, or NULL. */
char *tr_colours_rival(const TrScenario *scenario, const char *key);

/* The colour of each row of a list. Those that give none take the least used. */
TrColour *tr_colours_of_list(const TrTable *table, const char *field);
/* The same for one key, in a list or not. */
TrColour tr_colours_get(const TrScenario *scenario, const char *key);

/* The order in which colours are handed out, with the most distinct first. */
extern const TrColour tr_colours_order[TR_N_COLOURS];
