/* A step of a large reserve, with food short, about enough, and plentiful. */
#include "support/scene.h"

enum { STEPS = 20, ROUNDS = 7 };

static double time_step(guint times, double need, gboolean grows) {
  g_autoptr(TrScenario) scenario = scene_reserve(times);
  for (guint i = 0; i < tr_table_n_rows(tr_scenario_table(scenario, "species")); i++)
    scene_set(scenario, "species.%u.need=%g species.%u.growth=%g species.%u.decline=%g", i, need, i,
              grows * 0.02, i, grows * 0.1);
  g_autoptr(TrRun) run = scene_start(scenario, 1);
  gint64 best = G_MAXINT64;
  for (guint round = 0; round < ROUNDS; round++) {
    gint64 began = g_get_monotonic_time();
    scene_advance(run, STEPS);
    best = MIN(best, g_get_monotonic_time() - began);
  }
  return (double)best / 1000 / STEPS;
}

int main(void) {
  static const double needs[] = {1e6, 10, 0.5};
  for (gsize i = 0; i < G_N_ELEMENTS(needs); i++) {
    double small = time_step(1, needs[i], i == 1);
    double large = time_step(10, needs[i], i == 1);
    g_print("need %7g: 10,000 sources %.2f ms a step; 100,000 take %.2f ms, %.1f times as long\n",
            needs[i], small, large, large / small);
  }
  return 0;
}
