#include "support/trials.h"

#include "core/tr-random.h"
#include "core/tr-space.h"

enum { FIELD = 400, YARD = 60 };

guint trial_steps_to_kill(const TrScenario *scenario, guint seed) {
  g_autoptr(TrRun) run = scene_start(scenario, seed);
  guint last = (guint)tr_scenario_number(scenario, "scenario.steps");
  while (tr_run_step_number(run) < last) {
    tr_run_step(run);
    if (scene_metric(run, "kills") > 0)
      return tr_run_step_number(run);
  }
  return 0;
}

static int compare_steps(gconstpointer a, gconstpointer b) {
  return (int)*(const guint *)a - (int)*(const guint *)b;
}

static TrialResult run_trials(const char *tactic, const TrialChase *chase, guint first_seed,
                              guint n_seeds) {
  g_autoptr(GArray) kills = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint seed = first_seed; seed < first_seed + n_seeds; seed++) {
    g_autoptr(TrScenario) scenario =
        chase != NULL ? trial_chase_scenario(chase, seed) : scene_ring();
    scene_set(scenario, "predators.tactic=%s", tactic);
    guint steps = trial_steps_to_kill(scenario, seed);
    if (steps > 0)
      g_array_append_val(kills, steps);
  }
  g_array_sort(kills, compare_steps);
  return (TrialResult){100.0 * kills->len / n_seeds,
                       kills->len > 0 ? g_array_index(kills, guint, kills->len / 2) : 0};
}

TrialResult trial_ring(const char *tactic, guint first_seed, guint n_seeds) {
  return run_trials(tactic, NULL, first_seed, n_seeds);
}

TrialResult trial_chase(const TrialChase *chase, guint first_seed, guint n_seeds) {
  return run_trials(chase->tactic, chase, first_seed, n_seeds);
}

static TrVec place_prey(TrialGround ground, guint64 luck) {
  TrVec jitter = {(float)tr_random_below(luck, 8), (float)tr_random_below(luck << 32, 8)};
  static const TrVec corners[] = {[TRIAL_OPEN] = {FIELD / 2.0F, FIELD / 2.0F},
                                  [TRIAL_WALL] = {0, FIELD / 2.0F},
                                  [TRIAL_YARD] = {YARD / 2.0F - 4, YARD / 2.0F - 4}};
  return tr_vec_add(corners[ground], jitter);
}

static void place_hunters(TrScenario *scenario, const TrialChase *chase, const TrSpace *space,
                          TrVec prey, float sight, guint64 key) {
  TrVec taken[8];
  TrVec cluster = {0, 0};
  for (int placed = 0, try = 0; placed < chase->hunters; try++) {
    guint64 luck = tr_random(key, try);
    float nearest = (float)(chase->flight + chase->size) + 3;
    float distance = nearest + (sight - 1 - nearest) * (float)tr_random_unit(tr_random(luck, 1));
    if (placed == 0 || chase->is_scattered)
      cluster = tr_vec_scale(tr_vec_at_angle((float)tr_random_unit(luck)), distance);
    TrVec at = {roundf(prey.x + cluster.x) + (float)tr_random_below(tr_random(luck, 2), 5) - 2,
                roundf(prey.y + cluster.y) + (float)tr_random_below(tr_random(luck, 3), 5) - 2};
    at = tr_space_wrap(space, at);
    gboolean is_free = MIN(at.x, at.y) >= 0 && MAX(at.x, at.y) < space->size.x;
    for (int i = 0; i < placed; i++)
      is_free &= tr_space_distance2(space, taken[i], at) > 0;
    if (is_free) {
      scene_place(scenario, "predator", (int)at.x, (int)at.y);
      taken[placed++] = at;
    }
    /* A cluster hard against a wall may have no room for all. */
    if (try % 64 == 63)
      cluster = tr_vec_add(cluster, (TrVec){1, 1});
  }
}

TrScenario *trial_chase_scenario(const TrialChase *chase, guint seed) {
  TrScenario *scenario = scene_load("field.ini");
  gboolean wraps = chase->ground == TRIAL_OPEN || chase->ground == TRIAL_WRAP;
  int side = chase->ground == TRIAL_YARD ? YARD : FIELD;
  int radius = chase->flight + chase->size + 4;
  scene_set(scenario, "world.edges=%s world.width=%d world.height=%d", wraps ? "wrap" : "walls",
            side, side);
  scene_set(scenario, "medium-prey.size=%d medium-prey.speed=%g medium-prey.hunters=%d",
            chase->size, chase->speed, chase->hunters);
  scene_set(scenario, "prey.flight-distance=%d predators.group-radius=%d predators.sight=%d",
            chase->flight, radius, radius + 3);
  TrSpace space = tr_space_make((float)side, (float)side, wraps);
  TrVec prey = place_prey(chase->ground, tr_random(seed, 0));
  scene_place(scenario, "medium-prey", (int)prey.x, (int)prey.y);
  place_hunters(scenario, chase, &space, prey, (float)radius + 3, tr_random(seed, 1));
  return scenario;
}

TrialPack trial_pack(const char *settings, guint first_seed, guint n_seeds) {
  g_autoptr(TrScenario) scenario = scene_load("scouts.ini");
  scene_set(scenario, "%s", settings);
  guint steps = (guint)tr_scenario_number(scenario, "scenario.steps");
  TrialPack pack = {0};
  for (guint seed = first_seed; seed < first_seed + n_seeds; seed++) {
    g_autoptr(TrRun) run = scene_start(scenario, seed);
    for (guint step = 1; step <= steps; step++) {
      tr_run_step(run);
      double alive = scene_metric(run, "predators") / n_seeds;
      pack.attacks += (double)scene_count_events(run, "attack") / n_seeds;
      pack.mauled += scene_metric(run, "killed_by_prey") / n_seeds;
      pack.alive += alive / steps;
      pack.alive_at_500 += step == 500 ? alive : 0;
      pack.alive_at_end += step == steps ? alive : 0;
    }
    pack.food_gain += scene_metric(run, "average_food_gain") / n_seeds;
  }
  return pack;
}
