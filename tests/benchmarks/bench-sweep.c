/* What a sweep costs beside its model, and what a second job gains. Each time is the best of some
 * rounds, in which the kinds of work take turns. */
#include "lab/tr-campaign.h"
#include "models/tr-models.h"
#include "support/scene.h"

#include <glib/gstdio.h>
#include <math.h>

enum { ROUNDS = 5 };

#define TINY_HUNT                                                                                  \
  "world.width=20 world.height=20 predators.count=3 small-prey.count=3 medium-prey.count=0 "       \
  "large-prey.count=0 "

static const struct {
  const char *model, *settings, *list;
  guint replicates;
} cases[] = {
    {"hunt", TINY_HUNT "scenario.steps=10", "predators.sight=4:13:1", 10000},
    {"hunt", TINY_HUNT "scenario.steps=10", "predators.sight=4:13.9999:0.0001", 1},
    {"wator", "world.width=10 world.height=10 scenario.steps=10", "fish.breed=1:10:1", 10000},
    {"forage", "scenario.steps=20", "supply.rate=0.1:1:0.1", 10000},
    {"reserve", "scenario.steps=20", "scenario.seed=0:90000:10000", 10000},
    {"hunt", TINY_HUNT "scenario.steps=30", "predators.sight=4:13:1", 10000},
    {"hunt", "scenario.steps=1000", "predators.count=10:50:10", 30},
};

static double seconds_since(gint64 began) {
  return (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
}

/* Only the model's own functions are on the clock. */
static gpointer play_model(gpointer data) {
  const TrSweep *sweep = data;
  const TrModel *model = tr_scenario_model(sweep->base);
  g_autoptr(TrScenario) scenario = tr_sweep_scenario(sweep, 0);
  g_autoptr(TrWorkers) workers = tr_workers_new(1);
  g_autofree double *values = g_new(double, sweep->metrics->len);
  double seconds = 0;
  for (guint run = 0; run < sweep->n_runs; run++) {
    tr_sweep_turn(sweep, scenario, MAX(run, 1) - 1, run);
    gint64 began = g_get_monotonic_time();
    gpointer world = model->create(scenario, NULL);
    model->measure(world, values);
    for (guint step = 0;
         step < sweep->most_steps && (model->has_ended == NULL || !model->has_ended(world));
         step++) {
      model->step(world, workers);
      model->measure(world, values);
    }
    model->free(world);
    seconds += seconds_since(began);
  }
  return g_memdup2(&seconds, sizeof seconds);
}

/* On a thread of its own, as in a sweep. */
static double time_model(TrSweep *sweep) {
  g_autofree double *seconds = g_thread_join(g_thread_new("model", play_model, sweep));
  return *seconds;
}

static gboolean go_on(gpointer data, double done, guint total) {
  return TRUE;
}

static TrSweep *prepare(gsize place, guint jobs) {
  g_autoptr(TrScenario) base =
      tr_scenario_new_built_in(tr_model_find(tr_models, cases[place].model, NULL));
  scene_set(base, "%s", cases[place].settings);
  TrSweep *sweep = tr_sweep_new(base, cases[place].replicates, 0);
  g_assert_true(tr_sweep_add(sweep, tr_factor_parse(base, cases[place].list, NULL), NULL) &&
                tr_sweep_prepare(sweep, jobs, &(TrProgress){0}, NULL));
  return sweep;
}

static double time_sweep(gsize place, guint jobs, const char *path) {
  gint64 began = g_get_monotonic_time();
  g_autoptr(TrSweep) sweep = prepare(place, jobs);
  TrCampaign campaign = {sweep, TR_WHOLE_SWEEP, .jobs = jobs, .paths = {path}, .watch = go_on};
  g_assert_true(tr_campaign_run(&campaign, NULL));
  double seconds = seconds_since(began);
  g_unlink(path);
  return seconds;
}

int main(void) {
  g_autofree char *folder = g_dir_make_tmp("trophic-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "runs.csv", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(TrSweep) sweep = prepare(i, 1);
    double best[3] = {INFINITY, INFINITY, INFINITY};
    for (guint round = 0; round < ROUNDS; round++)
      for (guint jobs = 0; jobs < 3; jobs++)
        best[jobs] = fmin(best[jobs], jobs == 0 ? time_model(sweep) : time_sweep(i, jobs, path));
    g_print(
        "%-7s %6u runs of %6u combinations: model %.2f s; one job %.2f s, %4.1f%% outside it; two "
        "jobs %.2f s, %.2f times as fast\n",
        cases[i].model, sweep->n_runs, sweep->n_combinations, best[0], best[1],
        100 * (1 - best[0] / best[1]), best[2], best[1] / best[2]);
  }
  g_rmdir(folder);
  return 0;
}
