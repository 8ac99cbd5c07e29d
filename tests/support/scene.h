/* Short ways for tests and benchmarks to set up and read a run. Any failure aborts. */
#pragma once

#include "core/tr-run.h"

/* A file in tests/scenes, or the hunt's defaults for NULL. */
TrScenario *scene_load(const char *name);
/* Takes KEY=VALUE items separated by spaces. */
void scene_set(TrScenario *scenario, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Animals get their IDs in the order of placing, from 1. */
void scene_place(TrScenario *scenario, const char *kind, int x, int y);
/* Four predators side by side, 12 tiles from a prey of twice their speed, whose ID is 1. */
TrScenario *scene_ring(void);
/* crowd.ini, with its area and all its numbers multiplied alike. */
TrScenario *scene_crowd(double times);

TrRun *scene_start(const TrScenario *scenario, guint seed);
void scene_advance(TrRun *run, guint steps);
double scene_metric(const TrRun *run, const char *name);

typedef struct {
  guint64 id, group; /* the group is 0 for none */
  const char *kind, *state;
  int x, y;
  double health;
} SceneAnimal;

typedef struct {
  const char *name;
  guint64 actor, target;
  int x, y;
  guint group_size;
} SceneEvent;

/* What the run reports for its present step. */
GArray *scene_animals(const TrRun *run);
GArray *scene_events(const TrRun *run);
/* NULL if it is not alive. */
const SceneAnimal *scene_find(const GArray *animals, guint64 id);
guint scene_count_events(const TrRun *run, const char *name);

/* Runs on, and hashes every metric, animal and event on the way. */
char *scene_hash(TrRun *run, guint steps);
