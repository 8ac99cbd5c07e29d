/* The island with and without predators: bench-island [FIRST-SEED [SEEDS]]. Its settings were
 * chosen on seeds below 1,000. */
#include "support/island.h"

int main(int argc, char **argv) {
  guint first = argc > 1 ? (guint)g_ascii_strtoull(argv[1], NULL, 10) : 1001;
  guint count = argc > 2 ? (guint)g_ascii_strtoull(argv[2], NULL, 10) : 20;
  guint n_lasting = 0;
  g_print("seed lasts predators (fewest) prey (fewest) period lag grass seconds | "
          "alone: prey crash grass (least) seconds\n");
  for (guint seed = first; seed < first + count; seed++) {
    IslandOutcome with = island_run(seed, TRUE);
    IslandOutcome alone = island_run(seed, FALSE);
    n_lasting += with.lasts;
    g_print("%u %3s %4.0f (%2.0f) %5.0f (%3.0f) %5.0f %5.2f %7.0f %4.2f | %5.0f %3.0f%% %7.0f "
            "(%.1f%%) %4.2f\n",
            seed, with.lasts ? "yes" : "no", with.predators, with.fewest_predators, with.prey,
            with.fewest_prey, with.period, with.lag, with.grass, with.seconds, alone.prey,
            100 * alone.crash, alone.grass, 100 * alone.least_grass, alone.seconds);
  }
  g_print("Both are alive after 10,000 steps with %u of %u seeds\n", n_lasting, count);
  return 0;
}
