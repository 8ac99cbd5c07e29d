/* Rows act in a random order. Rows more than two apart cannot interfere, so the result is the same
 * if each only waits for those near it that come earlier. That lets a step sweep through memory,
 * and lets threads take a strip each. */
#include "models/wator/wator-step.h"

#include "core/tr-random.h"

enum { CELLS_WORTH_A_STRIP = 125000, FEWEST_ROWS_A_STRIP = 32, MOST_STRIPS = 64, REACH = 2 };

typedef struct {
  WatorOcean *ocean;
  WatorRowFunc *act;
  guint64 order_key, act_key;
  guint n_strips;
  WatorTally tallies[MOST_STRIPS];
} Step;

static WatorRowFunc *choose_instructions(void) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && g_getenv("TROPHIC_NO_AVX2") == NULL)
    return wator_row_avx2;
#endif
  return wator_row_baseline;
}

/* The recursion is shallow: a chain of n rows that wait for each other has a chance of 2ⁿ / n!. */
static void play_row(const Step *step, int y, WatorTally *tally) {
  WatorOcean *ocean = step->ocean;
  if (ocean->has_acted[y])
    return;
  guint64 rank = tr_random(step->order_key, y);
  for (int apart = -REACH; apart <= REACH; apart++) {
    int other = y + apart;
    other += ocean->height * ((other < 0) - (other >= ocean->height));
    if (!ocean->has_acted[other] && tr_random(step->order_key, other) < rank)
      play_row(step, other, tally);
  }
  step->act(ocean, y, tr_random(step->act_key, y), tally);
  ocean->has_acted[y] = TRUE;
}

static int top_of(const Step *step, guint strip) {
  return (int)(step->ocean->height * strip / step->n_strips);
}

static void add_tally(WatorTally *sum, const WatorTally *part) {
  sum->fish_born += part->fish_born;
  sum->fish_eaten += part->fish_eaten;
  sum->sharks_born += part->sharks_born;
  sum->sharks_starved += part->sharks_starved;
}

static void play_strips(gpointer data, guint first, guint end) {
  Step *step = data;
  WatorTally tally = {0};
  for (int y = top_of(step, first); y < top_of(step, end); y++)
    play_row(step, y, &tally);
  step->tallies[first] = tally;
}

void wator_step(WatorOcean *ocean, TrWorkers *workers) {
  ocean->step++;
  int worthwhile =
      MIN(ocean->width * ocean->height / CELLS_WORTH_A_STRIP, ocean->height / FEWEST_ROWS_A_STRIP);
  Step step;
  step.ocean = ocean;
  step.act = choose_instructions();
  step.order_key = tr_random_key(ocean->seed, ocean->step, WATOR_LUCK_ROWS);
  step.act_key = tr_random_key(ocean->seed, ocean->step, WATOR_LUCK_ACT);
  step.n_strips = MIN((guint)CLAMP(worthwhile, 1, MOST_STRIPS), tr_workers_count(workers));
  memset(ocean->has_acted, FALSE, ocean->height);
  ocean->tally = (WatorTally){0};

  /* Once the first two rows of each strip have acted, no strip can reach another. */
  for (guint strip = 0; strip < step.n_strips; strip++) {
    step.tallies[strip] = (WatorTally){0};
    for (int row = 0; row < REACH; row++)
      play_row(&step, top_of(&step, strip) + row, &ocean->tally);
  }
  tr_workers_run(workers, step.n_strips, 1, play_strips, &step);
  for (guint strip = 0; strip < step.n_strips; strip++)
    add_tally(&ocean->tally, &step.tallies[strip]);
  ocean->fish += ocean->tally.fish_born - ocean->tally.fish_eaten;
  ocean->sharks += ocean->tally.sharks_born - ocean->tally.sharks_starved;
}
