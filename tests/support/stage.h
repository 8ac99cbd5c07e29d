/* A few animals in an empty field, to show one rule. */
#pragma once

#include "support/scene.h"

#define STILL_PREY "small-prey.speed=0 medium-prey.speed=0 large-prey.speed=0 "

/* `things` is like "P 10 10, M 20 10, # 15 0 1 30", for predators, small, medium and large prey,
 * and rectangles of rock. */
TrRun *stage(const char *settings, const char *things, guint seed);
/* Its ID is 0 if it is dead. */
SceneAnimal look_at(const TrRun *run, guint64 id);
double distance(SceneAnimal a, SceneAnimal b);
gboolean is_in_state(const TrRun *run, guint64 id, const char *state);
/* Its name is NULL if none comes in time. */
SceneEvent await(TrRun *run, const char *name, guint steps);
