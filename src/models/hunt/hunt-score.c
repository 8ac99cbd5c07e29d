#include "models/hunt/hunt-score.h"

#include <glib/gi18n-lib.h>

enum { HUNTS, KILLS, FOOD_PER_HEAD, N_TOTALS };
enum { N_CLASSES = HUNT_N_KINDS - HUNT_SMALL, TOTALS_A_SIZE = N_CLASSES * N_TOTALS };
/* A bit of HuntBody.pursuit, only ever set within hunt_score_pursuits(). */
enum { STILL_PURSUED = 0x80 };

static double *totals_for(const HuntWorld *world, HuntBuild build, guint size) {
  if (world->score->len < size * TOTALS_A_SIZE)
    g_array_set_size(world->score, size * TOTALS_A_SIZE);
  return &g_array_index(world->score, double,
                        (size - 1) * TOTALS_A_SIZE + (hunt_kind(build) - HUNT_SMALL) * N_TOTALS);
}

static guint8 with_group(guint pursuit, guint group_size) {
  return (guint8)MAX(pursuit & ~STILL_PURSUED, MIN(group_size, HUNT_LARGEST_PURSUIT));
}

void hunt_score_seize(HuntBody *victim, HuntEvent *kill) {
  kill->pursuit = with_group(victim->pursuit, kill->group_size);
  victim->pursuit = 0;
}

void hunt_score_kill(HuntWorld *world, const HuntEvent *kill) {
  double *totals = totals_for(world, kill->build, kill->pursuit);
  totals[HUNTS]++;
  totals[KILLS]++;
  totals[FOOD_PER_HEAD] += world->rules.prizes[kill->build].nutrition / kill->group_size;
}

static inline void note_pursuer(HuntWorld *world, const HuntPredator *predator) {
  guint32 slot = predator->intent.quarry.slot;
  HuntBody *prey = hunt_prey(world, slot);
  gboolean closes_in = predator->body.state >= HUNT_CALLING ||
                       (predator->body.state == HUNT_CHASING && !hunt_is_calm(prey));
  if (prey->state == HUNT_DEAD || (prey->pursuit == 0 && !closes_in))
    return;
  if (prey->pursuit == 0)
    g_array_append_val(world->pursued, slot);
  prey->pursuit = with_group(prey->pursuit, closes_in ? hunt_group_of(world, predator)->size : 0) |
                  STILL_PURSUED;
}

void hunt_score_pursuits(HuntWorld *world) {
  for (guint i = 0; i < world->predators->len; i++) {
    const HuntPredator *predator = hunt_predator(world, i);
    if (hunt_has_slot(&predator->intent.quarry) && predator->body.state != HUNT_DEAD)
      note_pursuer(world, predator);
  }
  guint32 *slots = (guint32 *)world->pursued->data;
  guint kept = 0;
  for (guint i = 0; i < world->pursued->len; i++) {
    HuntBody *prey = slots[i] != TR_INDEX_NONE ? hunt_prey(world, slots[i]) : NULL;
    if (prey == NULL || prey->pursuit == 0)
      continue;
    if (prey->pursuit & STILL_PURSUED) {
      prey->pursuit ^= STILL_PURSUED;
      slots[kept++] = slots[i];
    } else {
      totals_for(world, prey->build, prey->pursuit)[HUNTS]++;
      prey->pursuit = 0;
    }
  }
  g_array_set_size(world->pursued, kept);
}

static const GArray *find_totals(gconstpointer world) {
  return ((const HuntWorld *)world)->score;
}

static void list_groups(const GArray *growth, TrRowFunc emit, gpointer data) {
  for (HuntKind kind = HUNT_SMALL; kind < HUNT_N_KINDS; kind++)
    for (guint size = 1; size * TOTALS_A_SIZE <= growth->len; size++) {
      const double *totals = &g_array_index(
          growth, double, (size - 1) * TOTALS_A_SIZE + (kind - HUNT_SMALL) * N_TOTALS);
      if (totals[HUNTS] <= 0)
        continue;
      const TrCell cells[] = {
          {.text = hunt_kinds[kind].name, .label = _(hunt_kinds[kind].label)},
          {size},
          {totals[HUNTS]},
          {totals[KILLS]},
          {totals[KILLS] / totals[HUNTS]},
          {totals[FOOD_PER_HEAD] / totals[HUNTS]},
      };
      emit(cells, data);
    }
}

static const TrColumn columns[] = {
    {"prey", N_("Prey")},
    {"group_size", N_("Group size")},
    {"hunts", N_("Hunts")},
    {"kills", N_("Kills")},
    {"success_rate", N_("Success rate"), TRUE},
    {"food_per_head", N_("Food per head"), TRUE},
    {NULL},
};

const TrTally hunt_tally = {
    N_("Hunts by group size"),
    N_("A hunt begins when a predator shadows its quarry or puts it to flight, and counts under "
       "the largest group that closed in. Food per head is for each hunt, failed ones included."),
    columns,
    find_totals,
    list_groups,
};
