#include "support/validator.h"

#include "support/books.h"

#include <math.h>
#include <stdlib.h>

enum { PREDATOR, N_KINDS = 4 };

typedef struct {
  int size;
  double speed, nutrition;
  guint hunters;
} Kind;

struct Validator {
  TrRun *run;
  int width, height;
  gboolean wraps;
  double radius, spawn_limit;
  guint8 *obstacles;
  Kind kinds[N_KINDS];
  GArray *before, *now, *events;
  GArray *credit; /* by ID: the allowance that each has had and not used */
  double total_gain;
};

static const char *const kind_names[N_KINDS] = {"predator", "small-prey", "medium-prey",
                                                "large-prey"};

static guint kind_of(const SceneAnimal *animal) {
  guint kind = 0;
  while (kind < N_KINDS - 1 && !g_str_equal(kind_names[kind], animal->kind))
    kind++;
  return kind;
}

static const SceneAnimal *animal_at(const GArray *animals, guint place) {
  return &g_array_index(animals, SceneAnimal, place);
}

static int fold(const Validator *v, int offset, int side) {
  if (!v->wraps)
    return offset;
  offset = (offset % side + side) % side;
  return offset > side / 2 ? offset - side : offset;
}

/* In moves, from a tile to the nearest of a square's. */
static int moves_between(const Validator *v, int x, int y, int left, int top, int size) {
  int across = G_MAXINT;
  int down = G_MAXINT;
  for (int i = 0; i < size; i++) {
    across = MIN(across, abs(fold(v, left + i - x, v->width)));
    down = MIN(down, abs(fold(v, top + i - y, v->height)));
  }
  return MAX(across, down);
}

static void check_tiles_and_counts(const Validator *v) {
  g_autofree guint8 *taken = g_memdup2(v->obstacles, (gsize)v->width * v->height);
  guint counts[N_KINDS] = {0};
  for (guint i = 0; i < v->now->len; i++) {
    const SceneAnimal *animal = animal_at(v->now, i);
    int size = v->kinds[kind_of(animal)].size;
    int overhang = v->wraps ? 1 : size;
    counts[kind_of(animal)]++;
    g_assert_cmpint(animal->x + overhang, <=, v->width);
    g_assert_cmpint(animal->y + overhang, <=, v->height);
    for (int tile = 0; tile < size * size; tile++) {
      int place =
          (animal->y + tile / size) % v->height * v->width + (animal->x + tile % size) % v->width;
      g_assert_false(taken[place]);
      taken[place] = TRUE;
    }
  }
  static const char *const metrics[N_KINDS] = {"predators", "small_prey", "medium_prey",
                                               "large_prey"};
  for (guint kind = 0; kind < N_KINDS; kind++)
    g_assert_cmpfloat(scene_metric(v->run, metrics[kind]), ==, counts[kind]);
  g_assert_cmpfloat(scene_metric(v->run, "prey"), ==, v->now->len - counts[PREDATOR]);
}

static void check_moves(const Validator *v) {
  guint64 known = v->credit->len;
  for (guint i = 0; i < v->now->len; i++) {
    const SceneAnimal *animal = animal_at(v->now, i);
    const SceneAnimal *was = scene_find(v->before, animal->id);
    if (was == NULL) {
      g_assert_cmpuint(animal->id, >=, known);
      g_array_set_size(v->credit, (guint)animal->id + 1);
      continue;
    }
    int dx = abs(fold(v, animal->x - was->x, v->width));
    int dy = abs(fold(v, animal->y - was->y, v->height));
    double speed = v->kinds[kind_of(animal)].speed;
    double *credit = &g_array_index(v->credit, double, animal->id);
    *credit = MIN(*credit, G_SQRT2) + speed - MAX(dx, dy) - (G_SQRT2 - 1) * MIN(dx, dy);
    g_assert_cmpint(MAX(dx, dy), <=, ceil(speed));
    g_assert_cmpfloat(*credit, >, -1e-4);
  }
}

static guint count_members(const Validator *v, const SceneAnimal *member) {
  guint count = 0;
  for (guint i = 0; i < v->now->len; i++)
    count += member->group != 0 && animal_at(v->now, i)->group == member->group;
  return MAX(count, 1);
}

static double predators_lost(const Validator *v) {
  return scene_metric(v->run, "starved") + scene_metric(v->run, "killed_by_prey");
}

static double check_kill(const Validator *v, const SceneEvent *kill) {
  const SceneAnimal *prey = scene_find(v->before, kill->target);
  const SceneAnimal *killer = scene_find(v->now, kill->actor);
  g_assert_nonnull(prey);
  g_assert_null(scene_find(v->now, kill->target));
  const Kind *kind = &v->kinds[kind_of(prey)];
  g_assert_true(kill->x == prey->x && kill->y == prey->y);
  g_assert_cmpuint(kill->group_size, >=, kind->hunters);
  if (killer != NULL) {
    g_assert_cmpint(moves_between(v, killer->x, killer->y, prey->x, prey->y, kind->size), ==, 1);
    g_assert_cmpfloat(kill->group_size, <=, count_members(v, killer) + predators_lost(v));
  }
  return kind->nutrition;
}

static void check_attack(const Validator *v, const SceneEvent *attack, const SceneEvent *outcome) {
  const SceneAnimal *prey = scene_find(v->now, attack->actor);
  const Kind *kind = &v->kinds[kind_of(scene_find(v->before, attack->actor))];
  g_assert_cmpuint(attack->group_size, <, kind->hunters);
  if (prey != NULL)
    g_assert_cmpint(moves_between(v, attack->x, attack->y, prey->x, prey->y, kind->size), ==, 1);
  g_assert_true(g_str_equal(outcome->name, "maul") || g_str_equal(outcome->name, "escape"));
  g_assert_cmpuint(outcome->target, ==, attack->target);
}

static void check_events(Validator *v) {
  double gain = 0;
  for (guint i = 0; i < v->events->len; i++) {
    const SceneEvent *event = &g_array_index(v->events, SceneEvent, i);
    if (g_str_equal(event->name, "kill"))
      gain += check_kill(v, event);
    if (g_str_equal(event->name, "attack"))
      check_attack(v, event, event + 1);
  }
  v->total_gain += gain;
  double spawned = scene_count_events(v->run, "spawn");
  g_assert_cmpfloat(scene_metric(v->run, "kills"), ==, scene_count_events(v->run, "kill"));
  g_assert_cmpfloat(scene_metric(v->run, "starved") + scene_metric(v->run, "prey_starved"), ==,
                    scene_count_events(v->run, "starve"));
  g_assert_cmpfloat(scene_metric(v->run, "killed_by_prey"), ==, scene_count_events(v->run, "maul"));
  g_assert_true(spawned == 0 || scene_metric(v->run, "prey") <= v->spawn_limit);
  g_assert_cmpfloat_with_epsilon(scene_metric(v->run, "food_gain"), gain, 1e-6);
  g_assert_cmpfloat_with_epsilon(scene_metric(v->run, "average_food_gain"),
                                 v->total_gain / tr_run_step_number(v->run), 1e-6);
}

/* Groups are made at the start of a step, so it is the earlier positions that must fit. */
static void check_circle(const Validator *v, const SceneAnimal *member) {
  const SceneAnimal *origin = scene_find(v->before, member->id);
  double x = 0;
  double y = 0;
  for (guint i = 0; i < v->now->len; i++) {
    if (animal_at(v->now, i)->group != member->group)
      continue;
    const SceneAnimal *other = scene_find(v->before, animal_at(v->now, i)->id);
    x += fold(v, other->x - origin->x, v->width);
    y += fold(v, other->y - origin->y, v->height);
  }
  g_assert_cmpfloat(hypot(x, y) / count_members(v, member), <=, v->radius + 0.01);
}

static void check_groups(const Validator *v) {
  /* A group that spans half a wrapped world has more than one mean. */
  gboolean has_one_mean = !v->wraps || 4 * v->radius < MIN(v->width, v->height);
  double groups = 0;
  for (guint i = 0; i < v->now->len; i++) {
    const SceneAnimal *animal = animal_at(v->now, i);
    if (animal->group == 0)
      continue;
    g_assert_cmpuint(count_members(v, animal), >=, 2);
    groups += 1.0 / count_members(v, animal);
    if (has_one_mean && predators_lost(v) == 0)
      check_circle(v, animal);
  }
  g_assert_cmpfloat_with_epsilon(scene_metric(v->run, "groups"), groups, 1e-6);
}

static double setting(const TrScenario *scenario, const char *section, const char *key) {
  return tr_row_value(tr_table_row(tr_scenario_table(scenario, section), 0), key)->number;
}

static void mark_obstacles(const Validator *v, const TrRow *row) {
  double width = tr_row_number(row, "width");
  double height = tr_row_number(row, "height");
  guint8 *corner =
      v->obstacles + (gsize)tr_row_number(row, "y") * v->width + (gsize)tr_row_number(row, "x");
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (tr_row_number(row, "shape") == 0 ||
          hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) < 1)
        corner[y * v->width + x] = tr_row_number(row, "kind") != 0;
}

Validator *validator_new(TrRun *run) {
  const TrScenario *scenario = tr_journal_current(tr_run_journal(run));
  Validator *v = g_new(Validator, 1);
  *v = (Validator){
      .run = run,
      .width = (int)setting(scenario, "world", "width"),
      .height = (int)setting(scenario, "world", "height"),
      .wraps = setting(scenario, "world", "edges") != 0,
      .radius = setting(scenario, "predators", "group-radius"),
      .spawn_limit = setting(scenario, "spawn", "limit"),
      .kinds = {{1, setting(scenario, "predators", "speed")}},
      .now = scene_animals(run),
      .credit = g_array_new(FALSE, TRUE, sizeof(double)),
  };
  for (guint kind = 1; kind < N_KINDS; kind++) {
    const char *name = kind_names[kind];
    v->kinds[kind] =
        (Kind){(int)setting(scenario, name, "size"), setting(scenario, name, "speed"),
               setting(scenario, name, "nutrition"), (guint)setting(scenario, name, "hunters")};
  }
  v->obstacles = g_malloc0_n(v->width, v->height);
  const TrTable *terrain = tr_scenario_table(scenario, "terrain");
  for (guint i = 0; i < tr_table_n_rows(terrain); i++)
    mark_obstacles(v, tr_table_row(terrain, i));
  g_array_set_size(v->credit, v->now->len + 1);
  check_tiles_and_counts(v);
  return v;
}

void validator_free(Validator *v) {
  g_array_unref(v->now);
  g_array_unref(v->credit);
  g_free(v->obstacles);
  g_free(v);
}

void validator_step(Validator *v) {
  double grass = scene_metric(v->run, "grass");
  tr_run_step(v->run);
  v->before = v->now;
  v->now = scene_animals(v->run);
  v->events = scene_events(v->run);
  check_tiles_and_counts(v);
  check_moves(v);
  check_events(v);
  books_balance(v->run, v->before, v->now, v->events, grass);
  check_groups(v);
  g_array_unref(v->before);
  g_array_unref(v->events);
}
