/* How well the tactics work: bench-tactics [FIRST-SEED [PART]]. The constants in the hunt's rules
 * were chosen on seeds below 100,000. */
#include "support/trials.h"

enum { RING_SEEDS = 200, GRID_SEEDS = 50, PACK_SEEDS = 10 };

static const char *const tactics[] = {"surround", "ambush", "corner", "chase"};
static const char *const grounds[] = {"open field", "by a wall", "in a corner", "across the wrap",
                                      "60 x 60 yard"};

static void print_result(TrialResult result) {
  g_print(" | %5.1f%% (%2u)", result.success, result.median_steps);
}

static void compare_tactics(guint seed) {
  g_print("\nKills within 100 steps (median steps): surround, ambush, corner, chase\n%-16s",
          "ring");
  for (gsize i = 0; i < G_N_ELEMENTS(tactics); i++)
    print_result(trial_ring(tactics[i], seed, RING_SEEDS));
  for (TrialGround ground = 0; ground < G_N_ELEMENTS(grounds); ground++) {
    g_print("\n%-16s", grounds[ground]);
    for (gsize i = 0; i < G_N_ELEMENTS(tactics); i++)
      print_result(trial_chase(&(TrialChase){tactics[i], ground, 2, 6, 4, 4}, seed, RING_SEEDS));
  }
  g_print("\n");
}

/* Every combination of 3 sizes, 3 speeds, 3 flight distances, 4 parties and 2 kinds of start. */
static void vary_ring(guint seed) {
  enum { COMBINATIONS = 3 * 3 * 3 * 4 * 2 };
  g_print("\nSurround in %d variations\n", COMBINATIONS);
  for (TrialGround ground = 0; ground <= TRIAL_WRAP; ground++) {
    TrialChase worst = {0};
    double least = 101;
    double total = 0;
    guint n_weak = 0;
    for (int i = 0; i < COMBINATIONS; i++) {
      TrialChase chase = {"surround",    ground,         1 + i % 3, 4 + i / 3 % 3 * 2,
                          4 + i / 9 % 4, 2 + i / 36 % 3, i / 108};
      double success = trial_chase(&chase, seed + i * GRID_SEEDS, GRID_SEEDS).success;
      total += success;
      n_weak += success < 90;
      worst = success < least ? chase : worst;
      least = MIN(least, success);
    }
    g_print("%-16s mean %.1f%%, %u below 90%%, worst %.0f%% (size %d, speed %g, flight %d, "
            "%d hunters%s)\n",
            grounds[ground], total / COMBINATIONS, n_weak, least, worst.size, worst.speed,
            worst.flight, worst.hunters, worst.is_scattered ? ", scattered" : "");
  }
}

static void compare_packs(const char *title, const char *common, guint seed) {
  static const char *const settings[] = {"",
                                         "predators.scouting=together",
                                         "predators.howl-range=0",
                                         "predators.recruit=everyone",
                                         "predators.tactic=ambush",
                                         "predators.tactic=corner",
                                         "predators.tactic=chase"};
  g_print("\n%-28s |  gain | ratio | attacks | mauled | alive: mean, at 500, at 3000\n", title);
  double usual = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
    g_autofree char *all = g_strjoin(" ", common, settings[i], NULL);
    TrialPack pack = trial_pack(all, seed, PACK_SEEDS);
    usual = i == 0 ? pack.food_gain : usual;
    g_print("%-28s | %5.2f | %5.2f | %7.1f | %6.1f | %5.2f %5.1f %5.1f\n",
            i == 0 ? "defaults" : settings[i], pack.food_gain, usual / pack.food_gain, pack.attacks,
            pack.mauled, pack.alive, pack.alive_at_500, pack.alive_at_end);
  }
}

static gboolean is_wanted(const char *wanted, const char *part) {
  return wanted == NULL || g_str_equal(wanted, part);
}

int main(int argc, char **argv) {
  guint seed = argc > 1 ? (guint)g_ascii_strtoull(argv[1], NULL, 10) : 1000001;
  const char *part = argc > 2 ? argv[2] : NULL;
  if (is_wanted(part, "tactics"))
    compare_tactics(seed);
  if (is_wanted(part, "variations"))
    vary_ring(seed);
  if (is_wanted(part, "scouts"))
    compare_packs("Scouts", "", seed);
  if (is_wanted(part, "danger"))
    compare_packs("Scouts in danger",
                  "predators.defence=50 predators.resilience=400 prey.attack-range=6", seed);
  return 0;
}
