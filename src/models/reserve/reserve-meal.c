#include "models/reserve/reserve-meal.h"

#include <math.h>

/* Relative errors of up to this much are put down to rounding. */
#define FULLNESS_SLACK 1e-9
#define RATING_SLACK 1e-13

typedef struct {
  guint food, audience;
  double rating, slack;
} Contest;

/* Step 3: the standard deviation of the weights of those that live. */
static Contest rate_competition(const ReserveLayout *layout, const TrEater *eaters, guint number) {
  const ReserveAudience *audience = reserve_audience(layout, number);
  double count = 0;
  double sum = 0;
  for (gsize i = 0; i < audience->length; i++) {
    const TrEater *eater = &eaters[reserve_member(layout, audience, i)];
    count += eater->size > 0;
    sum += eater->dominance * eater->size;
  }
  if (count == 0)
    return (Contest){audience->food, number, NAN};
  /* With everything n times as large, whole weights stay whole and their sums exact. */
  double squares = 0;
  for (gsize i = 0; i < audience->length; i++) {
    const TrEater *eater = &eaters[reserve_member(layout, audience, i)];
    double deviation = count * (eater->dominance * eater->size) - sum;
    squares += eater->size > 0 ? deviation * deviation : 0;
  }
  return (Contest){audience->food, number, sqrt(squares / (count * count * count)),
                   sum * RATING_SLACK};
}

static int compare_contests(gconstpointer a, gconstpointer b, gpointer data) {
  const Contest *first = a;
  const Contest *second = b;
  if (first->food != second->food)
    return first->food < second->food ? -1 : 1;
  return (first->rating > second->rating) - (first->rating < second->rating);
}

/* Steps 1 and 3: ranks the audiences by type and then by rating. Those that tie share a rank. */
static guint *rank_audiences(const ReserveLayout *layout, ReserveMeal *meal) {
  guint count = layout->audiences->len;
  g_autofree Contest *contests = g_new(Contest, count + 1);
  for (guint i = 0; i < count; i++) {
    contests[i] = rate_competition(layout, meal->eaters, i);
    meal->ratings[i] = contests[i].rating;
    if (!layout->is_realistic || isnan(contests[i].rating))
      contests[i].rating = 0;
  }
  g_qsort_with_data(contests, (int)count, sizeof *contests, compare_contests, NULL);
  guint *ranks = g_new(guint, count + 1);
  for (guint i = 0, rank = 0; i < count; i++) {
    const Contest *own = &contests[i];
    rank += i > 0 && (own->food != own[-1].food ||
                      own->rating - own[-1].rating > MAX(own->slack, own[-1].slack));
    ranks[own->audience] = rank;
  }
  return ranks;
}

/* Sources of one rank keep the order given. */
static void order_sources(const ReserveLayout *layout, const guint *ranks, guint *turns) {
  g_autofree guint *starts = g_new0(guint, layout->audiences->len + 1);
  for (guint i = 0; i < layout->n_sources; i++)
    starts[ranks[layout->sources[i].audience] + 1]++;
  for (guint rank = 1; rank < layout->audiences->len; rank++)
    starts[rank] += starts[rank - 1];
  for (guint i = 0; i < layout->n_sources; i++)
    turns[starts[ranks[layout->sources[i].audience]]++] = i;
}

typedef struct {
  TrEater *hungry; /* room for any audience */
  guint32 *places;
  guint8 *is_sated; /* for each audience */
  ReserveFlowFunc follow;
  gpointer data;
} Table;

/* Step 4: shares one source among those of its audience that are still hungry. */
static void share_source(const ReserveLayout *layout, ReserveMeal *meal, const Table *table,
                         guint place) {
  const ReserveSource *source = &layout->sources[place];
  const ReserveAudience *audience = reserve_audience(layout, source->audience);
  guint count = 0;
  for (gsize i = 0; i < audience->length && !table->is_sated[source->audience]; i++) {
    table->places[count] = reserve_member(layout, audience, i);
    table->hungry[count] = meal->eaters[table->places[count]];
    count += table->hungry[count].need > 0;
  }
  table->is_sated[source->audience] = count == 0;
  meal->eaten[place] = tr_share(source->output, table->hungry, count);
  for (guint i = 0; i < count; i++) {
    double amount = MIN(table->hungry[i].share, table->hungry[i].need);
    TrEater *eater = &meal->eaters[table->places[i]];
    eater->need -= amount;
    eater->share += amount;
    if (table->follow != NULL && amount > 0)
      table->follow(
          &(ReserveFlow){place, table->places[i], meal->ratings[source->audience], amount},
          table->data);
  }
}

ReserveMeal *reserve_meal_new(const ReserveLayout *layout, const double *sizes,
                              ReserveFlowFunc follow, gpointer data) {
  guint count = layout->n_populations;
  ReserveMeal *meal = g_new(ReserveMeal, 1);
  *meal = (ReserveMeal){g_new0(TrEater, count + 1), g_new(double, layout->audiences->len + 1),
                        g_new0(guint, layout->n_sources + 1), g_new(double, layout->n_sources + 1)};
  for (guint i = 0; i < count; i++) {
    const ReserveSpecies *species = layout->populations[i].species;
    meal->eaters[i] = (TrEater){species->dominance, sizes[i], species->need * sizes[i]};
  }
  g_autofree guint *ranks = rank_audiences(layout, meal);
  order_sources(layout, ranks, meal->turns);

  g_autofree TrEater *hungry = g_new(TrEater, count + 1);
  g_autofree guint32 *places = g_new0(guint32, count + 1);
  g_autofree guint8 *is_sated = g_new0(guint8, layout->audiences->len + 1);
  const Table table = {hungry, places, is_sated, follow, data};
  for (guint turn = 0; turn < layout->n_sources; turn++)
    share_source(layout, meal, &table, meal->turns[turn]);
  /* The shares of one that is full may add up to a last digit more or less than its need. */
  for (guint i = 0; i < count; i++)
    if (meal->eaters[i].need == 0)
      meal->eaters[i].share = layout->populations[i].species->need * sizes[i];
  return meal;
}

void reserve_meal_free(ReserveMeal *meal) {
  g_free(meal->eaters);
  g_free(meal->ratings);
  g_free(meal->turns);
  g_free(meal->eaten);
  g_free(meal);
}

double reserve_meal_fullness(const ReserveMeal *meal, guint population) {
  const TrEater *eater = &meal->eaters[population];
  double need = eater->share + eater->need;
  return eater->need <= need * FULLNESS_SLACK ? 1 : eater->share / need;
}
