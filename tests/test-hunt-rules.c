/* The eight rules, each in a field with a few animals placed to show it. */
#include "support/stage.h"

#include <math.h>

enum { SEEDS = 20 };

static void test_choice_of_prey(void) {
  g_autoptr(TrRun) alone = stage("", "P 50 50, S 60 50", 1);
  g_assert_cmpuint(await(alone, "kill", 30).group_size, ==, 1);
  g_autoptr(TrRun) calling = stage("", "P 50 50, M 60 50", 1);
  g_assert_cmpuint(await(calling, "howl", 1).target, ==, 2);
  g_autoptr(TrRun) nearer = stage("", "P 50 50, S 62 50, S 42 50", 1);
  g_assert_cmpuint(await(nearer, "kill", 30).target, ==, 3);
  g_autoptr(TrRun) richer = stage(STILL_PREY "medium-prey.hunters=1 small-prey.nutrition=1",
                                  "P 50 50, S 42 50, M 60 50", 1);
  g_assert_cmpuint(await(richer, "kill", 30).target, ==, 3);
}

static void test_choice_weighs_help_and_hunger(void) {
  static const char *const lone = "P 50 50, M 60 50, S 42 50";
  static const char *const pack = "P 50 50, M 60 50, S 42 50, P 52 40, P 52 60, P 70 50";
  static const char *const settings =
      STILL_PREY "small-prey.nutrition=15 medium-prey.nutrition=900";
  g_autoptr(TrRun) without_help = stage(settings, lone, 1);
  g_assert_cmpuint(await(without_help, "kill", 10).target, ==, 3);

  /* With nothing missing, a feast is worth no more to it than a snack; hungry, it is worth a call.
   */
  for (guint hungry = 0; hungry < 2; hungry++) {
    g_autoptr(TrRun) run = stage(settings, pack, 1);
    const char *const famine[] = {"set=predators.resilience=5000", NULL};
    g_assert_true(!hungry || tr_run_change(run, famine, NULL));
    tr_run_step(run);
    g_assert_cmpint(is_in_state(run, 1, "chasing"), ==, !hungry);
  }
}

static void test_choice_keeps_a_berth_until_starving(void) {
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(TrRun) run = stage("world.width=40 world.height=40 prey.attack-range=5 "
                                 "predators.resilience=400",
                                 "P 5 5, L 20 20", seed);
    g_assert_null(await(run, "attack", 350).name);
  }
  guint risks = 0;
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(TrRun) run = stage("world.width=24 world.height=24 prey.attack-range=5 "
                                 "predators.resilience=1000",
                                 "P 2 2, L 12 12", seed);
    scene_advance(run, 900);
    risks += await(run, "attack", 100).name != NULL;
  }
  g_assert_cmpuint(risks, >, SEEDS / 2);
}

static void test_choice_takes_the_risk_in_a_chase(void) {
  g_autoptr(TrRun) run =
      stage("prey.attack-range=5 small-prey.speed=0", "P 50 50, S 56 50, L 58 52", 1);
  g_assert_nonnull(await(run, "attack", 4).name);
}

/* The radius is too small for the ring that the hunters would like. */
static void test_formation_holds(void) {
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(TrScenario) scenario = scene_ring();
    scene_set(scenario, "predators.group-radius=6");
    g_autoptr(TrRun) run = scene_start(scenario, seed);
    guint checked = 0;
    while (checked < 30 && await(run, "kill", 1).name == NULL && tr_run_step_number(run) < 60) {
      SceneAnimal hunters[4];
      double x = 0;
      double y = 0;
      gboolean all_stalk = TRUE;
      for (guint i = 0; i < 4; i++) {
        hunters[i] = look_at(run, i + 2);
        x += hunters[i].x / 4.0;
        y += hunters[i].y / 4.0;
        all_stalk &= g_str_equal(hunters[i].state, "stalking") && hunters[i].group != 0;
      }
      for (guint i = 0; i < 4 && all_stalk; i++)
        g_assert_cmpfloat(hypot(hunters[i].x - x, hunters[i].y - y), <=, 6.01);
      checked += all_stalk;
    }
    g_assert_cmpuint(checked, >, 10);
  }
}

static void test_kill_takes_touch_and_numbers(void) {
  static const char *const still = STILL_PREY "predators.speed=0 prey.attack-range=0";
  g_autoptr(TrRun) too_few = stage(still, "M 50 50, P 49 49, P 45 50, P 45 52", 1);
  g_assert_null(await(too_few, "kill", 10).name);
  g_autoptr(TrRun) apart = stage(still, "M 50 50, P 48 49, P 45 50, P 45 52, P 45 54", 1);
  g_assert_null(await(apart, "kill", 10).name);
  g_autoptr(TrRun) outsider = stage(still, "M 50 50, P 52 52, P 45 50, P 45 52, P 20 54", 1);
  g_assert_null(await(outsider, "kill", 10).name);
  g_autoptr(TrRun) enough = stage(still, "M 50 50, P 52 52, P 45 50, P 45 52, P 45 54", 1);
  SceneEvent kill = await(enough, "kill", 1);
  g_assert_true(kill.actor == 2 && kill.target == 1 && kill.group_size == 4);
}

static void test_kill_comes_before_flight(void) {
  g_autoptr(TrRun) run = stage("small-prey.speed=50", "P 50 50, S 53 50", 1);
  g_assert_nonnull(await(run, "kill", 1).name);
}

static void test_own_size_scales_the_prize(void) {
  static const char *const settings = STILL_PREY "predators.speed=0";
  g_autoptr(TrScenario) scenario = scene_load("field.ini");
  scene_place(scenario, "medium-prey", 50, 50);
  scene_place(scenario, "predator", 51, 50);
  scene_set(scenario, "%s animal.1.size=1", settings);
  g_autoptr(TrRun) run = scene_start(scenario, 1);
  tr_run_step(run);
  g_assert_cmpfloat(scene_metric(run, "food_gain"), ==, 25);
}

static void test_retaliation(void) {
  static const char *const pinned = "predators.speed=0 prey.attack-range=4 predators.defence=";
  guint mauled = 0;
  for (guint seed = 0; seed < 400; seed++) {
    g_autofree char *settings = g_strconcat(pinned, "75", NULL);
    g_autoptr(TrRun) run = stage(settings, "P 50 50, M 54 50", seed);
    g_assert_cmpuint(await(run, "attack", 1).actor, ==, 2);
    mauled += look_at(run, 1).id == 0;
    g_assert_null(await(run, "attack", 3).name);
  }
  g_assert_true(mauled > 70 && mauled < 130);

  g_autofree char *safe = g_strconcat(pinned, "100", NULL);
  g_autoptr(TrRun) out_of_range = stage(safe, "P 50 50, M 55 50", 1);
  g_assert_null(await(out_of_range, "attack", 1).name);
  g_autoptr(TrRun) outnumbered = stage(safe, "P 50 50, M 54 50, P 45 50, P 45 52, P 45 54", 1);
  g_assert_null(await(outnumbered, "attack", 1).name);
  g_assert_true(is_in_state(outnumbered, 2, "fleeing"));
}

static void test_escape(void) {
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(TrRun) run =
        stage("predators.speed=0 prey.attack-range=4 predators.group-radius=4 predators.sight=30",
              "P 50 50, M 53 50, P 44 70, P 45 70", seed);
    g_assert_cmpuint(await(run, "escape", 1).target, ==, 1);
    SceneAnimal attacker = look_at(run, 2);
    g_assert_true(tr_run_change(run, (const char *[]){"set=predators.speed=2", NULL}, NULL));
    scene_advance(run, 3);
    g_assert_true(is_in_state(run, 1, "escaping"));
    g_assert_cmpfloat(distance(look_at(run, 1), attacker), >, 5);
    while (is_in_state(run, 1, "escaping"))
      tr_run_step(run);
    g_assert_cmpfloat(
        MIN(distance(look_at(run, 1), look_at(run, 3)), distance(look_at(run, 1), look_at(run, 4))),
        <=, 8);
  }
}

static void test_flight(void) {
  static const char *const settings = "predators.speed=0 small-prey.speed=3";
  guint upward = 0;
  for (guint seed = 0; seed < 100; seed++) {
    g_autoptr(TrRun) run = stage(settings, "P 50 50, S 56 50", seed);
    tr_run_step(run);
    SceneAnimal prey = look_at(run, 2);
    g_assert_true(prey.x == 58 && (prey.y == 48 || prey.y == 52));
    upward += prey.y == 48;
    g_autoptr(TrRun) calm = stage(settings, "P 50 50, S 57 50", seed);
    tr_run_step(calm);
    g_assert_true(is_in_state(calm, 2, "grazing"));
  }
  g_assert_true(upward > 30 && upward < 70);
}

static void test_flight_through_a_gap(void) {
  static const char *const settings = "predators.speed=0 small-prey.speed=3";
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(TrRun) closed = stage(settings, "S 50 50, P 46 50, P 50 46, P 50 54, P 54 50", seed);
    g_autoptr(TrRun) open = stage(settings, "S 50 50, P 46 50, P 49 46, P 49 54", seed);
    scene_advance(closed, 5);
    scene_advance(open, 5);
    g_assert_true(look_at(closed, 1).x == 50 && look_at(closed, 1).y == 50);
    g_assert_cmpint(look_at(open, 1).x, >=, 53);
  }
}

static void test_grazing(void) {
  g_autoptr(TrRun) run = stage("", "S 50 50", 1);
  double way = 0;
  for (guint step = 0; step < 4000; step++) {
    SceneAnimal before = look_at(run, 1);
    tr_run_step(run);
    way += MIN(distance(before, look_at(run, 1)), G_SQRT2);
  }
  g_assert_cmpfloat_with_epsilon(way / 4000, 0.25, 0.03);
}

static void test_senses_have_their_ranges(void) {
  static const char *const still = STILL_PREY "predators.speed=0 predators.howl-range=40";
  g_autoptr(TrRun) run = stage(still, "M 100 100, P 85 100, P 45 100, P 117 100, P 85 141", 1);
  tr_run_step(run);
  g_assert_cmpuint(scene_count_events(run, "howl"), ==, 1);
  g_assert_true(is_in_state(run, 3, "scouting") && is_in_state(run, 4, "scouting"));
  tr_run_step(run);
  g_assert_true(is_in_state(run, 3, "answering") && is_in_state(run, 4, "answering"));
  g_assert_cmpuint(scene_count_events(run, "howl"), >=, 2);
  g_assert_true(is_in_state(run, 5, "scouting"));
}

/* Until it could know of the other animals, a predator does exactly what it would without them. */
static void test_senses_give_nothing_else(void) {
  for (guint seed = 0; seed < SEEDS; seed++) {
    static const char *const settings = STILL_PREY "predators.howl-range=20";
    g_autoptr(TrRun) empty = stage(settings, "P 100 100", seed);
    g_autoptr(TrRun) busy =
        stage(settings, "P 100 100, S 130 100, S 70 100, M 100 135, P 100 147", seed);
    for (guint step = 0; step < 7; step++) {
      tr_run_step(empty);
      tr_run_step(busy);
      g_assert_cmpfloat(distance(look_at(empty, 1), look_at(busy, 1)), ==, 0);
    }
  }
}

static void test_hunger(void) {
  g_autoptr(TrRun) run = stage("predators.resilience=25", "P 50 50", 1);
  g_assert_cmpfloat(look_at(run, 1).health, ==, 25);
  g_assert_nonnull(await(run, "starve", 100).name);
  g_assert_cmpuint(tr_run_step_number(run), ==, 25);
}

static void test_hunger_shares_by_need(void) {
  static const char *const animals = "M 50 50, P 49 50, P 45 50, P 45 52, P 200 200";
  static const char *const feast[] = {"set=medium-prey.hunters=3", NULL};
  g_autoptr(TrRun) run = stage(
      STILL_PREY "predators.speed=0 medium-prey.nutrition=12 prey.attack-range=0", animals, 1);
  g_autoptr(TrRun) sated = stage(STILL_PREY "predators.speed=0 prey.attack-range=0", animals, 1);
  for (TrRun **each = (TrRun *[]){run, sated, NULL}; *each != NULL; each++) {
    scene_advance(*each, 10);
    g_assert_true(tr_run_change(*each, feast, NULL));
    tr_run_step(*each);
  }
  for (guint64 id = 2; id <= 4; id++) {
    g_assert_cmpfloat(look_at(run, id).health, ==, 1000 - 11 + 4);
    g_assert_cmpfloat(look_at(sated, id).health, ==, 1000 - 1);
  }
  g_assert_cmpfloat(look_at(run, 5).health, ==, 1000 - 11);
  g_assert_cmpfloat(scene_metric(sated, "food_gain"), ==, 100);
  g_assert_cmpfloat(scene_metric(sated, "food_eaten"), ==, 30);
}

static void test_groups(void) {
  g_autoptr(TrRun) run = stage("predators.speed=0 predators.group-radius=5",
                               "P 398 50, P 3 50, P 0 54, P 100 50, P 106 50", 1);
  guint64 group = look_at(run, 1).group;
  scene_advance(run, 3);
  g_assert_true(group != 0 && look_at(run, 2).group == group && look_at(run, 3).group == group);
  g_assert_true(look_at(run, 4).group == 0 && look_at(run, 5).group == 0);
  g_assert_true(tr_run_change(run, (const char *[]){"set=predators.group-radius=1", NULL}, NULL));
  tr_run_step(run);
  g_assert_cmpfloat(scene_metric(run, "groups"), ==, 0);
  g_assert_true(tr_run_change(run, (const char *[]){"set=predators.group-radius=200", NULL}, NULL));
  tr_run_step(run);
  g_assert_cmpfloat(scene_metric(run, "groups"), ==, 1);
}

static void test_fractional_speed(void) {
  g_autoptr(TrRun) run = stage(STILL_PREY "predators.speed=0.25", "P 50 50, S 54 50", 1);
  g_assert_nonnull(await(run, "kill", 100).name);
  g_assert_cmpuint(tr_run_step_number(run), ==, 12);
}

static void test_auto_generation(void) {
  g_autoptr(TrRun) run =
      stage("spawn.enabled=true spawn.seconds=0.5 spawn.count=4 spawn.limit=10", "", 1);
  for (guint step = 1; step <= 30; step++) {
    tr_run_step(run);
    g_assert_cmpfloat(scene_metric(run, "prey"), ==, MIN(step / 5 * 4, 10));
  }
  g_assert_true(scene_metric(run, "small_prey") == 6 && scene_metric(run, "medium_prey") == 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rule/1-choice/prey", test_choice_of_prey);
  g_test_add_func("/rule/1-choice/help-and-hunger", test_choice_weighs_help_and_hunger);
  g_test_add_func("/rule/1-choice/berth", test_choice_keeps_a_berth_until_starving);
  g_test_add_func("/rule/1-choice/heat", test_choice_takes_the_risk_in_a_chase);
  g_test_add_func("/rule/2-formation", test_formation_holds);
  g_test_add_func("/rule/3-kill/touch-and-numbers", test_kill_takes_touch_and_numbers);
  g_test_add_func("/rule/3-kill/before-flight", test_kill_comes_before_flight);
  g_test_add_func("/rule/3-kill/own-size", test_own_size_scales_the_prize);
  g_test_add_func("/rule/4-retaliation", test_retaliation);
  g_test_add_func("/rule/5-escape", test_escape);
  g_test_add_func("/rule/6-flight/away", test_flight);
  g_test_add_func("/rule/6-flight/gap", test_flight_through_a_gap);
  g_test_add_func("/rule/6-flight/grazing", test_grazing);
  g_test_add_func("/rule/7-senses/ranges", test_senses_have_their_ranges);
  g_test_add_func("/rule/7-senses/nothing-else", test_senses_give_nothing_else);
  g_test_add_func("/rule/8-hunger/starving", test_hunger);
  g_test_add_func("/rule/8-hunger/sharing", test_hunger_shares_by_need);
  g_test_add_func("/world/groups", test_groups);
  g_test_add_func("/world/fractional-speed", test_fractional_speed);
  g_test_add_func("/world/auto-generation", test_auto_generation);
  return g_test_run();
}
