/* How a predator decides, from nothing but its senses and its memory. */
#pragma once

#include "models/hunt/hunt-senses.h"

/* One predator's deciding in one step. */
typedef struct {
  const HuntSenses *senses;
  const HuntRules *rules;
  HuntPredator *self;
  HuntPlan *plan;
  HuntSighting prey[HUNT_MOST_PREY_SEEN];
  guint n_prey;
  /* The mates in sight, then those that it only hears. */
  const HuntIntent *mates[HUNT_MOST_MATES_SEEN + HUNT_MOST_HOWLS_HEARD];
  guint n_seen, n_mates;
} HuntMind;

static inline TrVec hunt_offset_to(const HuntMind *mind, TrVec at) {
  return tr_space_offset(&mind->rules->space, mind->senses->at, at);
}

static inline float hunt_gap(const HuntRules *rules, TrVec from, const HuntSighting *prey) {
  return sqrtf(hunt_gap2(tr_space_apart(&rules->space, from, prey->at), hunt_half(prey->build)));
}

static inline float hunt_pace(const HuntRules *rules) {
  return MAX(rules->kinds[HUNT_PREDATOR].speed, 0.01F);
}

/* hunt-mind.c */
void hunt_decide(const HuntSenses *senses, HuntPredator *predator, HuntPlan *plan);
gboolean hunt_is_starving(const HuntMind *mind);
/* Drops the quarry, and leaves it alone for a while. */
void hunt_give_up(HuntMind *mind);
void hunt_run_at_quarry(HuntMind *mind);

/* hunt-choice.c: keeps, changes or drops the quarry, and howls. */
void hunt_choose(HuntMind *mind);
/* The same without regard to mates, if that is safe to do. Says whether it has chosen. */
gboolean hunt_choose_at_a_glance(HuntMind *mind);

/* hunt-roam.c */
void hunt_scout(HuntMind *mind);
/* Heads for `offset`, around any prey that it should leave alone. */
void hunt_travel(HuntMind *mind, TrVec offset);
void hunt_keep_berth(HuntMind *mind);
void hunt_take_fright(HuntPredator *predator, TrVec attacker);
/* Says whether it is still escaping. */
gboolean hunt_escape(HuntMind *mind);

/* hunt-detour.c */
gboolean hunt_is_cut_off(const HuntMind *mind, const HuntSighting *prey);
/* Says whether an obstacle has decided its plan. */
gboolean hunt_go_round_to_quarry(HuntMind *mind);
/* Amends the plan of one in formation. */
void hunt_go_round_to_place(HuntMind *mind);

/* hunt-tactics.c: plans its part in hunting a quarry that takes several. */
void hunt_manoeuvre(HuntMind *mind);
