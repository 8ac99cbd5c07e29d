/* Short ways for tests and benchmarks to set up and read a run. Any failure aborts. */
#pragma once

#include "core/tr-run.h"

/* A file in tests/scenes, or the hunt's defaults for NULL. */
TrScenario *scene_load(const char *name);
/* A model's defaults, with no rows. */
TrScenario *scene_new(const char *model);
/* Takes VERB=TEXT. */
void scene_change(TrScenario *scenario, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Takes KEY=VALUE items separated by spaces. */
void scene_set(TrScenario *scenario, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Animals get their IDs in the order of placing, from 1. */
void scene_place(TrScenario *scenario, const char *kind, int x, int y);
/* Four predators side by side, 12 tiles from a prey of twice their speed, whose ID is 1. */
TrScenario *scene_ring(void);
/* scouts.ini, whose predators starve by step 16,000, with the resilience to go on. */
TrScenario *scene_lasting_scouts(void);
/* crowd.ini, with its area and all its numbers multiplied alike. */
TrScenario *scene_crowd(double times);
/* 1024 × 1024 tiles in fenced fields, each with 20 populations and 200 sources: 50 of those, times
 * `times`. */
TrScenario *scene_reserve(guint times);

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

/* Of any model: the cells with spaces between them, and “;” after each row. */
char *scene_report(const TrRun *run, TrReportKind kind);

/* That reading or starting the text fails, with a message like the glob `pattern`. */
void scene_assert_refused(const char *text, const char *source, const char *pattern);

/* A path in a new folder. Removing the file removes that too, and so does taking its contents. */
char *scene_scratch_path(const char *name);
void scene_remove_scratch(const char *path);
char *scene_take_file(const char *path);

/* Runs on, and hashes every metric, animal and event on the way, but for the zeros of unused
 * metrics. */
char *scene_hash(TrRun *run, guint steps);
