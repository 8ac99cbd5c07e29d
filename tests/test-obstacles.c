/* Rock and water: they block the way, nobody sticks behind them, and packs use them. */
#include "models/hunt/hunt-world.h"
#include "support/hands.h"
#include "support/stage.h"

enum { SEEDS = 20 };

#define CUP "# 56 30 2 41, # 30 30 26 2, # 30 69 26 2"

static void assert_always_kills(const char *settings, const char *things, guint steps) {
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(TrRun) run = stage(settings, things, seed);
    if (await(run, "kill", steps).name == NULL)
      g_error("no kill with seed %u among %s", seed, things);
  }
}

/* The limits are little more than the shortest way takes. */
static void test_predators_go_round(void) {
  assert_always_kills(STILL_PREY, "P 50 50, S 62 50, # 56 40 1 21", 16);
  assert_always_kills(STILL_PREY, "P 50 50, S 62 50, " CUP, 52);
  assert_always_kills(STILL_PREY, "P 62 50, S 50 50, " CUP, 52);
  assert_always_kills(STILL_PREY, "P 395 2, S 5 2, # 0 0 2 30, # 0 380 2 20", 30);
  assert_always_kills(STILL_PREY "world.edges=walls", "P 50 5, S 62 5, # 56 0 2 80, # 56 81 2 300",
                      88);
  assert_always_kills("", "P 50 50, S 62 50, " CUP, 90);
}

static void test_helpers_go_round(void) {
  assert_always_kills("", "P 90 50, M 100 50, P 50 48, P 50 50, P 50 52, " CUP, 200);
}

static void test_a_predator_leaves_what_it_cannot_reach(void) {
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(TrRun) run = stage(STILL_PREY "world.edges=walls world.width=80 world.height=80",
                                 "P 50 40, S 60 36, S 60 40, S 60 44, S 10 10, # 55 0 2 80", seed);
    g_assert_cmpuint(await(run, "kill", 900).target, ==, 5);
  }
}

static void test_prey_goes_round_to_grass(void) {
  for (guint seed = 0; seed < SEEDS; seed++) {
    /* The gap straight ahead is too narrow for it. */
    g_autoptr(TrRun) run =
        stage("grass.enabled=true grass.patch-size=10 grass.growth=0 prey.sight=20",
              "L 48 54, # 56 45 2 9, # 56 56 2 9, # 44 45 12 2, # 44 63 12 2", seed);
    HuntGrass *grass = &((HuntWorld *)tr_run_world(run))->grass;
    for (guint i = 0; i < grass->patches->len; i++)
      g_array_index(grass->patches, HuntPatch, i).grass = 0;
    hunt_patch(grass, 6, 5)->grass = 200;
    scene_advance(run, 75);
    g_assert_cmpfloat(hunt_patch(grass, 6, 5)->grass, <, 200);
  }
}

static TrScenario *boulder_field(guint seed) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  TrScenario *scenario = scene_load(NULL);
  scene_set(scenario,
            "predators.resilience=10000 predators.defence=100 predators.count=12 world.edges=%s",
            seed % 2 ? "wrap" : "walls");
  /* Each keeps to its own cell of a grid, so that nothing is shut in. */
  for (int cell = 0; cell < 24; cell++) {
    int x = cell % 6 * 20 + 4;
    int y = cell / 6 * 20 + 4;
    int width = g_rand_int_range(rand, 5, 16);
    int height = g_rand_int_range(rand, 5, 16);
    scene_change(scenario, "place=terrain.%d shape=%s x=%d y=%d width=%d height=%d", cell,
                 cell % 3 ? "rectangle" : "oval", x, y, width, height);
    if (cell % 3 == 1)
      scene_change(scenario, "place=terrain.bay%d kind=land x=%d y=%d width=%d height=%d", cell, x,
                   y + 1, width - 1, height - 2);
  }
  return scenario;
}

/* Hunters wait by their prey, but none that is on its way stays in one place. */
static void test_nobody_sticks(void) {
  enum { LONGEST_STAY = 40, MOST_IDS = 60 };
  for (guint seed = 0; seed < (g_test_slow() ? 500 : 10); seed++) {
    g_autoptr(TrScenario) scenario = boulder_field(seed);
    g_autoptr(TrRun) run = scene_start(scenario, seed);
    SceneAnimal anchors[MOST_IDS] = {{0}};
    guint since[MOST_IDS] = {0};
    for (guint step = 0; step < 1000; step++, tr_run_step(run)) {
      g_autoptr(GArray) animals = scene_animals(run);
      for (guint i = 0; i < animals->len; i++) {
        SceneAnimal animal = g_array_index(animals, SceneAnimal, i);
        if (!g_str_equal(animal.kind, "predator"))
          continue;
        gboolean travels = g_strv_contains(
            (const char *[]){"scouting", "chasing", "answering", NULL}, animal.state);
        if (!travels || distance(animal, anchors[animal.id]) > 5) {
          anchors[animal.id] = animal;
          since[animal.id] = step;
        }
        if (step - since[animal.id] > LONGEST_STAY)
          g_error("with seed %u, predator %u is %s at %d, %d from step %u", seed, (guint)animal.id,
                  animal.state, animal.x, animal.y, since[animal.id]);
      }
    }
  }
}

static guint count_kills(const char *settings, const char *things, guint steps, double *mean_x) {
  guint kills = 0;
  *mean_x = 0;
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(TrRun) run = stage(settings, things, seed);
    SceneEvent kill = await(run, "kill", steps);
    kills += kill.name != NULL;
    *mean_x += kill.x;
  }
  *mean_x /= MAX(kills, 1);
  return kills;
}

#define PACK "M 100 100, P 88 98, P 88 100, P 88 102, P 88 104"

static void test_packs_corner_prey(void) {
  double x = 0;
  g_assert_cmpuint(count_kills("predators.tactic=chase", PACK, 60, &x), ==, 0);
  g_assert_cmpuint(count_kills("predators.tactic=chase",
                               PACK ", # 110 80 2 40, # 80 88 30 2, # 80 112 30 2", 60, &x),
                   >, SEEDS / 2);
  g_assert_cmpuint(count_kills("", PACK ", # 103 40 9 120", 100, &x), ==, SEEDS);
  g_assert_cmpuint(count_kills("predators.tactic=corner", PACK ", # 112 40 9 120", 100, &x), >=,
                   SEEDS - 1);
  g_assert_cmpfloat(x, >, 106);
}

static void test_drawing_moves_animals_aside(void) {
  g_autoptr(TrScenario) scenario = scene_load(NULL);
  scene_set(scenario, "grass.enabled=true spawn.enabled=false");
  g_autoptr(TrBench) bench = hands_open(scenario, TR_USUAL_BUDGET);
  hands_advance(bench, 5);
  g_autoptr(GArray) before = scene_animals(tr_bench_run(bench));
  g_assert_true(hands_use(bench, "Water", (TrPoint){0, 0}, (TrPoint){89.5, 79.5}));

  g_autoptr(TrBenchView) view = tr_bench_view(bench);
  g_autoptr(GArray) after = scene_animals(tr_bench_run(bench));
  g_assert_cmpuint(after->len, ==, before->len);
  for (guint i = 0; i < after->len; i++)
    g_assert_cmpint(g_array_index(after, SceneAnimal, i).x, >=, 90);
  g_assert_cmpfloat(view->values[12], <=, 30 * 80 / 36.0 * 200);
  g_assert_true(hands_use(bench, "Erase", (TrPoint){20, 20}, (TrPoint){20, 20}));
  g_autoptr(TrBenchView) cleared = tr_bench_view(bench);
  g_assert_cmpuint(tr_table_n_rows(tr_scenario_table(cleared->now, "terrain")), ==, 0);
  g_assert_true(hands_use(bench, "Rock", (TrPoint){0, 0}, (TrPoint){500, 500}));
  g_autoptr(TrBenchView) buried = tr_bench_view(bench);
  g_assert_true(buried->values[0] == 0 && buried->values[1] == 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/round/predators", test_predators_go_round);
  g_test_add_func("/round/helpers", test_helpers_go_round);
  g_test_add_func("/round/out-of-reach", test_a_predator_leaves_what_it_cannot_reach);
  g_test_add_func("/round/prey", test_prey_goes_round_to_grass);
  g_test_add_func("/round/nobody-sticks", test_nobody_sticks);
  g_test_add_func("/obstacles/cornering", test_packs_corner_prey);
  g_test_add_func("/obstacles/drawing", test_drawing_moves_animals_aside);
  return g_test_run();
}
