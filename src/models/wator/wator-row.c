/* One row's turn: its runs in random order. This file is compiled for each instruction set. */
#include "core/tr-random.h"
#include "models/wator/wator-cells.h"
#include "models/wator/wator-step.h"

#ifdef WATOR_AVX2
#define ACT_ROW wator_row_avx2
#else
#define ACT_ROW wator_row_baseline
#endif

enum { MOST_RUNS = 5, MOST_COUNTED = 255 };

static const gint8 lane_numbers[WATOR_WIDEST_VECTOR] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                                        11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                                        22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
static const guint32 quad_numbers[WATOR_WIDEST_VECTOR / 4] = {0, 1, 2, 3, 4, 5, 6, 7};

typedef struct {
  const WatorOcean *ocean;
  guint8 *row;
  gssize above, below; /* from the row to its neighbours */
  Constants constants;
  Counts counts;
  int counted;
  WatorTally *tally;
} Turn;

INLINE guint total(Pairs counts) {
  Pairs sums = (counts & 0xff) + (counts >> 8);
  guint16 sum = 0;
  for (int i = 0; i < LANES / 2; i++)
    sum = (guint16)(sum + sums[i]);
  return sum;
}

INLINE void hand_in_counts(Turn *turn) {
  turn->tally->fish_born += total(turn->counts.fish_born);
  turn->tally->fish_eaten += total(turn->counts.fish_eaten);
  turn->tally->sharks_born += total(turn->counts.sharks_born);
  turn->tally->sharks_starved += total(turn->counts.sharks_starved);
  turn->counts = (Counts){0};
  turn->counted = 0;
}

/* Copies the cells of a column that the row's animals can reach. */
INLINE void copy_column(const Turn *turn, int n_neighbours, int from_x, int to_x) {
  const gssize rows[] = {0, turn->above, turn->below};
  const guint8 *from = turn->row + wator_place(turn->ocean, from_x);
  guint8 *to = turn->row + wator_place(turn->ocean, to_x);
  for (int i = 0; i < (n_neighbours == 8 ? 3 : 1); i++) {
    to[rows[i]] = from[rows[i]];
    to[rows[i] + turn->constants.clock] = from[rows[i] + turn->constants.clock];
  }
}

/* The cells from column `x` on, at every third column. */
INLINE void act_run(Turn *turn, int n_neighbours, int x, int count, guint64 luck) {
  gssize own = wator_place(turn->ocean, x);
  gssize left = wator_place(turn->ocean, x - 1) - own;
  gssize right = wator_place(turn->ocean, x + 1) - own;
  /* A byte does not divide evenly among three choices. Turning the compass about at random keeps
   * the remainder from favouring any direction. */
  gboolean is_turned = (luck >> 32 & 1) != 0;
  gssize west = is_turned ? right : left;
  gssize east = is_turned ? left : right;
  gssize north = is_turned ? turn->below : turn->above;
  gssize south = is_turned ? turn->above : turn->below;
  const gssize around[] = {west,         east,         north,        south,
                           north + west, south + east, north + east, south + west};
  Lanes lane = *(const Lanes *)lane_numbers;
  Quads counter;
  memcpy(&counter, quad_numbers, sizeof counter);

  int first = x / 3;
  int end = first + count;
  guint8 *run = turn->row + own - first;
  for (int i = first / LANES * LANES; i < end; i += LANES) {
    Lanes due = all(-1);
    if (i < first || i + LANES > end)
      due = (lane >= all(MAX(first - i, 0))) & (lane < all(MIN(end - i, LANES)));
    act(run + i, around, n_neighbours, due, random_bytes(counter + ((guint32)luck + i / 4)),
        &turn->constants, &turn->counts);
    if (++turn->counted == MOST_COUNTED)
      hand_in_counts(turn);
  }
}

/* Each column that three does not divide is a run of its own, as it is too near column 0. */
INLINE void act_runs(Turn *turn, int n_neighbours, guint64 luck) {
  int width = turn->ocean->width;
  guint n_runs = 3 + width % 3;
  guint32 order[MOST_RUNS] = {0, 1, 2, 3, 4};
  tr_random_shuffle(luck, order, n_runs);
  for (guint i = 0; i < n_runs; i++) {
    int run = (int)order[i];
    int x = run < 3 ? run : width / 3 * 3 + run - 3;
    int count = run < 3 ? width / 3 : 1;
    gboolean is_at_edge = x == 0 || x + 3 * (count - 1) == width - 1;
    int far_side = x == 0 ? width - 1 : 0;
    int spare = x == 0 ? -1 : width;
    if (is_at_edge)
      copy_column(turn, n_neighbours, far_side, spare);
    act_run(turn, n_neighbours, x, count, tr_random(luck, MOST_RUNS + run));
    if (is_at_edge)
      copy_column(turn, n_neighbours, spare, far_side);
  }
  hand_in_counts(turn);
}

void ACT_ROW(const WatorOcean *ocean, int y, guint64 luck, WatorTally *tally) {
  const WatorOcean own = *ocean;
  guint8 *row = wator_row(&own, y);
  Turn turn = {
      .ocean = &own,
      .row = row,
      .above = wator_row(&own, y > 0 ? y - 1 : own.height - 1) - row,
      .below = wator_row(&own, y < own.height - 1 ? y + 1 : 0) - row,
      .constants = {all(wator_turn(&own)), all(own.rules.fish_breed), all(own.rules.shark_breed),
                    all(WATOR_SHARK + own.rules.starve), wator_clock_offset(&own)},
      .tally = tally,
  };
  if (own.rules.neighbours == 4)
    act_runs(&turn, 4, luck);
  else
    act_runs(&turn, 8, luck);
}
