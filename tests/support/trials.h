/* Trials of the hunt's tactics, shared by the tests (a few seeds) and the benchmark (many). */
#pragma once

#include "support/scene.h"

typedef enum { TRIAL_OPEN, TRIAL_WALL, TRIAL_CORNER, TRIAL_WRAP, TRIAL_YARD } TrialGround;

typedef struct {
  const char *tactic;
  TrialGround ground;
  int size, flight, hunters;
  double speed;
  gboolean is_scattered; /* the hunters start all round the prey, not side by side */
} TrialChase;

typedef struct {
  double success; /* in per cent */
  guint median_steps;
} TrialResult;

/* The step of the first kill, or 0 if there is none within the scenario's steps. */
guint trial_steps_to_kill(const TrScenario *scenario, guint seed);
TrialResult trial_ring(const char *tactic, guint first_seed, guint n_seeds);
/* Each seed also gives another start. */
TrialResult trial_chase(const TrialChase *chase, guint first_seed, guint n_seeds);
TrScenario *trial_chase_scenario(const TrialChase *chase, guint seed);

/* Means over the seeds. */
typedef struct {
  double food_gain;
  double attacks, mauled;
  double alive; /* averaged over the run */
  double alive_at_500, alive_at_end;
} TrialPack;

/* Runs scouts.ini with other settings. */
TrialPack trial_pack(const char *settings, guint first_seed, guint n_seeds);
