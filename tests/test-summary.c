/* Means and spreads, cycles, and the table of hunts. */
#include "core/tr-random.h"
#include "lab/tr-cycle.h"
#include "support/hands.h"
#include "support/stage.h"

#include <math.h>

static const TrMetric pair[] = {{"prey", .flags = TR_METRIC_PHASE_X},
                                {"predators", .flags = TR_METRIC_PHASE_Y}};

static GArray *summarise(const TrSeries *series, guint first, guint last) {
  g_autoptr(GArray) metrics = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *pair), pair, 2);
  return tr_summarise(metrics, series, first, last);
}

static void test_mean_spread_and_extremes(void) {
  static const double values[] = {100, 2, 4, 4, 4, 5, 5, 7, 9, -100};
  g_autoptr(TrSeries) series = tr_series_new(2);
  for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
    tr_series_append(series, (double[]){values[i], values[i] + 1e12});
  g_autoptr(GArray) summary = summarise(series, 1, 8);
  const TrDigest *digests = (const TrDigest *)summary->data;
  g_assert_true(digests[0].mean == 5 && digests[0].lowest == 2 && digests[0].highest == 9);
  g_assert_true(digests[0].deviation == sqrt(32.0 / 7) && digests[1].deviation == sqrt(32.0 / 7));
  g_autoptr(GArray) single = summarise(series, 3, 3);
  g_assert_true(g_array_index(single, TrDigest, 0).mean == 4 &&
                isnan(g_array_index(single, TrDigest, 0).deviation));
}

static double noise(guint seed, guint step) {
  return tr_random_unit(tr_random(tr_random(0, seed), step)) - 0.5;
}

typedef enum { SINE, SPIKES, SAWTOOTH, FADING, N_WAVES } Wave;

static double wave_at(Wave wave, double turns) {
  double sine = sin(2 * G_PI * turns);
  const double values[N_WAVES] = {sine, exp(4 * sine) / 20, 2 * (turns - floor(turns)),
                                  sine * (0.5 + 6 / (1 + turns * turns))};
  return values[wave];
}

static void test_period_and_lag(void) {
  static const double cases[][3] = {{9.6, 2, 91},       {50, 12, 400},     {333.3, -60, 2000},
                                    {1500, 450, 10000}, {61, 20, 1000000}, {90000, 20000, 1000000}};
  for (guint i = 0; i < G_N_ELEMENTS(cases) * N_WAVES; i++) {
    const double *own = cases[i / N_WAVES];
    g_autoptr(TrSeries) series = tr_series_new(2);
    for (guint step = 0; step <= own[2]; step++)
      tr_series_append(
          series,
          (double[]){wave_at(i % N_WAVES, step / own[0]) + noise(1, step) / 2 + step / own[2],
                     wave_at(i % N_WAVES, (step - own[1]) / own[0]) + noise(2, step) / 2});
    g_autoptr(GArray) summary = summarise(series, 0, (guint)own[2]);
    g_assert_cmpfloat_with_epsilon(g_array_index(summary, TrDigest, 0).period, own[0],
                                   own[0] * 0.03);
    g_assert_cmpfloat_with_epsilon(g_array_index(summary, TrDigest, 1).lag, own[1], own[0] * 0.04);
  }
}

static gboolean cycles(const TrSeries *series) {
  g_autoptr(TrSwings) swings = tr_swings_new(series, 0, 0, tr_series_length(series));
  return !isnan(tr_swings_period(swings));
}

/* From white noise, through noise with a memory, to a random walk. */
static void test_noise_has_no_cycle(void) {
  static const double memories[] = {0, 0.5, 0.9, 0.99, 0.998, 1};
  static const guint lengths[] = {30, 200, 1000, 10000};
  for (guint i = 0; i < G_N_ELEMENTS(memories) * G_N_ELEMENTS(lengths); i++) {
    guint n_seeds = g_test_slow() || lengths[i % 4] <= 200 ? 2000 : 200;
    guint n_fooled = 0;
    for (guint seed = 0; seed < n_seeds; seed++) {
      g_autoptr(TrSeries) series = tr_series_new(1);
      double value = 0;
      for (guint step = 0; step < lengths[i % 4]; step++) {
        value = value * memories[i / 4] + noise(i * n_seeds + seed, step);
        tr_series_append(series, &value);
      }
      n_fooled += cycles(series);
    }
    g_test_message("memory %g over %u steps: %u of %u", memories[i / 4], lengths[i % 4], n_fooled,
                   n_seeds);
    if (n_fooled > n_seeds / 40)
      g_test_fail();
  }
}

static void test_noise_has_no_lag(void) {
  enum { PERIOD = 100, LENGTH = 450, SEEDS = 400 };
  static const double memories[] = {0, 0.9, 0.95, 0.99, 1};
  for (gsize i = 0; i < G_N_ELEMENTS(memories); i++) {
    guint n_fooled = 0;
    for (guint seed = 0; seed < SEEDS; seed++) {
      g_autoptr(TrSeries) series = tr_series_new(2);
      double value = 0;
      for (guint step = 0; step <= LENGTH; step++) {
        value = value * memories[i] + noise(seed, step);
        tr_series_append(series, (double[]){wave_at(SINE, (double)step / PERIOD), value});
      }
      g_autoptr(GArray) summary = summarise(series, 0, LENGTH);
      n_fooled += !isnan(g_array_index(summary, TrDigest, 1).lag);
    }
    g_test_message("memory %g: %u of %u", memories[i], n_fooled, SEEDS);
    g_assert_cmpuint(n_fooled, <=, SEEDS / 20);
  }
}

static void test_smooth_curves_have_no_cycle(void) {
  for (guint shape = 0; shape < 7; shape++) {
    g_autoptr(TrSeries) series = tr_series_new(1);
    for (guint step = 0; step < 3000; step++) {
      double x = step / 3000.0;
      const double values[] = {
          7,          0.1 * step,       exp(9 * x), 1 / (1 + exp(20 - 60 * x)), x * exp(-20 * x),
          step == 77, sin(4 * G_PI * x)};
      tr_series_append(series, &values[shape]);
    }
    g_assert_false(cycles(series));
  }
}

static void append_row(const TrCell *cells, gpointer text) {
  g_string_append_printf(text, "%s %g %g %g %g %g;", cells[0].text, cells[1].number,
                         cells[2].number, cells[3].number, cells[4].number, cells[5].number);
}

static void assert_hunts(const TrRun *run, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GArray) totals = tr_tally_take(run);
  tr_run_model(run)->tally->list(totals, append_row, text);
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_hunts_are_counted_once(void) {
  g_autoptr(TrRun) pack = stage("", "M 100 100, P 88 98, P 88 100, P 88 102, P 88 104", 1);
  scene_advance(pack, 5);
  assert_hunts(pack, "");
  scene_advance(pack, 100);
  assert_hunts(pack, "medium-prey 4 1 1 1 25;");
  g_autoptr(TrRun) loner = stage("", "M 100 100, P 88 100", 1);
  scene_advance(loner, 40);
  assert_hunts(loner, "medium-prey 1 1 0 0 0;");
  g_autoptr(TrRun) chaser = stage("", "S 100 100, P 88 100", 1);
  scene_advance(chaser, 100);
  assert_hunts(chaser, "small-prey 1 1 1 1 20;");
}

static void add_kills(const TrCell *cells, gpointer total) {
  *(double *)total += cells[3].number;
}

static void test_any_stretch_can_be_reviewed(void) {
  static const guint stretches[][2] = {{0, 400}, {0, 150}, {120, 380}, {300, 9999}, {77, 77}};
  g_autoptr(TrScenario) scenario = scene_load(NULL);
  g_autoptr(TrBench) bench = hands_open(scenario, (TrBudget){100000, 0, 0});
  hands_advance(bench, 400);
  hands_seek(bench, 150);
  for (gsize i = 0; i < G_N_ELEMENTS(stretches); i++) {
    g_autoptr(TrReview) review = tr_bench_review(bench, stretches[i][0], stretches[i][1]);
    g_assert_true(tr_review_work_out(review, &(TrProgress){NULL}, NULL));
    double kills = 0;
    tr_scenario_model(scenario)->tally->list(review->growth, add_kills, &kills);
    g_assert_cmpuint(review->last, ==, MIN(stretches[i][1], 400));
    g_assert_cmpfloat_with_epsilon(g_array_index(review->digests, TrDigest, 6).mean *
                                       (review->last - review->first + 1),
                                   kills, 1e-9);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/summary/moments", test_mean_spread_and_extremes);
  g_test_add_func("/cycle/period-and-lag", test_period_and_lag);
  g_test_add_func("/cycle/noise", test_noise_has_no_cycle);
  g_test_add_func("/cycle/smooth", test_smooth_curves_have_no_cycle);
  g_test_add_func("/hunts/counted-once", test_hunts_are_counted_once);
  g_test_add_func("/hunts/any-stretch", test_any_stretch_can_be_reviewed);
  g_test_add_func("/cycle/no-lag", test_noise_has_no_lag);
  return g_test_run();
}
