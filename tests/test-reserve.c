#include "draw/tr-frame.h"
#include "models/reserve/reserve-world.h"
#include "support/scene.h"

/* Otters have the far bank to themselves, and share the meadow with goats. */
static TrScenario *two_banks(void) {
  TrScenario *scenario = scene_new("reserve");
  scene_set(scenario, "world.width=20 world.height=10");
  scene_change(scenario, "place=terrain.river kind=water x=12 y=0 width=2 height=10");
  scene_change(scenario, "place=species.otter dominance=5 need=10 diet=berries terrain=grass, "
                         "water growth=0 decline=0");
  scene_change(scenario, "place=species.goat dominance=2 need=10 diet=Berries growth=0 decline=0");
  scene_change(scenario, "place=population.a species=otter size=3 x=9 y=2");
  scene_change(scenario, "place=population.b species=Goat size=10 x=2 y=7");
  scene_change(scenario, "place=source.meadow food=berries output=70 x=6 y=5");
  scene_change(scenario, "place=source.far food=berries output=30 x=17 y=4");
  return scenario;
}

static void assert_first_step(const TrScenario *scenario, TrReportKind kind, const char *expected) {
  g_autoptr(TrRun) run = scene_start(scenario, 1);
  tr_run_step(run);
  g_autofree char *rows = scene_report(run, kind);
  g_assert_cmpstr(rows, ==, expected);
}

static void test_worked_example(void) {
  g_autoptr(TrScenario) scenario = two_banks();
  assert_first_step(scenario, TR_REPORT_ANIMALS, "a otter 9 2 3 30 10;b goat 2 7 10 70 7;");
  assert_first_step(scenario, TR_REPORT_EVENTS, "far 0 a 30;meadow 2.5 b 70;");
  scene_set(scenario, "sharing.method=naive");
  assert_first_step(scenario, TR_REPORT_ANIMALS, "a otter 9 2 3 30 10;b goat 2 7 10 40 4;");
  assert_first_step(scenario, TR_REPORT_EVENTS, "meadow 2.5 a 30;meadow 2.5 b 40;");
  for (int i = 0; i < 2; i++) {
    scene_set(scenario, "species.otter.need=1e9 species.goat.need=1e18 sharing.method=%s",
              i ? "naive" : "realistic");
    assert_first_step(scenario, TR_REPORT_ANIMALS, "a otter 9 2 3 60 20;b goat 2 7 10 40 4;");
  }
}

static void test_types_go_as_first_named(void) {
  g_autoptr(TrScenario) scenario = two_banks();
  scene_set(scenario, "source.far.food=fish species.otter.diet=fish,\u00a0berries,fish");
  assert_first_step(scenario, TR_REPORT_EVENTS, "meadow 2.5 a 30;meadow 2.5 b 40;");
}

/* Both ratings are 0.05, though the first comes out a last digit higher. */
static void test_ties_keep_their_order(void) {
  g_autoptr(TrScenario) scenario = two_banks();
  scene_set(scenario,
            "species.otter.terrain=grass species.otter.dominance=0.1 species.goat.dominance=0.1 "
            "population.a.size=2 population.b.size=3");
  scene_change(scenario, "place=population.c species=otter size=1 x=15 y=1");
  scene_change(scenario, "place=population.d species=goat size=2 x=15 y=2");
  g_autoptr(TrRun) run = scene_start(scenario, 1);
  g_autoptr(ReserveMeal) meal = reserve_forecast(tr_run_world(run), NULL, NULL);
  g_assert_cmpfloat(meal->ratings[0], >, meal->ratings[1]);
  g_assert_cmpuint(meal->turns[0], ==, 0);
}

static void test_no_dominance_takes_the_rest(void) {
  g_autoptr(TrScenario) scenario = two_banks();
  scene_set(scenario, "species.goat.dominance=0 source.far.output=0");
  scene_change(scenario, "place=population.c species=goat size=30 x=1 y=1");
  assert_first_step(scenario, TR_REPORT_ANIMALS,
                    "a otter 9 2 3 30 10;b goat 2 7 10 10 1;c goat 1 1 30 30 1;");
}

static void test_growth_and_decline(void) {
  g_autoptr(TrScenario) scenario = two_banks();
  scene_set(scenario, "species.otter.growth=0.1 species.otter.need=1 species.goat.decline=0.2 "
                      "source.meadow.output=50");
  g_autoptr(TrRun) run = scene_start(scenario, 1);
  /* The otters gain 0.3, 0.6, 0.9, 1.2; the goats lose 1, then 0.8, 1.6 and 1.2. */
  static const double sizes[][2] = {{3, 9}, {3, 9}, {3, 8}, {4, 7}};
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    tr_run_step(run);
    g_assert_cmpfloat(scene_metric(run, "size_otter"), ==, sizes[i][0]);
    g_assert_cmpfloat(scene_metric(run, "size_goat"), ==, sizes[i][1]);
    g_assert_cmpfloat(scene_metric(run, "animals"), ==, sizes[i][0] + sizes[i][1]);
    g_assert_cmpfloat(scene_metric(run, "food_gain"), ==, 53);
    g_assert_cmpfloat(scene_metric(run, "unused_food"), ==, 27);
  }
}

static void test_methods_end_differently(void) {
  g_autoptr(TrScenario) scenario = scene_load("../../data/scenarios/reserve-methods.ini");
  g_autoptr(TrRun) realistic = scene_start(scenario, 1);
  scene_set(scenario, "sharing.method=naive");
  g_autoptr(TrRun) naive = scene_start(scenario, 1);
  scene_advance(realistic, 500);
  scene_advance(naive, 500);
  g_assert_cmpfloat(scene_metric(realistic, "size_goat"), >=, 55);
  g_assert_cmpfloat(scene_metric(naive, "size_goat"), ==, 0);
}

enum { SIDE = 12, MOST = 8, N_FOODS = 3 };

/* A random reserve, tile by tile, and what was eaten in it. */
typedef struct {
  int terrain[SIDE][SIDE];
  guint n_populations, n_sources;
  struct {
    double weight, need, eaten;
    guint diet;
    gboolean reaches[SIDE][SIDE];
  } populations[MOST];
  struct {
    guint x, y, food;
    double output, eaten, shares[MOST];
  } sources[MOST];
} Plain;

static void flood(const Plain *plain, guint terrains, gboolean reaches[SIDE][SIDE], guint x,
                  guint y) {
  if (x >= SIDE || y >= SIDE || reaches[y][x] || !(terrains >> plain->terrain[y][x] & 1))
    return;
  reaches[y][x] = TRUE;
  for (int way = -1; way <= 1; way += 2) {
    flood(plain, terrains, reaches, x + way, y);
    flood(plain, terrains, reaches, x, y + way);
  }
}

static void add_terrain(GRand *rand, TrScenario *scenario, Plain *plain, int number) {
  int kind = g_rand_int_range(rand, 0, RESERVE_N_TERRAINS);
  int x = g_rand_int_range(rand, 0, SIDE);
  int y = g_rand_int_range(rand, 0, SIDE);
  int width = g_rand_boolean(rand) ? 1 : g_rand_int_range(rand, 1, SIDE - x + 1);
  int height = g_rand_boolean(rand) ? SIDE - y : g_rand_int_range(rand, 1, SIDE - y + 1);
  scene_change(scenario, "place=terrain.%d kind=%s x=%d y=%d width=%d height=%d", number,
               reserve_terrains[kind].name, x, y, width, height);
  for (int i = 0; i < width * height; i++)
    plain->terrain[y + i / width][x + i % width] = kind;
}

static void add_population(GRand *rand, TrScenario *scenario, Plain *plain, guint place,
                           gboolean is_insatiable) {
  guint x = g_rand_int_range(rand, 0, SIDE);
  guint y = g_rand_int_range(rand, 0, SIDE);
  guint32 bits = g_rand_int(rand);
  guint terrains = (bits & bits >> 8 & 31) | 1U << plain->terrain[y][x];
  guint diet = plain->populations[place].diet = g_rand_int_range(rand, 0, 1 << N_FOODS);
  int size = g_rand_int_range(rand, 0, 20);
  double dominance = g_rand_int_range(rand, is_insatiable, 6) * 0.7;
  double need = is_insatiable ? 1e15 : g_rand_int_range(rand, 0, 40) * 0.3;
  g_autoptr(GString) kinds = g_string_new(NULL);
  for (guint kind = 0; kind < RESERVE_N_TERRAINS; kind++)
    if (terrains >> kind & 1)
      g_string_append_printf(kinds, "%s, ", reserve_terrains[kind].name);
  scene_change(scenario, "place=species.%u dominance=%.17g need=%.17g terrain=%s diet=%s,%s,%s",
               place, dominance, need, kinds->str, diet & 1 ? "f0" : "", diet & 2 ? "f1" : "",
               diet & 4 ? "f2" : "");
  scene_change(scenario, "place=population.%u species=%u size=%d x=%u y=%u", place, place, size, x,
               y);
  plain->populations[place].weight = dominance * size;
  plain->populations[place].need = need * size;
  flood(plain, terrains, plain->populations[place].reaches, x, y);
}

static void note_flow(const TrCell *cells, gpointer data) {
  Plain *plain = data;
  guint source = *cells[0].text - '0';
  guint population = *cells[2].text - '0';
  plain->sources[source].shares[population] += cells[3].number;
  plain->sources[source].eaten += cells[3].number;
  plain->populations[population].eaten += cells[3].number;
}

static TrRun *feed_random_reserve(guint seed, Plain *plain, gboolean is_insatiable) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  g_autoptr(TrScenario) scenario = scene_new("reserve");
  scene_set(scenario, "world.width=%d world.height=%d sharing.method=%s", SIDE, SIDE,
            g_rand_boolean(rand) ? "naive" : "realistic");
  for (int i = g_rand_int_range(rand, 0, 25); i > 0; i--)
    add_terrain(rand, scenario, plain, i);
  plain->n_populations = g_rand_int_range(rand, 0, MOST + 1);
  plain->n_sources = g_rand_int_range(rand, 0, MOST + 1);
  for (guint i = 0; i < plain->n_populations; i++)
    add_population(rand, scenario, plain, i, is_insatiable);
  for (guint i = 0; i < plain->n_sources; i++) {
    plain->sources[i].x = g_rand_int_range(rand, 0, SIDE);
    plain->sources[i].y = g_rand_int_range(rand, 0, SIDE);
    plain->sources[i].food = g_rand_int_range(rand, 0, N_FOODS);
    plain->sources[i].output = g_rand_int_range(rand, 0, 150);
    scene_change(scenario, "place=source.%u food=f%u output=%.0f x=%u y=%u", i,
                 plain->sources[i].food, plain->sources[i].output, plain->sources[i].x,
                 plain->sources[i].y);
  }
  TrRun *run = scene_start(scenario, 1);
  tr_run_step(run);
  tr_run_report(run, TR_REPORT_EVENTS, note_flow, plain);
  return run;
}

static gboolean may_eat(const Plain *plain, guint population, guint source) {
  return (plain->populations[population].diet >> plain->sources[source].food & 1) &&
         plain->populations[population].reaches[plain->sources[source].y][plain->sources[source].x];
}

static void test_properties(void) {
  guint n_flows = 0;
  for (guint seed = 0; seed < 1500; seed++) {
    Plain plain = {0};
    g_autoptr(TrRun) run = feed_random_reserve(seed, &plain, FALSE);
    double eaten = 0;
    double left = 0;
    for (guint i = 0; i < plain.n_sources; i++) {
      double rest = plain.sources[i].output - plain.sources[i].eaten;
      g_assert_cmpfloat(rest, >, -1e-9);
      eaten += plain.sources[i].eaten;
      left += rest;
      for (guint j = 0; j < plain.n_populations; j++) {
        double hunger = plain.populations[j].need - plain.populations[j].eaten;
        g_assert_cmpfloat(hunger, >, -1e-9);
        g_assert_true(may_eat(&plain, j, i) ? MIN(rest, hunger) < 1e-9
                                            : plain.sources[i].shares[j] == 0);
        n_flows += plain.sources[i].shares[j] > 0;
      }
    }
    g_assert_cmpfloat_with_epsilon(scene_metric(run, "food_gain"), eaten, 1e-9);
    g_assert_cmpfloat_with_epsilon(scene_metric(run, "unused_food"), left, 1e-9);
  }
  g_assert_cmpuint(n_flows, >, 3000);
}

static void test_shares_are_the_formulas(void) {
  for (guint seed = 0; seed < 500; seed++) {
    Plain plain = {0};
    tr_run_free(feed_random_reserve(seed, &plain, TRUE));
    for (guint i = 0; i < plain.n_sources; i++) {
      double total = 0;
      for (guint j = 0; j < plain.n_populations; j++)
        total += may_eat(&plain, j, i) ? plain.populations[j].weight : 0;
      for (guint j = 0; j < plain.n_populations && total > 0; j++)
        g_assert_cmpfloat(plain.sources[i].shares[j], ==,
                          may_eat(&plain, j, i)
                              ? plain.sources[i].output * plain.populations[j].weight / total
                              : 0);
    }
  }
}

static void assert_marked(TrRun *run, const char *change, const char *expected) {
  g_assert_true(tr_run_change(run, (const char *[]){change, NULL}, NULL));
  g_autoptr(TrFrame) frame = tr_frame_new(&(TrCamera){{.width = 800, .height = 600}, TRUE});
  tr_run_draw(run, frame);
  g_autoptr(GString) marks = g_string_new(NULL);
  for (TrLabelType type = TR_LABEL_GAIN; type <= TR_LABEL_LOSS; type++)
    for (guint i = 0; i < frame->labels[type]->len; i++) {
      const TrLabel *label = &g_array_index(frame->labels[type], TrLabel, i);
      g_string_append_printf(marks, "%s %s;", label->at.x > 5 ? "a" : "b", label->text);
    }
  g_assert_cmpstr(marks->str, ==, expected);
}

static void test_edits_mark_gains_and_losses(void) {
  g_autoptr(TrScenario) scenario = two_banks();
  g_autoptr(TrRun) run = scene_start(scenario, 1);
  tr_run_step(run);
  assert_marked(run, "set=sharing.method=naive", "b ▼ −30 food;");
  assert_marked(run, "set=species.goat.dominance=6", "b ▲ +16 food;");
  assert_marked(run, "set=source.meadow.x=18", "b ▼ −56 food;");
  assert_marked(run, "place=terrain.wall kind=fence x=15 y=0 height=10", "a ▼ −30 food;");
  assert_marked(run, "remove=terrain.wall", "a ▲ +30 food;");
}

#define GOATS "[scenario]\nmodel=reserve\n[species.goat]\n"

static void test_refusals_name_the_row(void) {
  static const char *const cases[][2] = {
      {GOATS "[population.a]\nspecies=gaot\nx=1\ny=1", "a.ini:5: population.a.species:*gaot*goat*"},
      {GOATS "[population.a]\nx=1\ny=1", "a.ini:4: population.a.species:*missing*"},
      {GOATS "[population.a]\nspecies=goat\nx=0\ny=0\n[terrain.t]\nkind=water\nx=0\ny=0",
       "a.ini:4: population.a:*water*goat*"},
      {GOATS "[population.a]\nspecies=goat\nx=96\ny=1", "a.ini:6: population.a.x:*0 to 95"},
      {GOATS "[source.s]\nx=1\ny=64", "a.ini:6: source.s.y:*0 to 63"},
      {GOATS "[terrain.t]\nx=90\ny=1\nwidth=7", "a.ini:7: terrain.t.width:*1 to 6"},
      {GOATS "terrain=grass, watr", "a.ini:4: species.goat.terrain:*water*"},
      {GOATS "diet=a; b", "a.ini:4: species.goat.diet:*"},
      {GOATS "colour=red\n[species.elk]\ncolour=red",
       "a.ini:6: species.elk.colour:*species.goat.colour*"},
      {GOATS "[change.1]\nstep=1\nplace=species.elk", "a.ini:6: change.1.place:*during a run*"},
      {GOATS "[change.1]\nstep=1\nplace=source.s x=1", "a.ini:6: change.1.place: y is missing*"},
      {GOATS "[change.1]\nstep=1\nplace=source.s x=1 y=1 x=2",
       "a.ini:6: change.1.place: x:*twice*"},
      {GOATS "[change.1]\nstep=1\nplace=source.s x=1 y=99",
       "a.ini:6: change.1.place: source.s.y:*off the map*"},
      {GOATS "[change.1]\nstep=1\nremove=source.s",
       "a.ini:6: change.1.remove: there is no source.s"},
      {GOATS "[change.1]\nstep=1\npaint=path=1 1", "a.ini:6: change.1.paint:*reserve*"},
      {GOATS "[change.1]\nstep=1", "a.ini:4: change.1.set:*missing*"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    scene_assert_refused(cases[i][0], "a.ini", cases[i][1]);
}

static void test_many_species_differ_in_shape(void) {
  g_autoptr(TrScenario) scenario = scene_new("reserve");
  for (int i = 0; i < 16; i++)
    scene_change(scenario, "place=species.s%d %s", i, i % 5 == 4 ? "colour=red" : "");
  g_autoptr(TrRun) run = scene_start(scenario, 1);
  g_autoptr(TrFrame) frame = tr_frame_new(&(TrCamera){{.width = 800, .height = 600}, TRUE});
  tr_run_draw(run, frame);
  const TrLegendEntry *looks = (const TrLegendEntry *)frame->legend->data;
  for (int i = 0; i < 16; i++)
    for (int j = 0; j < i; j++)
      g_assert_true(looks[i].colour != looks[j].colour || looks[i].figure != looks[j].figure);
}

static void test_populations_follow_a_renamed_species(void) {
  g_autoptr(TrScenario) scenario = two_banks();
  scene_change(scenario, "rename=species.goat=ibex");
  assert_first_step(scenario, TR_REPORT_ANIMALS, "a otter 9 2 3 30 10;b ibex 2 7 10 70 7;");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reserve/worked-example", test_worked_example);
  g_test_add_func("/reserve/types", test_types_go_as_first_named);
  g_test_add_func("/reserve/ties", test_ties_keep_their_order);
  g_test_add_func("/reserve/no-dominance", test_no_dominance_takes_the_rest);
  g_test_add_func("/reserve/growth", test_growth_and_decline);
  g_test_add_func("/reserve/methods", test_methods_end_differently);
  g_test_add_func("/reserve/properties", test_properties);
  g_test_add_func("/reserve/formula", test_shares_are_the_formulas);
  g_test_add_func("/reserve/gains", test_edits_mark_gains_and_losses);
  g_test_add_func("/reserve/refusals", test_refusals_name_the_row);
  g_test_add_func("/reserve/shapes", test_many_species_differ_in_shape);
  g_test_add_func("/reserve/rename", test_populations_follow_a_renamed_species);
  return g_test_run();
}
