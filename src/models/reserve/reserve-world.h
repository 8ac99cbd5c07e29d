#pragma once

#include "models/reserve/reserve-meal.h"

/* What changes about a population. */
typedef struct {
  guint serial; /* of its row */
  double size;
  double carry;           /* the fraction of an animal that it has yet to gain or lose */
  double fed_size, eaten; /* in the last step */
  double forecast, gain;  /* its food before the last edit, and what that did to it */
} ReserveHerd;

typedef struct {
  ReserveLayout *layout;
  GArray *herds; /* one for each population */
  guint step;
  double food_gain, unused_food, total_food_gain;
  gboolean is_being_edited;
  guint edited_at; /* the step of the gains */
} ReserveWorld;

static inline ReserveHerd *reserve_herd(const ReserveWorld *world, guint population) {
  return &g_array_index(world->herds, ReserveHerd, population);
}

gpointer reserve_create(const TrScenario *scenario, GError **error);
void reserve_free(gpointer data);
void reserve_step(gpointer data, TrWorkers *workers);
void reserve_act(gpointer data, const TrScenario *scenario, const TrChange *change);
void reserve_apply(gpointer data, const TrScenario *scenario);
void reserve_compare(gpointer data, gconstpointer before);
void reserve_save(gpointer data, TrState *state);
gpointer reserve_load(const TrScenario *scenario, TrState *state, GError **error);

/* The distribution of the next step; and that of the last, if no change has followed it. */
ReserveMeal *reserve_forecast(const ReserveWorld *world, ReserveFlowFunc follow, gpointer data);
ReserveMeal *reserve_retell(const ReserveWorld *world, ReserveFlowFunc follow, gpointer data);
