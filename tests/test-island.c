/* Grass, sharing, breeding and resting, and the island that has them all. */
#include "models/hunt/hunt-world.h"
#include "support/island.h"
#include "support/stage.h"
#include "support/validator.h"

#define GRASS "world.width=100 world.height=100 grass.enabled=true grass.patch-size=10 "
#define BREEDING "breeding.enabled=true "

static HuntPatch *patch_at(TrRun *run, float x, float y) {
  return hunt_patch_at(&((HuntWorld *)tr_run_world(run))->grass, (TrVec){x, y});
}

static void mow(TrRun *run, double amount) {
  GArray *patches = ((HuntWorld *)tr_run_world(run))->grass.patches;
  for (guint i = 0; i < patches->len; i++)
    g_array_index(patches, HuntPatch, i).grass = amount;
}

static void test_grass_grows_back(void) {
  g_autoptr(TrRun) run = stage(GRASS "grass.capacity=200 grass.growth=5 grass.roots=10", "", 1);
  g_assert_cmpfloat(scene_metric(run, "grass"), ==, 100 * 200);
  mow(run, 0);
  scene_advance(run, 1);
  g_assert_cmpfloat_with_epsilon(scene_metric(run, "grass"), 100 * 0.05 * 20, 1e-9);
  mow(run, 100);
  scene_advance(run, 1);
  g_assert_cmpfloat_with_epsilon(scene_metric(run, "grass"), 100 * (100 + 0.05 * 120 / 2), 1e-9);
  scene_advance(run, 500);
  g_assert_cmpfloat_with_epsilon(scene_metric(run, "grass"), 100 * 200, 1e-3);
}

static void test_grass_needs_soil(void) {
  g_autoptr(TrRun) rocky = stage(GRASS "grass.capacity=200", "# 0 0 25 10", 1);
  g_assert_cmpfloat(scene_metric(rocky, "grass"), ==, 97.5 * 200);
  g_autoptr(TrRun) patchy =
      stage(GRASS "grass.capacity=1 grass.patch-size=1 grass.cover=30", "", 1);
  g_assert_cmpfloat_with_epsilon(scene_metric(patchy, "grass"), 3000, 150);
}

static void test_prey_starves(void) {
  g_autoptr(TrRun) run = stage(GRASS "grass.capacity=0 small-prey.resilience=7", "S 50 50", 1);
  g_assert_cmpuint(await(run, "starve", 20).actor, ==, 1);
  g_assert_cmpuint(tr_run_step_number(run), ==, 7);
  g_assert_true(scene_metric(run, "prey_starved") == 1 && scene_metric(run, "starved") == 0);
  g_autoptr(TrRun) fed = stage(GRASS "small-prey.resilience=7", "S 50 50", 1);
  g_assert_null(await(fed, "starve", 2000).name);
}

static TrRun *stage_pastures(const char *things, guint seed) {
  TrRun *run = stage(GRASS "grass.growth=0 grass.capacity=1000 prey.sight=25 predators.speed=0 "
                           "small-prey.resilience=1000",
                     things, seed);
  mow(run, 0);
  patch_at(run, 45, 55)->grass = 300;
  patch_at(run, 75, 55)->grass = 500;
  patch_at(run, 55, 95)->grass = 1000;
  return run;
}

static void test_prey_heads_for_the_best_patch_in_sight(void) {
  for (guint seed = 0; seed < 20; seed++) {
    g_autoptr(TrRun) run = stage_pastures("S 55 55", seed);
    scene_advance(run, 8);
    g_assert_true(is_in_state(run, 1, "foraging"));
    scene_advance(run, 40);
    g_assert_cmpfloat(patch_at(run, 75, 55)->grass, <, 490);
    g_assert_cmpfloat(patch_at(run, 45, 55)->grass, ==, 300);
  }
}

static void test_fleeing_comes_before_eating(void) {
  g_autoptr(TrRun) run = stage(GRASS "predators.speed=0 small-prey.speed=0", "S 55 55, P 58 55", 1);
  scene_advance(run, 10);
  g_assert_true(is_in_state(run, 1, "fleeing"));
  g_assert_cmpfloat(look_at(run, 1).health, ==, 50);
}

static void test_prey_leaves_barren_ground(void) {
  for (guint seed = 0; seed < 20; seed++) {
    g_autoptr(TrRun) run = stage(GRASS "grass.cover=0 small-prey.resilience=1000", "S 55 55", seed);
    guint walking = 0;
    for (guint step = 0; step < 100; step++, tr_run_step(run))
      walking += is_in_state(run, 1, "foraging");
    g_assert_cmpuint(walking, >, 50);
  }
}

static void test_a_patch_is_shared_by_dominance(void) {
  g_autoptr(TrRun) run =
      stage(GRASS STILL_PREY "grass.growth=0 small-prey.dominance=1 medium-prey.dominance=3 "
                             "small-prey.appetite=5 medium-prey.appetite=5",
            "S 51 51, M 55 55, S 61 51", 1);
  mow(run, 0);
  scene_advance(run, 10);
  patch_at(run, 55, 55)->grass = 4;
  scene_advance(run, 1);
  g_assert_true(look_at(run, 1).health == 60 - 11 + 1 && look_at(run, 2).health == 150 - 11 + 3);
  g_assert_cmpfloat(look_at(run, 3).health, ==, 60 - 11);
  /* What the dominant one has no room for goes to the other. */
  patch_at(run, 55, 55)->grass = 9;
  scene_advance(run, 1);
  g_assert_true(look_at(run, 1).health == 50 - 1 + 4 && look_at(run, 2).health == 142 - 1 + 5);
}

static void test_a_kill_is_shared_equally_or_by_rank(void) {
  guint first_leads = 0;
  for (guint seed = 0; seed < 60; seed++) {
    g_autoptr(TrRun) run = stage(STILL_PREY "predators.speed=0 small-prey.nutrition=60",
                                 "P 50 50, P 52 50, P 54 50", seed / 2);
    scene_advance(run, 99);
    const char *rule = seed % 2 ? "set=predators.sharing=rank" : "set=predators.sharing=equal";
    g_assert_true(tr_run_change(
        run, (const char *[]){rule, "place=animal.meal kind=small-prey x=50 y=51", NULL}, NULL));
    scene_advance(run, 1);
    guint shares = 0;
    for (guint id = 1; id <= 3; id++)
      shares |= 1U << (guint)((look_at(run, id).health - 900) / 10);
    g_assert_cmpuint(shares, ==, seed % 2 ? 2 + 4 + 8 : 4);
    first_leads += look_at(run, 1).health == 930;
  }
  g_assert_true(first_leads > 3 && first_leads < 20);
}

static void test_breeding(void) {
  g_autoptr(TrRun) run =
      stage(BREEDING "predators.breed-age=30 breeding.well-fed=40", "P 50 50", 1);
  SceneEvent birth = await(run, "birth", 30);
  guint step = tr_run_step_number(run);
  g_assert_true(birth.actor == 2 && birth.target == 1 && scene_metric(run, "predator_births") == 1);
  g_assert_cmpfloat(distance(look_at(run, 1), look_at(run, 2)), <, 1.5);
  g_assert_true(look_at(run, 1).health == (1000 - step) / 2.0 &&
                look_at(run, 2).health == (1000 - step) / 2.0);
  g_assert_nonnull(await(run, "birth", 30).name);
  g_assert_true(tr_run_step_number(run) == step + 30 && scene_metric(run, "predators") == 4);
  /* With a quarter each, nobody is well fed. */
  g_assert_null(await(run, "birth", 200).name);
}

static void test_who_does_not_breed(void) {
  const char *const cases[][2] = {
      {"small-prey.breed-age=5", "S 50 50"},
      {BREEDING "small-prey.breed-age=0", "S 50 50"},
      {BREEDING GRASS "small-prey.breed-age=5 grass.capacity=0 breeding.well-fed=99", "S 50 50"},
      {BREEDING "small-prey.breed-age=5",
       "S 50 50, # 49 49 3 1, # 49 51 3 1, # 49 50 1 1, # 51 50 1 1"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(TrRun) run = stage(cases[i][0], cases[i][1], 1);
    g_assert_null(await(run, "birth", 50).name);
  }
  g_autoptr(TrRun) run = stage(BREEDING "medium-prey.breed-age=20", "M 50 50", 1);
  scene_advance(run, 60);
  g_assert_cmpfloat(scene_metric(run, "medium_prey"), ==, 8);
}

static void test_the_sated_rest(void) {
  g_autoptr(TrRun) run = stage(STILL_PREY "predators.rest-above=98", "P 50 50, S 51 50", 1);
  scene_advance(run, 20);
  g_assert_true(is_in_state(run, 1, "resting") && look_at(run, 1).x == 50);
  g_assert_cmpfloat(scene_metric(run, "prey"), ==, 1);
  g_assert_nonnull(await(run, "kill", 1).name);
  scene_advance(run, 1);
  g_assert_true(is_in_state(run, 1, "resting"));
}

static void test_refusals(void) {
  scene_assert_refused("[world]\nwidth=16000\nheight=16000\n[grass]\nenabled=true\npatch-size=2",
                       "a.ini", "a.ini:6: grass.patch-size*limit*");
  scene_assert_refused("[terrain.lake]\nx=100\ny=0\nwidth=30", "a.ini",
                       "a.ini:4: terrain.lake.width*off the map*1 to 20");
  scene_assert_refused("[terrain.lake]\nx=5\ny=5\n[animal.elk]\nkind=medium-prey\nx=4\ny=4",
                       "a.ini", "a.ini:6: animal.elk.x*rock or in water");
}

static void test_the_books_balance(void) {
  g_autoptr(TrScenario) scenario = island_load();
  g_autoptr(TrRun) run = scene_start(scenario, 1);
  g_autoptr(Validator) validator = validator_new(run);
  for (guint step = 0; step < (g_test_slow() ? 10000 : 1500); step++)
    validator_step(validator);
}

static void test_the_island_cycles(void) {
  IslandOutcome with = island_run(1, TRUE);
  IslandOutcome without = island_run(1, FALSE);
  g_assert_true(with.lasts && with.predators >= 30 && with.prey >= 300);
  g_assert_true(with.period <= 2500 && with.lag >= 0.1 && with.lag <= 0.4);
  g_assert_true(without.crash >= 1.0 / 3 && without.least_grass < 0.1);
  g_assert_cmpfloat(with.grass, >, 1.5 * without.grass);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/grass/grows-back", test_grass_grows_back);
  g_test_add_func("/grass/needs-soil", test_grass_needs_soil);
  g_test_add_func("/grass/starving", test_prey_starves);
  g_test_add_func("/grass/best-patch", test_prey_heads_for_the_best_patch_in_sight);
  g_test_add_func("/grass/fleeing", test_fleeing_comes_before_eating);
  g_test_add_func("/grass/barren", test_prey_leaves_barren_ground);
  g_test_add_func("/sharing/patch", test_a_patch_is_shared_by_dominance);
  g_test_add_func("/sharing/kill", test_a_kill_is_shared_equally_or_by_rank);
  g_test_add_func("/breeding/young", test_breeding);
  g_test_add_func("/breeding/who-does-not", test_who_does_not_breed);
  g_test_add_func("/breeding/resting", test_the_sated_rest);
  g_test_add_func("/island/refusals", test_refusals);
  g_test_add_func("/island/books", test_the_books_balance);
  g_test_add_func("/island/cycles", test_the_island_cycles);
  return g_test_run();
}
