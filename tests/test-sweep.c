/* Lists, ranges, designs, estimates, the logbook, and what the window makes of a sweep. */
#include "io/tr-logbook.h"
#include "io/tr-scenario-file.h"
#include "lab/tr-command.h"
#include "lab/tr-ensemble.h"
#include "models/tr-models.h"
#include "support/scene.h"

#include <glib/gstdio.h>
#include <math.h>

/* The keys and the values with spaces between them, or the message. */
static char *spell(TrFactor *taken, GError *fault) {
  g_autoptr(TrFactor) factor = taken;
  g_autoptr(GError) error = fault;
  GString *text = g_string_new(error != NULL ? error->message : "");
  for (guint i = 0; factor != NULL && i < factor->keys->len; i++)
    g_string_append_printf(text, "%s ", g_array_index(factor->keys, TrVaried, i).name);
  for (guint i = 0; factor != NULL && i < factor->values->len; i++)
    g_string_append_printf(text, "%s ", (const char *)factor->values->pdata[i]);
  return g_strchomp(g_string_free(text, FALSE));
}

static void assert_matches(const char *pattern, char *taken) {
  g_autofree char *text = taken;
  if (!g_pattern_match_simple(pattern, text))
    g_assert_cmpstr(text, ==, pattern);
}

static void test_lists_and_ranges(void) {
  static const char *const cases[][2] = {
      {"supply.rate=0.2:0.3:0.025", "supply.rate 0.2 0.225 0.25 0.275 0.3"},
      {"Supply.Rate = 0.1:0.7:0.2", "supply.rate 0.1 0.3 0.5 0.7"},
      {"supply.rate=0:1:0.3", "supply.rate 0 0.3 0.6 0.9"},
      {"supply.rate=1e-3:3E-3:.001", "supply.rate 0.001 0.002 0.003"},
      {"supply.limit=1e2:3e2:1e2, 7", "supply.limit 100 200 300 7"},
      {"supply.rate=0.50,+2,4:4:1", "supply.rate 0.50 2 4"},
      {"creature.1.x=-0.5:0.5:0.5", "creature.1.x -0.5 0 0.5"},
      {"supply.color=Gray", "supply.colour grey"},
      {"supply.rate=1:2:0", "*above zero"},
      {"supply.rate=2:1:-1", "*above zero"},
      {"supply.rate=2:1:1", "*backward*"},
      {"supply.rate=1:2", "*FROM:TO:STEP"},
      {"supply.rate=1:x:1", "*“x” is not a number"},
      {"supply.rate=0:1e30:1", "*at most 18 digits"},
      {"supply.rate=0:1:1e-30", "*at most 18 digits"},
      {"supply.rate=1,,2", "supply.rate: the value is missing*"},
      {"supply.rate=", "*values are missing*"},
      {"supply.rate=-1:1:1", "supply.rate: -1 is out of range*"},
      {"supply.rat=1", "supply.rat: *rate*"},
  };
  g_autoptr(TrScenario) scenario = scene_new("forage");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    GError *error = NULL;
    TrFactor *factor = tr_factor_parse(scenario, cases[i][0], &error);
    assert_matches(cases[i][1], spell(factor, error));
  }
}

static char *read_design(const char *text) {
  g_autoptr(TrScenario) scenario = scene_load(NULL);
  g_autofree char *path = scene_scratch_path("d.csv");
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  GError *error = NULL;
  TrFactor *factor = tr_factor_read(scenario, path, &error);
  scene_remove_scratch(path);
  return spell(factor, error);
}

static void test_designs_as_people_save_them(void) {
  static const char *const texts[] = {
      "small-prey.speed,predators.tactic\n1.5,chase\n2,ambush\n",
      "\"\",\"small.prey.speed\",\"predators.tactic\"\n\"1\",1.5,\"chase\"\n\"2\",2,\"ambush\"\n",
      "\"small.prey.speed\" \"predators.tactic\"\n\"1\" 1.5 \"chase\"\n\"2\" 2 \"ambush\"\n",
      ";small-prey.speed;predators.tactic\n0;1,5;chase\n1;2,0;ambush\n",
      "Small_Prey.Speed;PREDATORS.TACTIC;;\r\n1,50;Chase;;\r\n;;;\r\n2;ambush;;",
      "Mine,2\n# a; b\n\nsmall-prey.speed, predators.tactic\n\"1,5\", chase # x\n2e0, ambush ; y",
      "sep=;\nsmall-prey.speed;predators.tactic\n; the first\n1.5;chase\n2;ambush\n",
      "\tsmall-prey.speed\tpredators.tactic\n\t1,5\tchase\n\t2\tambush\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    assert_matches("small-prey.speed predators.tactic 1.5 chase 2 ambush", read_design(texts[i]));
}

static void test_designs_that_are_refused(void) {
  static const char *const cases[][2] = {
      {"predators.count,predators.sped\n1,2\n", "*d.csv:1: “predators.sped”: *speed*"},
      {"# x\npredators.cont\n1\n", "*d.csv:2: “predators.cont”: *count*"},
      {"X1,X2\n1,2\n", "*no row names keys*"},
      {"predators.count\n", "*no rows"},
      {"predators.count\n1\n2.5\n", "*d.csv:3: predators.count: *not a whole number*"},
      {"predators.speed\n1,5\n", "*d.csv:2: *decimal comma*"},
      {"predators.count,predators.speed\n,2\n", "*d.csv:2: predators.count: *missing*"},
      {"predators.count,predators.speed\n1\n", "*d.csv:2: predators.speed: *missing*"},
      {"predators.count,predators.speed\n1,NA\n", "*d.csv:2: predators.speed: *not a number*"},
      {"predators.count;predators.speed\n7;2;3\n", "*d.csv:2: *no key above it"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_matches(cases[i][1], read_design(cases[i][0]));
}

/* By Simpson's rule. */
static double student_within(double bound, double freedom) {
  enum { SLICES = 4000 };
  double sum = 0;
  for (int i = 0; i <= SLICES; i++) {
    double t = bound * i / SLICES;
    sum += (i % SLICES == 0 ? 1 : 2 + 2 * (i % 2)) * pow(1 + t * t / freedom, -(freedom + 1) / 2);
  }
  return 2 * sum * bound / SLICES / 3 * exp(lgamma((freedom + 1) / 2) - lgamma(freedom / 2)) /
         sqrt(freedom * G_PI);
}

static void test_intervals(void) {
  TrMoments moments = {0};
  g_assert_true(isnan(tr_estimate_mean(&moments).value));
  tr_moments_add(&moments, 5);
  g_assert_true(tr_estimate_mean(&moments).value == 5 && isnan(tr_estimate_mean(&moments).low));
  while (moments.count < 200) {
    tr_moments_add(&moments, moments.count % 7);
    TrEstimate mean = tr_estimate_mean(&moments);
    double bound =
        (mean.high - mean.value) / tr_moments_digest(&moments).deviation * sqrt(moments.count);
    g_assert_cmpfloat_with_epsilon(student_within(bound, moments.count - 1), 0.95, 1e-7);
  }
  /* Wilson's bounds are the chances from which the count lies 1.96 deviations off. */
  for (guint events = 1; events < 30; events++) {
    TrEstimate share = tr_estimate_share(events, 30);
    g_assert_cmpfloat_with_epsilon(
        (share.value - share.low) / sqrt(share.low * (1 - share.low) / 30), 1.95996, 1e-5);
    g_assert_cmpfloat_with_epsilon(
        (share.high - share.value) / sqrt(share.high * (1 - share.high) / 30), 1.95996, 1e-5);
  }
  g_assert_true(tr_estimate_share(0, 30).low == 0 && tr_estimate_share(30, 30).high == 1);
}

static guint count_entries(const char *path, const char *bytes, gsize size, const char *identity) {
  g_unlink(path);
  g_assert_true(g_file_set_contents_full(path, bytes, (gssize)size, 0, 0600, NULL));
  g_autoptr(TrLogbook) logbook = tr_logbook_open(path, identity, NULL);
  return tr_logbook_entries(logbook)->len;
}

static void test_logbook_keeps_whole_entries(void) {
  g_autofree char *path = scene_scratch_path("log");
  g_autoptr(GString) text = g_string_new("a row\n");
  TrLogbook *logbook = tr_logbook_open(path, "mine", NULL);
  for (guint i = 3; i-- > 0;)
    g_assert_true(tr_logbook_add(logbook, i, i + 1, (const GString *[]){text, text}, NULL));
  g_assert_cmpuint(g_array_index(tr_logbook_entries(logbook), TrLogEntry, 0).first, ==, 0);
  tr_logbook_free(logbook);
  g_autofree char *bytes = NULL;
  gsize size = 0;
  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  for (gsize at = 0; at < size; at++) {
    g_assert_cmpuint(count_entries(path, bytes, at, "mine"), ==, at / (size / 3));
    bytes[at] ^= 0x40;
    g_assert_cmpuint(count_entries(path, bytes, size, "mine"), ==, at / (size / 3));
    bytes[at] ^= 0x40;
  }
  g_assert_cmpuint(count_entries(path, bytes, size, "another's"), ==, 0);
  g_assert_cmpuint(count_entries(path, bytes, size, "mine"), ==, 3);
  scene_remove_scratch(path);
}

static TrEnsemble *play(const TrScenario *base, guint replicates, const char *const *lists) {
  g_autoptr(TrSweep) sweep = tr_sweep_new(base, replicates, 0);
  for (const char *const *list = lists; *list != NULL; list++)
    g_assert_true(tr_sweep_add(sweep, tr_factor_parse(base, *list, NULL), NULL));
  TrEnsemble *ensemble = tr_ensemble_new(sweep, *lists == NULL, &(TrProgress){0}, NULL);
  static const atomic_int never;
  g_assert_true(tr_ensemble_work(ensemble, 3, &never, NULL));
  return ensemble;
}

static int compare_numbers(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Runs end at different steps here, and those that have ended still count. */
static void test_band(void) {
  enum { RUNS = 11, STEPS = 1003 };
  g_autoptr(TrScenario) base = scene_new("forage");
  scene_set(base, "creatures.count=30 supply.rate=0.05 scenario.steps=%d", STEPS);
  g_autoptr(TrEnsemble) ensemble = play(base, RUNS, (const char *[]){NULL});
  g_autoptr(TrBand) band = tr_ensemble_band(ensemble);
  g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func((GDestroyNotify)tr_run_free);
  for (guint i = 0; i < RUNS; i++)
    g_ptr_array_add(runs, scene_start(base, 1 + i));
  guint n_samples = tr_band_n_samples(band->stride, STEPS);
  g_assert_cmpuint(tr_band_step(band, n_samples - 1), ==, STEPS);
  for (guint sample = 0; sample < n_samples; sample++) {
    double health[RUNS];
    for (guint i = 0; i < RUNS; i++) {
      scene_advance(runs->pdata[i],
                    tr_band_step(band, sample) - tr_run_step_number(runs->pdata[i]));
      health[i] = scene_metric(runs->pdata[i], "mean_health");
    }
    qsort(health, RUNS, sizeof *health, compare_numbers);
    const double *edges =
        tr_band_edges(band, sample, tr_metrics_place(band->metrics, "mean_health"));
    for (guint edge = 0; edge < TR_N_BAND_EDGES; edge++)
      g_assert_cmpfloat_with_epsilon(edges[edge], health[1 + 4 * edge], 1e-9);
  }
  guint n_extinct = 0;
  for (guint i = 0; i < RUNS; i++)
    n_extinct += scene_metric(runs->pdata[i], "creatures") == 0;
  g_assert_cmpuint(n_extinct, >, 0);
  g_assert_cmpfloat(tr_ensemble_estimate(ensemble, 0, TR_OUTCOME_EXTINCTION).value, ==,
                    (double)n_extinct / RUNS);
}

static void test_a_click_finds_its_run(void) {
  g_autoptr(TrScenario) base = scene_load(NULL);
  scene_set(base, "scenario.steps=30");
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 600, 400);
  cairo_t *cr = cairo_create(surface);
  g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
  for (guint n_keys = 1; n_keys <= 2; n_keys++) {
    const char *lists[] = {"predators.count=30,10,20",
                           n_keys > 1 ? "predators.tactic=chase,ambush" : NULL, NULL};
    g_autoptr(TrEnsemble) ensemble = play(base, 3, lists);
    guint shown = tr_outcome_place(0, TR_HIGHEST);
    g_autoptr(TrResponse) response = tr_ensemble_response(ensemble, shown, "Most");
    TrPlot plot = {cr, layout, tr_palette(FALSE), 600, 400};
    tr_response_paint(&plot, response, 0);
    int run = tr_response_pick(&plot, response, tr_axis_pixel(&plot.x, n_keys > 1 ? 1 : 10),
                               tr_axis_pixel(&plot.y, n_keys > 1 ? 1 : 10));
    g_assert_cmpint(run, ==, n_keys > 1 ? 9 : 4);
    g_autofree char *words = tr_sweep_describe(tr_ensemble_sweep(ensemble), run / 3);
    g_assert_cmpstr(words, ==,
                    n_keys > 1 ? "predators.count=10, predators.tactic=ambush"
                               : "predators.count=10");
    g_assert_cmpfloat(tr_ensemble_outcome(ensemble, run)[shown], ==, 10);
    g_assert_cmpint(tr_response_pick(&plot, response, -100, -100), ==, -1);
  }
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

static void assert_shell_repeats(const TrScenario *base, const char *list, const char *file) {
  const char *lists[] = {list, NULL};
  g_autoptr(TrEnsemble) ensemble = play(base, 2, lists);
  g_autofree char *path = scene_scratch_path("a.csv");
  g_assert_true(tr_ensemble_export(ensemble, path, FALSE, TR_CSV_COMMAS, &(TrProgress){0}, NULL));
  g_autofree char *exported = scene_take_file(path);
  g_autofree char *command = tr_sweep_command(tr_ensemble_sweep(ensemble), file);
  g_autofree char *script =
      g_strconcat("\"$TROPHIC_CLI\"", strchr(command, ' '), " --output -", NULL);
  g_autofree char *printed = NULL;
  g_assert_true(g_spawn_sync(NULL, (char *[]){"/bin/sh", "-c", script, NULL}, NULL, 0, NULL, NULL,
                             &printed, NULL, NULL, NULL));
  g_assert_cmpstr(printed, ==, exported);
}

static void test_the_command_repeats_the_sweep(void) {
  g_autoptr(TrScenario) base = scene_load(NULL);
  scene_set(base, "scenario.steps=20 scenario.seed=5 predators.count=3 animal.$(a)'`b`*.x=4 "
                  "animal.$(a)'`b`*.y=4");
  assert_shell_repeats(base, "animal.$(a)'`b`*.x=1, 9", NULL);

  g_autoptr(TrScenario) without_rows = scene_new("forage");
  scene_set(without_rows, "creatures.count=9");
  g_autoptr(TrSweep) sweep = tr_sweep_new(without_rows, 1, 0);
  g_assert_null(tr_sweep_command(sweep, NULL));
  g_autofree char *path = scene_scratch_path("it's $HOME.ini");
  g_assert_true(tr_scenario_write(without_rows, NULL, path, NULL));
  assert_shell_repeats(without_rows, "supply.rate=0:1:1", path);
  scene_remove_scratch(path);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sweep/lists-and-ranges", test_lists_and_ranges);
  g_test_add_func("/sweep/designs", test_designs_as_people_save_them);
  g_test_add_func("/sweep/refused-designs", test_designs_that_are_refused);
  g_test_add_func("/sweep/intervals", test_intervals);
  g_test_add_func("/sweep/logbook", test_logbook_keeps_whole_entries);
  g_test_add_func("/sweep/band", test_band);
  g_test_add_func("/sweep/click", test_a_click_finds_its_run);
  g_test_add_func("/sweep/command", test_the_command_repeats_the_sweep);
  return g_test_run();
}
