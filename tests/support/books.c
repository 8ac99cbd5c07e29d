#include "support/books.h"

#include "models/hunt/hunt-world.h"

typedef struct {
  double before, now, born, spawned;
  double meals; /* of those who are still alive */
} Account;

static gboolean is_prey(const SceneAnimal *animal) {
  return !g_str_equal(animal->kind, "predator");
}

static double setting(const TrRun *run, const SceneAnimal *animal, const char *field) {
  g_autofree char *key = g_strjoin(".", is_prey(animal) ? animal->kind : "predators", field, NULL);
  return tr_scenario_number(tr_journal_current(tr_run_journal(run)), key);
}

static double given_to_young(const GArray *now, const GArray *events, const SceneAnimal *parent) {
  for (guint i = 0; i < events->len; i++) {
    const SceneEvent *event = &g_array_index(events, SceneEvent, i);
    if (event->target == parent->id && g_str_equal(event->name, "birth"))
      return scene_find(now, event->actor)->health;
  }
  return 0;
}

static double meal_of(const TrRun *run, const SceneAnimal *was, const SceneAnimal *animal,
                      double given) {
  double health = animal->health + given;
  double meal = health + 1 - was->health;
  g_assert_true(animal->health > 0 && health <= setting(run, animal, "resilience") - 1);
  g_assert_true(meal > -1e-9 &&
                (!is_prey(animal) || meal < setting(run, animal, "appetite") + 1e-9));
  return meal;
}

static void open_accounts(const TrRun *run, const GArray *before, const GArray *now,
                          const GArray *events, Account accounts[2]) {
  for (guint i = 0; i < before->len; i++)
    accounts[is_prey(&g_array_index(before, SceneAnimal, i))].before++;
  for (guint i = 0; i < now->len; i++) {
    const SceneAnimal *animal = &g_array_index(now, SceneAnimal, i);
    const SceneAnimal *was = scene_find(before, animal->id);
    accounts[is_prey(animal)].now++;
    if (was != NULL && !isnan(animal->health))
      accounts[is_prey(animal)].meals +=
          meal_of(run, was, animal, given_to_young(now, events, animal));
  }
  for (guint i = 0; i < events->len; i++) {
    const SceneEvent *event = &g_array_index(events, SceneEvent, i);
    if (g_str_equal(event->name, "birth"))
      accounts[is_prey(scene_find(now, event->actor))].born++;
    accounts[1].spawned += g_str_equal(event->name, "spawn");
  }
}

static void balance_grass(const TrRun *run, double before, double meals) {
  const HuntGrass *grass = &((const HuntWorld *)tr_run_unsettled_world(run))->grass;
  double standing = 0;
  for (guint i = 0; grass->patches != NULL && i < grass->patches->len; i++) {
    g_assert_cmpfloat(g_array_index(grass->patches, HuntPatch, i).grass, >=, 0);
    standing += g_array_index(grass->patches, HuntPatch, i).grass;
  }
  g_assert_cmpfloat_with_epsilon(scene_metric(run, "grass"), standing, 1e-6);
  g_assert_cmpfloat_with_epsilon(before + grass->grown - grass->eaten, standing, 1e-6);
  g_assert_cmpfloat(grass->grown, >=, 0);
  /* One that starves has had less than the step's cost. */
  g_assert_cmpfloat(grass->eaten, >, meals - 1e-6);
  g_assert_cmpfloat(grass->eaten, <, meals + scene_metric(run, "prey_starved") + 1e-6);
}

void books_balance(const TrRun *run, const GArray *before, const GArray *now, const GArray *events,
                   double grass) {
  Account accounts[2] = {{0}};
  open_accounts(run, before, now, events, accounts);
  const Account *predators = &accounts[0];
  const Account *prey = &accounts[1];
  double lost = scene_metric(run, "starved") + scene_metric(run, "killed_by_prey");
  g_assert_cmpfloat(scene_metric(run, "predator_births"), ==, predators->born);
  g_assert_cmpfloat(scene_metric(run, "prey_births"), ==, prey->born);
  g_assert_cmpfloat(predators->before + predators->born - lost, ==, predators->now);
  g_assert_cmpfloat(prey->before + prey->born + prey->spawned - scene_metric(run, "kills") -
                        scene_metric(run, "prey_starved"),
                    ==, prey->now);

  double eaten = scene_metric(run, "food_eaten");
  g_assert_cmpfloat(eaten, <=, scene_metric(run, "food_gain") + 1e-6);
  g_assert_cmpfloat(predators->meals, <=, eaten + 1e-6);
  g_assert_true(lost > 0 || predators->meals >= eaten - 1e-6);
  balance_grass(run, grass, prey->meals);
}
