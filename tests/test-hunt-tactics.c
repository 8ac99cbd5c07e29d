/* What the pack achieves, on a few seeds. The benchmark measures the same on many. */
#include "support/trials.h"

#include <math.h>

enum { FIRST_SEED = 500001, PACK = 24, SIDE = 300 };

static void test_ring(void) {
  g_assert_cmpfloat(trial_ring("surround", FIRST_SEED, 40).success, >=, 95);
  g_assert_cmpfloat(trial_ring("ambush", FIRST_SEED, 40).success, >=, 90);
  g_assert_cmpfloat(trial_ring("chase", FIRST_SEED, 40).success, <=, 10);
  for (TrialGround ground = 0; ground <= TRIAL_YARD; ground++)
    for (int i = 0; i < 3; i++) {
      TrialChase chase = {"surround", ground, 1 + i, 8 - 2 * i, 4 + i * 3 / 2, 4 - i, i % 2};
      g_assert_cmpfloat(trial_chase(&chase, FIRST_SEED, 10).success, >=, 90);
    }
}

static void test_corner_kills_at_the_wall(void) {
  guint at_wall = 0;
  for (guint seed = FIRST_SEED; seed < FIRST_SEED + 20; seed++) {
    g_autoptr(TrScenario) scenario =
        trial_chase_scenario(&(TrialChase){"corner", TRIAL_YARD, 2, 6, 4, 4}, seed);
    scene_set(scenario, "predators.tactic=corner");
    g_autoptr(TrRun) run = scene_start(scenario, seed);
    scene_advance(run, MAX(trial_steps_to_kill(scenario, seed), 1) - 1);
    g_autoptr(GArray) animals = scene_animals(run);
    const SceneAnimal *prey = scene_find(animals, 1);
    at_wall += MIN(prey->x, prey->y) <= 6 || MAX(prey->x, prey->y) >= 52;
  }
  g_assert_cmpuint(at_wall, >=, 18);
}

static gboolean wings_drive_while_others_wait(guint seed) {
  g_autoptr(TrScenario) scenario = scene_ring();
  scene_set(scenario, "predators.tactic=ambush");
  g_autoptr(TrRun) run = scene_start(scenario, seed);
  gboolean is_seen = FALSE;
  while (scene_metric(run, "prey") > 0 && tr_run_step_number(run) < 100) {
    tr_run_step(run);
    g_autoptr(GArray) animals = scene_animals(run);
    guint driving = 0;
    guint waiting = 0;
    for (guint i = 0; i < animals->len; i++) {
      const char *state = g_array_index(animals, SceneAnimal, i).state;
      driving += g_str_equal(state, "driving");
      /* One that cannot see the wings start is still edging into its hiding place. */
      waiting += g_str_equal(state, "waiting") || g_str_equal(state, "stalking");
    }
    is_seen |= driving == 2 && waiting == 2;
  }
  return is_seen;
}

static void test_ambush_drives_and_waits(void) {
  guint seen = 0;
  for (guint seed = FIRST_SEED; seed < FIRST_SEED + 40; seed++)
    seen += wings_drive_while_others_wait(seed);
  g_assert_cmpuint(seen, >=, 30);
}

static void test_cooperation_pays(void) {
  double gain = trial_pack("", FIRST_SEED, 2).food_gain;
  g_assert_cmpfloat(gain, >=, 6);
  g_assert_cmpfloat(gain, >=,
                    3 * trial_pack("predators.scouting=together", FIRST_SEED, 2).food_gain);
  g_assert_cmpfloat(gain, >=, 2 * trial_pack("predators.howl-range=0", FIRST_SEED, 2).food_gain);
  g_assert_cmpfloat(gain, >=,
                    1.25 * trial_pack("predators.recruit=everyone", FIRST_SEED, 2).food_gain);
}

static int fold(int offset) {
  return (offset + SIDE + SIDE / 2) % SIDE - SIDE / 2;
}

typedef struct {
  double x[2], y[2], moves[2]; /* of predators and of prey */
  guint longest_dither, longest_rest, steps_with_two_hunts;
} Habits;

static guint count_hunts(const GArray *animals) {
  guint64 first = 0;
  for (guint i = 0; i < PACK; i++) {
    const SceneAnimal *animal = &g_array_index(animals, SceneAnimal, i);
    if (!g_str_equal(animal->state, "stalking") && !g_str_equal(animal->state, "rushing"))
      continue;
    if (first != 0 && animal->group != first)
      return 2;
    first = animal->group;
  }
  return first != 0;
}

static void watch(Habits *habits, guint seed) {
  g_autoptr(TrScenario) scenario = scene_load("scouts.ini");
  g_autoptr(TrRun) run = scene_start(scenario, seed);
  g_autoptr(GArray) before = scene_animals(run);
  struct {
    int dx, dy;
    guint dither, rest;
  } last[PACK] = {{0}};
  for (guint step = 0; step < 3000; step++) {
    tr_run_step(run);
    GArray *now = scene_animals(run);
    g_autoptr(GArray) pack = g_array_new(FALSE, FALSE, sizeof(SceneAnimal));
    for (guint i = 0; i < now->len; i++) {
      const SceneAnimal *animal = &g_array_index(now, SceneAnimal, i);
      const SceneAnimal *was = scene_find(before, animal->id);
      guint is_prey = !g_str_equal(animal->kind, "predator");
      int dx = was != NULL ? fold(animal->x - was->x) : 0;
      int dy = was != NULL ? fold(animal->y - was->y) : 0;
      habits->x[is_prey] += dx;
      habits->y[is_prey] += dy;
      habits->moves[is_prey]++;
      if (is_prey)
        continue;
      guint own = pack->len;
      gboolean rests = dx == 0 && dy == 0;
      g_array_append_val(pack, *animal);
      last[own].rest = rests ? last[own].rest + 1 : 0;
      last[own].dither =
          !rests && dx == -last[own].dx && dy == -last[own].dy ? last[own].dither + 1 : 0;
      last[own].dx = dx;
      last[own].dy = dy;
      habits->longest_rest = MAX(habits->longest_rest, last[own].rest);
      habits->longest_dither = MAX(habits->longest_dither, last[own].dither);
    }
    habits->steps_with_two_hunts += count_hunts(pack) > 1;
    g_array_unref(before);
    before = now;
  }
}

static void test_habits(void) {
  guint seeds = g_test_slow() ? 40 : 4;
  Habits habits = {0};
  for (guint seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++)
    watch(&habits, seed);
  double predator_drift = hypot(habits.x[0], habits.y[0]) / habits.moves[0];
  double prey_drift = hypot(habits.x[1], habits.y[1]) / habits.moves[1];
  g_test_message("drift %.4f and %.4f, dither %u, rest %u, two hunts in %u steps a run",
                 predator_drift, prey_drift, habits.longest_dither, habits.longest_rest,
                 habits.steps_with_two_hunts / seeds);
  g_assert_cmpfloat(predator_drift, <, 0.05);
  g_assert_cmpfloat(prey_drift, <, 0.005);
  g_assert_cmpuint(habits.longest_dither, <=, 6);
  g_assert_cmpuint(habits.longest_rest, <=, 60);
  g_assert_cmpuint(habits.steps_with_two_hunts / seeds, >, 500);
}

static void test_default_world(void) {
  static const char *const names[] = {"howl", "attack", "escape", "starve"};
  g_autoptr(TrScenario) scenario = scene_load(NULL);
  guint seeds = g_test_slow() ? 200 : 10;
  guint survived = 0;
  guint complete = 0;
  for (guint seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
    g_autoptr(TrRun) run = scene_start(scenario, seed);
    guint seen = 0;
    for (guint step = 0; step < 2000; step++) {
      tr_run_step(run);
      g_autoptr(GArray) events = scene_events(run);
      for (guint i = 0; i < events->len; i++) {
        const SceneEvent *event = &g_array_index(events, SceneEvent, i);
        for (guint name = 0; name < G_N_ELEMENTS(names); name++)
          seen |= (guint)g_str_equal(event->name, names[name]) << name;
        if (g_str_equal(event->name, "kill"))
          seen |= event->group_size == 1 ? 1U << 4 : 1U << 5;
      }
    }
    survived += scene_metric(run, "predators") > 0;
    complete += seen == 63;
  }
  g_test_message("of %u runs, %u keep predators and %u show everything", seeds, survived, complete);
  g_assert_cmpuint(survived, >=, seeds * 9 / 10);
  g_assert_cmpuint(complete, >=, seeds * 9 / 10);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tactics/ring", test_ring);
  g_test_add_func("/tactics/corner", test_corner_kills_at_the_wall);
  g_test_add_func("/tactics/ambush", test_ambush_drives_and_waits);
  g_test_add_func("/tactics/cooperation-pays", test_cooperation_pays);
  g_test_add_func("/tactics/habits", test_habits);
  g_test_add_func("/tactics/default-world", test_default_world);
  return g_test_run();
}
