/* The rules of foraging, and the fast code against a plain reading of them. */
#include "io/tr-output.h"
#include "io/tr-scenario-file.h"
#include "models/forage/forage-list.h"
#include "models/tr-models.h"
#include "support/scene.h"

#include <math.h>

static char *trace(const char *list) {
  g_autofree char *path = scene_scratch_path("trace.txt");
  g_autoptr(TrOutput) output = tr_output_open(path, NULL);
  g_autoptr(GError) error = NULL;
  forage_trace(list, "a.txt", output, &error);
  g_assert_no_error(error);
  g_assert_true(tr_output_commit(output, NULL));
  return scene_take_file(path);
}

static TrRun *start(const char *list, const char *settings) {
  g_autoptr(GError) error = NULL;
  g_autoptr(TrScenario) scenario = tr_scenario_parse(tr_models, NULL, list, "a.txt", &error);
  g_assert_no_error(error);
  scene_set(scenario, "%s", settings);
  return scene_start(scenario, 1);
}

static void test_rules(void) {
  static const struct {
    const char *rule, *list, *settings;
    guint steps;
    const char *living; /* id, kind, x, y and health of each */
  } cases[] = {
      {"the stronger kills", "2 1,0,0,5 2,1.9,0,9", "", 1, "2 creature 1.9 0 8;"},
      {"not at the radius", "2 1,0,0,5 2,2,0,9", "", 1, "1 creature 0 0 4;2 creature 2 0 8;"},
      {"the lower ID wins a tie", "2 8,0,0,5 7,1,0,5", "", 1, "7 creature 1 0 4;"},
      {"a weaker one kills first", "3 1,0,0,5 2,1.5,0,9 3,-1.5,0,3", "", 1, "2 creature 1.5 0 8;"},
      {"the dead do not kill", "3 1,1.5,0,9 2,0,0,5 3,-1.5,0,3", "", 1,
       "1 creature 1.5 0 8;3 creature -1.5 0 2;"},
      {"no health is dead", "2 1,0,0,0 2,9,0,-3", "", 0, ""},
      {"the best food draws", "1 1,0,0,5 1,9,0,3,0 2,0,9,4,0", "", 1, "1 creature 0 1 4;"},
      {"the lower ID is better", "1 1,0,0,5 6,9,0,3,0 5,0,-9,3,0", "", 1, "1 creature 0 -1 4;"},
      {"food waits for its time", "1 1,0,0,5 1,9,0,3,2", "", 3, "1 creature 1 0 2;"},
      {"only the best is eaten", "1 1,0,0,5 1,0,0,3,0 2,0,9,4,0", "", 1, "1 creature 0 1 4;"},
      {"not at the radius either", "1 1,0,0,5 1,1,0,3,0", "", 1, "1 creature 1 0 4;"},
      {"once a tick, and it stays", "1 1,0,0,5 1,0,0,3,0 2,0,0,2,0", "", 1, "1 creature 0 0 7;"},
      {"the next best at once", "2 1,0,0,5 2,9,0,5 1,0,0,3,0 2,9,0,2,0", "", 1,
       "1 creature 0 0 7;2 creature 9 0 6;"},
      {"a meal slows at once", "1 1,0,0,5 1,0,0,35,0 2,9,0,2,0", "", 1, "1 creature 0.25 0 39;"},
      {"it overshoots", "1 1,0,0,5 1,0,0,3,0 2,0.5,0,2,0", "", 1, "1 creature 1 0 7;"},
      {"it starves", "1 1,0,0,2", "", 2, ""},
      {"food may be very far", "1 1,0,0,5 1,-1e300,0,3,0", "", 1, "1 creature -1 0 4;"},
      {"health is wide", "1 1,0,0,2147483647 1,0,0,100000000000,0", "", 1,
       "1 creature 0 0 102147483646;"},
      {"a wider fight", "2 1,0,0,5 2,4,0,9", "rules.fight-radius=4.5", 1, "2 creature 4 0 8;"},
      {"no fight", "2 1,0,0,5 2,0,0,5", "rules.fight-radius=0", 1,
       "1 creature 0 0 4;2 creature 0 0 4;"},
      {"a wider mouth", "1 1,0,0,5 1,3,0,3,0", "rules.eat-radius=4", 1, "1 creature 0 0 7;"},
      {"another threshold", "1 1,0,0,8 1,9,0,3,0", "rules.health-threshold=4", 1,
       "1 creature 0.5 0 7;"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(TrRun) run = start(cases[i].list, cases[i].settings);
    scene_advance(run, cases[i].steps);
    g_autofree char *living = scene_report(run, TR_REPORT_ANIMALS);
    if (!g_str_equal(living, cases[i].living) || tr_run_has_ended(run) != (*living == '\0'))
      g_test_fail_printf("%s: “%s” is not “%s”", cases[i].rule, living, cases[i].living);
  }
}

static void test_statistics_and_events(void) {
  g_autoptr(TrRun) run =
      start("4 1,0,0,5 2,1,0,3 3,50,0,1 4,90,0,21 7,0,0,4,0 8,0,0,1,0 9,0,0,1,5", "");
  scene_advance(run, 1);
  g_autofree char *events = scene_report(run, TR_REPORT_EVENTS);
  g_assert_cmpstr(events, ==,
                  "appear  7 0 0 4;appear  8 0 0 1;kill 1 2 1 0 ;eat 1 7 0 0 4;starve 3  49 0 ;");
  const double first[] = {2, 1, 14, 1, 4, 4};
  g_assert_cmpmem(tr_run_values(run), sizeof first, first, sizeof first);
  scene_advance(run, 1);
  const double second[] = {2, 0, 13.5, 0, 1, 2.5};
  g_assert_cmpmem(tr_run_values(run), sizeof second, second, sizeof second);
}

static void test_scatter_and_supply(void) {
  g_autoptr(TrRun) run = start(
      "1 70,0,0,900", "creatures.count=500 creatures.lowest-health=3 creatures.highest-health=4 "
                      "rules.fight-radius=0 rules.eat-radius=0 supply.rate=0.1 supply.limit=5");
  g_assert_cmpfloat(scene_metric(run, "creatures"), ==, 501);
  g_assert_cmpfloat_with_epsilon(scene_metric(run, "mean_health"), (900 + 500 * 3.5) / 501, 0.1);
  for (guint step = 1; step <= 80; step++) {
    tr_run_step(run);
    g_assert_cmpuint((guint)scene_metric(run, "foods"), ==, MIN(step / 10, 5));
  }
}

typedef struct {
  gint64 id, worth, time; /* health or quality */
  double x, y;
  gboolean is_gone;
} Thing;

static double distance(const Thing *a, const Thing *b) {
  return sqrt((a->x - b->x) * (a->x - b->x) + (a->y - b->y) * (a->y - b->y));
}

static Thing *best_food(Thing *foods, guint count, gint64 clock) {
  Thing *best = NULL;
  for (Thing *food = foods; food < foods + count; food++)
    if (!food->is_gone && food->time <= clock && (best == NULL || food->worth > best->worth))
      best = food;
  return best;
}

static void plain_fights(Thing *all, guint count) {
  for (Thing *own = all; own < all + count; own++)
    for (Thing *other = all; other < all + count && !own->is_gone; other++)
      other->is_gone |= other != own && distance(own, other) < 2 && other->worth <= own->worth;
}

/* Both arrays are in the order of their IDs. */
static void plain_tick(Thing *all, guint count, Thing *foods, guint n_foods, gint64 clock) {
  plain_fights(all, count);
  for (Thing *own = all; own < all + count; own++) {
    Thing *best = best_food(foods, n_foods, clock);
    if (!own->is_gone && best != NULL && distance(own, best) < 1) {
      own->worth += best->worth;
      best->is_gone = TRUE;
    }
  }
  const Thing *best = best_food(foods, n_foods, clock);
  for (Thing *own = all; own < all + count; own++) {
    double length = best != NULL && !own->is_gone ? distance(own, best) : 0;
    double speed = own->worth <= 10 ? 1 : 10.0 / (double)own->worth;
    if (best != NULL && length > 0) {
      own->x += (best->x - own->x) / length * speed;
      own->y += (best->y - own->y) / length * speed;
    }
    own->is_gone |= --own->worth <= 0;
  }
}

static char *plain_trace(Thing *all, guint count, Thing *foods, guint n_foods) {
  GString *text = g_string_new(NULL);
  for (gint64 clock = 0;; clock++) {
    gboolean has_living = FALSE;
    for (guint i = 0; i < count; i++)
      has_living |= !all[i].is_gone;
    if (!has_living)
      return g_string_free(text, FALSE);
    for (guint i = 0; i < count; i++)
      g_string_append_printf(text, "Creature %" G_GINT64_FORMAT ": %.2f, %.2f\n", all[i].id,
                             all[i].x, all[i].y);
    plain_tick(all, count, foods, n_foods, clock);
  }
}

typedef struct {
  double side, grain, offset;
  int most_worth;
} Style;

static double random_coordinate(GRand *rand, const Style *style) {
  double at = g_rand_double_range(rand, -style->side, style->side);
  return (style->grain > 0 ? round(at / style->grain) * style->grain : at) +
         (g_rand_int_range(rand, 0, 4) > 0 ? style->offset : 0);
}

/* Writes them in a random order. */
static Thing *random_things(GRand *rand, const Style *style, guint count, gboolean are_foods,
                            GString *list) {
  Thing *things = g_new0(Thing, count + 1);
  gssize start = (gssize)list->len;
  for (gint64 i = 0, id = -3; i < count; i++) {
    Thing *thing = &things[i];
    id += g_rand_int_range(rand, 1, 5000);
    *thing = (Thing){id - 2000, g_rand_int_range(rand, -1, style->most_worth),
                     g_rand_int_range(rand, -1, 15)};
    thing->x = random_coordinate(rand, style);
    thing->y = random_coordinate(rand, style);
    thing->is_gone = !are_foods && thing->worth <= 0;
    g_autofree char *time = are_foods ? g_strdup_printf(",%d", (int)thing->time) : g_strdup("");
    g_autofree char *line = g_strdup_printf("%d,%.17g,%.17g,%d%s\n", (int)thing->id, thing->x,
                                            thing->y, (int)thing->worth, time);
    g_string_insert(list, g_rand_boolean(rand) ? start : -1, line);
  }
  return things;
}

static void test_agrees_with_all_pairs(void) {
  static const double sides[] = {0, 1, 3, 8, 25, 80};
  static const double grains[] = {0, 1, 1, 2, 0.125, 0.005};
  static const double offsets[] = {0, 0, 0, -1000, 1e6, -1e12, 0x1p53, 1e19, -1e100};
  for (guint seed = 0; seed < (g_test_slow() ? 20000 : 600); seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Style style = {
        sides[seed % G_N_ELEMENTS(sides)], grains[g_rand_int_range(rand, 0, G_N_ELEMENTS(grains))],
        offsets[g_rand_int_range(rand, 0, G_N_ELEMENTS(offsets))], g_rand_boolean(rand) ? 5 : 30};
    guint count = g_rand_int_range(rand, 0, seed % 5 == 0 ? 300 : 30);
    guint n_foods = g_rand_int_range(rand, 0, 12);
    g_autoptr(GString) list = g_string_new(NULL);
    g_string_printf(list, "%u\n", count);
    g_autofree Thing *creatures = random_things(rand, &style, count, FALSE, list);
    g_autofree Thing *foods = random_things(rand, &style, n_foods, TRUE, list);
    g_autofree char *fast = trace(list->str);
    g_autofree char *plain = plain_trace(creatures, count, foods, n_foods);
    if (!g_str_equal(fast, plain))
      g_error("seed %u gives another trace, for the list\n%s", seed, list->str);
  }
}

/* So many are sorted by position first, which the small lists never are. */
static void test_a_crowd_agrees_with_its_parts(void) {
  enum { COPIES = 400, COUNT = 50 };
  g_autoptr(GString) part = g_string_new(NULL);
  g_autoptr(GString) whole = g_string_new(NULL);
  g_string_printf(part, "%d\n", COUNT);
  g_string_printf(whole, "%d\n", COUNT * COPIES);
  for (int i = 0; i < COUNT * COPIES; i++) {
    int own = i / COPIES;
    int copy = i % COPIES;
    g_string_append_printf(whole, "%d,%d,%d,%d\n", i, own * 7 % 11 + copy % 20 * 31,
                           own * 5 % 9 + copy / 20 * 17, 2 + own % 4);
    if (copy == 0)
      g_string_append_printf(part, "%d,%d,%d,%d\n", i, own * 7 % 11, own * 5 % 9, 2 + own % 4);
  }
  g_autoptr(TrRun) one = start(part->str, "");
  g_autoptr(TrRun) all = start(whole->str, "");
  tr_run_step(one);
  tr_run_step(all);
  g_assert_cmpfloat(scene_metric(one, "kills"), >, 10);
  g_assert_cmpfloat(scene_metric(all, "kills"), ==, COPIES * scene_metric(one, "kills"));
}

static void assert_like_printf(double number) {
  char text[FORAGE_LONGEST_NUMBER + 8];
  *forage_trace_number(text, number) = '\0';
  g_autofree char *expected = g_strdup_printf("%.2f", number);
  g_assert_cmpstr(text, ==, expected);
}

static void test_decimals_are_printfs(void) {
  static const double specials[] = {0,        0.125,  0.375,        0.005,  1.005, 0.995,
                                    9999.995, 5e-324, 0x1p52 - 0.5, 0x1p52, 1e300};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (gsize i = 0; i < G_N_ELEMENTS(specials); i++) {
    assert_like_printf(specials[i]);
    assert_like_printf(-specials[i]);
  }
  for (int i = 0; i < 50000; i++) {
    assert_like_printf(ldexp(g_rand_double_range(rand, -1, 1), g_rand_int_range(rand, -20, 60)));
    assert_like_printf(i * 0.005);
  }
}

static void test_lists_as_people_save_them(void) {
  static const char *const lists[] = {
      "2 7,1.5,-2,12 3,10,2.125,9 1,4,4,6,2",
      "2 7, 1.5, -2, 12   3 , 10 , 2.125 , 9\t1, 4, 4, 6, 2\n",
      "\r\n 2\r\n\r\n7, 1.5,\t-2, 12 \r\n3,10,2.125,+9\r\n1,4,4,6,2",
      "2\r7,1.5,-2,12\r3,10,2.125,9\r1,4,4,6,2\r",
      "# mine\n2 // two\n7,1.5,-2,12 ; strong\n; weak:\n3,1e1,2.125,9.0 # 1,2\n1,4,4,6,2\n",
      "2;;;;\n7;1,5;-2;12;\n3;10;2,125;9;\n;;;;\n1;4;4;6;2\n",
      "2\t\t\t\t\n7\t1,5\t-2\t12\t\n3\t10\t2,125\t9\t\n1\t4\t4\t6\t2\n",
      "sep=;\n2\n7;1.5;-2;12\n3;10;2.125;9\nWhat there is to eat;;;;\n1;4;4;6;2",
      "2\n7 1.5 -2 12\n3   10 2.125 9\n1 4 4 6 2\n",
      "\"2\",,,,\n\"7\",\"1,5\",\"-2\",\"12\",\n3,10,\"2,125\",9,\n1,4,4,6,2\n",
      ",,,,,\n,2,,,,\n,7,1.5,\u22122,12,\n,3,10,2.125,9\u00a0,\n,1,4,4,6,2\n",
      ("Homework 3,,,,\n2023 spring\n2\nCreatures:\nID,X,Y,Health\n7,1.5,-2,12\n3,10,2.125,9\n"
       "food\nid,x,y,quality,time\n1,4,4,6,2"),
  };
  g_autofree char *clean = trace("2\n7,1.5,-2,12\n3,10,2.125,9\n1,4,4,6,2\n");
  g_assert_true(
      g_str_has_prefix(clean, "Creature 3: 10.00, 2.12\nCreature 7: 1.50, -2.00\nCreature 3:"));
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    g_autofree char *traced = trace(lists[i]);
    g_assert_true(forage_list_recognises(lists[i]));
    g_assert_cmpstr(traced, ==, clean);
  }
}

static void test_refusals_name_the_line(void) {
  static const char *const cases[][2] = {
      {"3\n1,0,0,5\n2,0,0,5\n1,4,4,6,2", "a.txt:4: the count on line 1 is 3*"},
      {"1\n1,0,0,5\n2,0,0,5\n1,4,4,6,2", "a.txt:3: the count on line 1 is 1*"},
      {"\n3\n1,0,0,5\n", "a.txt:2: the count is 3, but*1"},
      {"1,0,0,5\n", "a.txt:1:*number of creatures*"},
      {"2.5\n", "a.txt:1:*whole*"},
      {"99999999999\n", "a.txt:1:*10000000*"},
      {"3\n4,0,0,5\n1,0,0,5\n04,9,0,5", "a.txt:4: creature.4:*line 2"},
      {"0\n1,0,0,5,0\n1,0,0,5,0", "a.txt:3: food.1:*line 2"},
      {"1\n1,0,5", "a.txt:2:*ID,X,Y,HEALTH; it has 3"},
      {"1\n1,,0,5", "a.txt:2: creature.1.x:*missing*"},
      {"1\n1,nan,0,5", "a.txt:2: creature.1.x: “nan” is not a number*"},
      {"1\n1,0,0,5\nnan,nan,nan,nan,nan", "a.txt:3: the ID: “nan”*"},
      {"1\n1,0,0,5\n#N/A,1,1,1,0", "a.txt:3: the ID: “#N/A”*"},
      {"1\n1,#DIV/0!,0,5", "a.txt:2: creature.1.x: “#DIV/0!”*"},
      {"1\n1,about 7,0,5", "a.txt:2: creature.1.x: “about 7”*"},
      {"1\n1,0,inf,5", "a.txt:2: creature.1.y:*"},
      {"1\n1,0,0,5.5", "a.txt:2: creature.1.health:*whole*"},
      {"1\n1,0,0,9223372036854775807", "a.txt:2: creature.1.health:*range*"},
      {"1\n1,1 000,0,5", "a.txt:2:*"},
      {"1\n1;1,500;0;5", "a.txt:2: creature.1.x:*ambiguous*"},
      {"1\n1;1.500;0,5;5", "a.txt:2: creature.1.x:*ambiguous*"},
      {"1\nID,Y,X,HEALTH\n1,0,0,5", "a.txt:2:*"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    scene_assert_refused(cases[i][0], "a.txt", cases[i][1]);
  scene_assert_refused("[scenario]\nmodel=forage\n[creature.01]\nx=1\ny=1", "a.ini",
                       "a.ini:3: creature.01:*ID*");
  scene_assert_refused("[scenario]\nmodel=forage\n[creatures]\nlowest-health=61", "a.ini",
                       "a.ini:4:*above*");
}

static void test_lists_are_written_back(void) {
  const char *list = "2\n7,0.1,-0,12\n-3,1e+300,2.125,9\n1,4,4,-6,2\n";
  g_autoptr(TrScenario) scenario = forage_list_parse(list, "a.txt", NULL);
  g_autofree char *text = tr_scenario_format(scenario);
  g_autoptr(TrScenario) again = tr_scenario_parse(tr_models, NULL, text, "a.ini", NULL);
  g_autofree char *written = forage_list_format(again, NULL);
  g_assert_cmpstr(written, ==, list);
  scene_set(scenario, "rules.eat-radius=2");
  g_assert_null(forage_list_format(scenario, NULL));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/forage/rules", test_rules);
  g_test_add_func("/forage/statistics-and-events", test_statistics_and_events);
  g_test_add_func("/forage/scatter-and-supply", test_scatter_and_supply);
  g_test_add_func("/forage/all-pairs", test_agrees_with_all_pairs);
  g_test_add_func("/forage/crowd", test_a_crowd_agrees_with_its_parts);
  g_test_add_func("/trace/decimals", test_decimals_are_printfs);
  g_test_add_func("/list/as-people-save-them", test_lists_as_people_save_them);
  g_test_add_func("/list/refusals", test_refusals_name_the_line);
  g_test_add_func("/list/written-back", test_lists_are_written_back);
  return g_test_run();
}
