/* One distribution of all the food. It alters nothing, so it also serves to forecast the next step
 * and to retell the last. */
#pragma once

#include "core/tr-share.h"
#include "models/reserve/reserve-layout.h"

typedef struct {
  guint source, population;
  double rating, amount;
} ReserveFlow;

typedef void (*ReserveFlowFunc)(const ReserveFlow *flow, gpointer data);

typedef struct {
  TrEater *eaters; /* for each population: `need` is what it still lacks, `share` what it has had */
  double *ratings; /* for each audience; NaN if none of it lives */
  guint *turns;    /* the sources, in the order of sharing */
  double *eaten;   /* from each source */
} ReserveMeal;

/* `sizes` has the animals of each population. `follow`, unless NULL, gets each share above 0. */
ReserveMeal *reserve_meal_new(const ReserveLayout *layout, const double *sizes,
                              ReserveFlowFunc follow, gpointer data);
void reserve_meal_free(ReserveMeal *meal);

/* The share of its need that a population got; exactly 1 if only rounding kept it from that. */
double reserve_meal_fullness(const ReserveMeal *meal, guint population);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReserveMeal, reserve_meal_free)
