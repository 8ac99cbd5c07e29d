/* The shipped island over 10,000 steps, for the tests (one seed) and the benchmark (many). */
#pragma once

#include "support/scene.h"

typedef struct {
  gboolean lasts;                /* both are alive at the end */
  double predators, prey, grass; /* means */
  double fewest_predators, fewest_prey;
  double period, lag;        /* the lag is in periods */
  double crash, least_grass; /* the part of the prey's peak that is lost, and of the grass left */
  double seconds;
} IslandOutcome;

TrScenario *island_load(void);
IslandOutcome island_run(guint seed, gboolean has_predators);
