#include "support/stage.h"

#include <math.h>

TrRun *stage(const char *settings, const char *things, guint seed) {
  static const char *const kinds[] = {"predator", "small-prey", "medium-prey", "large-prey"};
  static const char letters[] = "PSML";
  g_autoptr(TrScenario) scenario = scene_load("field.ini");
  scene_set(scenario, "%s", settings);
  g_auto(GStrv) items = g_strsplit(things, ", ", -1);
  for (guint i = 0; items[i] != NULL; i++) {
    int numbers[4];
    char *rest = items[i] + 1;
    for (gsize j = 0; j < G_N_ELEMENTS(numbers); j++)
      numbers[j] = (int)g_ascii_strtoll(rest, &rest, 10);
    if (*items[i] == '#')
      scene_change(scenario, "place=terrain.%u x=%d y=%d width=%d height=%d", i, numbers[0],
                   numbers[1], numbers[2], numbers[3]);
    else
      scene_place(scenario, kinds[strchr(letters, *items[i]) - letters], numbers[0], numbers[1]);
  }
  return scene_start(scenario, seed);
}

SceneAnimal look_at(const TrRun *run, guint64 id) {
  g_autoptr(GArray) animals = scene_animals(run);
  const SceneAnimal *found = scene_find(animals, id);
  return found != NULL ? *found : (SceneAnimal){.state = "dead"};
}

double distance(SceneAnimal a, SceneAnimal b) {
  return hypot(a.x - b.x, a.y - b.y);
}

gboolean is_in_state(const TrRun *run, guint64 id, const char *state) {
  return g_str_equal(look_at(run, id).state, state);
}

SceneEvent await(TrRun *run, const char *name, guint steps) {
  for (guint step = 0; step < steps; step++) {
    tr_run_step(run);
    g_autoptr(GArray) events = scene_events(run);
    for (guint i = 0; i < events->len; i++)
      if (g_str_equal(g_array_index(events, SceneEvent, i).name, name))
        return g_array_index(events, SceneEvent, i);
  }
  return (SceneEvent){0};
}
