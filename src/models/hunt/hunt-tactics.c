/* One hunter's part in taking a quarry that needs several: come, wait, take a place, run in. */
#include "models/hunt/hunt-mind.h"
#include "models/hunt/hunt-ring.h"

enum {
  /* Patience, in steps. */
  WAIT_FOR_ANSWER = 16,
  WAIT_FOR_PASSER_BY = 6,
  WAIT_FOR_RING = 66,
  LONGEST_HUNT = 300,
  LONGEST_CHASE = 25,
  /* Readiness is one more than the least among the allies in sight, so it reaches this in the same
   * step all round a ring, though nobody sees across it. */
  READY = 2,
  /* So many need not stand evenly: it is enough that they leave no wide opening. */
  CROWD = 5,
};

/* In tiles. */
#define RING_MARGIN 0.6F    /* outside the distance at which the quarry would react */
#define PLACE_MARGIN 1.2F   /* a hunter this far outside the ring is still in its place */
#define ARRIVAL_MARGIN 4.0F /* and one farther than this has not arrived yet */
#define AMBUSH_DEPTH 2.0F   /* how much farther out those lie who wait for the drive */
#define POUNCE_MARGIN 1.3F
#define SIDE_SLACK 0.35F

/* In turns. */
#define GATHERING 0.7F /* the part of the circle that hunters fill until they are one group */
#define LINE_WIDTH 0.36F
#define SAFE_SPACING 0.4F  /* between neighbours; a ring that is tighter can afford some slack */
#define BROKEN_TURN 0.17F  /* with anyone this far from its place, the prey has broken out */
#define SHUT_OPENING 0.3F  /* a crowd runs in at this, and keeps on until SAFE_SPACING */
#define LONGEST_TURN 0.12F /* to aim ahead along the ring */

/* Herding ends with the prey this part of its flight distance from the wall. */
#define CORNERED 0.4F
/* In steps' worth of tiles: how far a hunter may get ahead of the slowest. */
#define LEAD 1.35F
/* Prey with less than this part of a hunter's speed is simply run down. */
#define EASY_PACE 0.9F

typedef struct {
  HuntMind *mind;
  const HuntPrize *prize;
  TrVec to_quarry;
  float half;
  float keep; /* the distance within which the quarry would react */
  HuntPost posts[HUNT_MOST_MATES_SEEN + 1];
  guint n_posts;
  float widest_gap;
  guint least_readiness;
  gboolean is_launched; /* an ally is driving or rushing */
} Party;

static void add_post(Party *party, TrVec at, guint readiness) {
  const HuntRules *rules = party->mind->rules;
  const HuntSighting *quarry = &party->mind->self->intent.quarry;
  float gap = hunt_gap(rules, at, quarry);
  if (party->n_posts > 0 && gap > party->keep + ARRIVAL_MARGIN)
    return;
  party->posts[party->n_posts++] =
      (HuntPost){tr_vec_angle(tr_space_offset(&rules->space, quarry->at, at)), gap};
  party->widest_gap = MAX(party->widest_gap, gap);
  party->least_readiness = MIN(party->least_readiness, readiness);
}

static void muster(Party *party, HuntMind *mind) {
  const HuntRules *rules = mind->rules;
  const HuntIntent *own = &mind->self->intent;
  party->mind = mind;
  party->prize = &rules->prizes[own->quarry.build];
  party->to_quarry = hunt_offset_to(mind, own->quarry.at);
  party->half = hunt_half(own->quarry.build);
  party->keep = mind->senses->group_size < party->prize->hunters
                    ? MAX(rules->flight_distance, rules->attack_range)
                    : rules->flight_distance;
  party->n_posts = 0;
  party->widest_gap = 0;
  party->least_readiness = G_MAXUINT8 - 1;
  party->is_launched = FALSE;
  add_post(party, mind->senses->at, own->readiness);
  for (guint i = 0; i < mind->n_seen; i++) {
    const HuntIntent *mate = mind->mates[i];
    if (mate->quarry.id != own->quarry.id)
      continue;
    add_post(party, mate->at, mate->readiness);
    party->is_launched |= mate->state >= HUNT_DRIVING;
  }
}

static float ring_radius(const Party *party) {
  return party->keep + RING_MARGIN + party->half;
}

/* Heads for the point at `gap` from the quarry, by going round it rather than across. */
static void circle_to(const Party *party, float turn, float gap) {
  const HuntPost *own = &party->posts[0];
  float radius = gap + party->half + 1;
  float along = MIN(LONGEST_TURN, (hunt_pace(party->mind->rules) + 2) / radius * 0.16F + 0.03F);
  float limit = along + 0.17F * MAX(1 - radius / (own->gap + party->half + 1), 0);
  TrVec out = tr_vec_at_angle(own->bearing + CLAMP(turn, -limit, limit));
  float distance = gap + party->half * (fabsf(out.x) + fabsf(out.y));
  party->mind->plan->goal = (HuntZone){tr_vec_add(party->to_quarry, tr_vec_scale(out, distance))};
}

static void stalk(const Party *party, float turn, float depth) {
  HuntPlan *plan = party->mind->plan;
  circle_to(party, turn, party->keep + RING_MARGIN + depth);
  plan->goal.distance = RING_MARGIN;
  plan->berths[plan->n_berths++] = (HuntZone){party->to_quarry, party->half, party->keep};
  hunt_keep_berth(party->mind);
}

static void enter(HuntPredator *self, HuntState state) {
  if ((state >= HUNT_DRIVING) != (self->body.state >= HUNT_DRIVING) || state == HUNT_CALLING)
    self->memory.elapsed = 0;
  self->body.state = (guint8)state;
}

static void run_in(const Party *party) {
  enter(party->mind->self, HUNT_RUSHING);
  hunt_run_at_quarry(party->mind);
}

static gboolean can_pounce(const Party *party) {
  const HuntMind *mind = party->mind;
  return mind->senses->group_size >= party->prize->hunters && mind->self->intent.quarry.age == 0 &&
         party->posts[0].gap <= hunt_pace(mind->rules) + POUNCE_MARGIN;
}

/* Shadows the quarry, close enough to the allies for all to become one group. */
static void gather(const Party *party) {
  HuntMind *mind = party->mind;
  HuntPredator *self = mind->self;
  HuntLayout layout = {HUNT_SHAPE_RING, party->n_posts,
                       GATHERING / (float)MAX(party->prize->party, party->n_posts)};
  float turn = hunt_find_place(&layout, party->posts, party->n_posts).turn;
  TrVec rally = tr_space_offset(&mind->rules->space, self->intent.quarry.at, self->memory.rally);
  if (party->n_posts == 1 && self->intent.party > 1)
    turn = tr_angle_fold(tr_vec_angle(rally) - party->posts[0].bearing);
  enter(self, HUNT_CALLING);
  self->intent.readiness = 0;
  stalk(party, turn, 0);
}

typedef enum { CLOSE_RING, SPRING_AMBUSH, HERD } Finish;

/* Against a barrier every tactic ends in an arc, and without one there is nothing to herd toward.
 */
static Finish lay_out(const Party *party, HuntLayout *layout) {
  const HuntMind *mind = party->mind;
  const HuntIntent *own = &mind->self->intent;
  guint places = MAX(party->n_posts, MIN(party->prize->party, mind->senses->group_size));
  gboolean is_rushing = mind->self->body.state == HUNT_RUSHING;
  HuntTactic tactic = places < 3 || is_rushing ? HUNT_SURROUND : mind->rules->tactic;
  TrVec from_wall;
  if (tactic == HUNT_CORNER && hunt_find_barrier(mind->senses, own->quarry.at, &from_wall) &&
      tr_vec_length(from_wall) > party->half + 1 + CORNERED * party->keep) {
    *layout = (HuntLayout){HUNT_SHAPE_ARC, places, LINE_WIDTH / (float)(places - 1),
                           tr_vec_angle(from_wall)};
    return HERD;
  }
  *layout = (HuntLayout){HUNT_SHAPE_RING, places, 1 / (float)places};
  float radius = is_rushing ? party->widest_gap + party->half : ring_radius(party);
  if (hunt_fit_to_barriers(layout, mind->senses, own->quarry.at, radius) || tactic != HUNT_AMBUSH)
    return CLOSE_RING;
  *layout = (HuntLayout){HUNT_SHAPE_AMBUSH, places, layout->spacing, own->side};
  return SPRING_AMBUSH;
}

/* The steps that it takes to walk half way round, and to cross to the middle. */
static float steps_to_form(const Party *party) {
  return (float)G_PI * ring_radius(party) / hunt_pace(party->mind->rules);
}

static float steps_to_close(const Party *party) {
  return ring_radius(party) / hunt_pace(party->mind->rules);
}

static float depth_of(const HuntLayout *layout, const HuntPlace *place) {
  return layout->shape == HUNT_SHAPE_AMBUSH && !place->is_wing ? AMBUSH_DEPTH : 0;
}

static gboolean is_in_place(const Party *party, const HuntLayout *layout, const HuntPlace *place) {
  float radius = ring_radius(party);
  float slack = MAX(SIDE_SLACK / radius, (SAFE_SPACING - layout->spacing) / 2);
  TrVec chord = tr_vec_sub(tr_vec_at_angle(layout->spacing), (TrVec){1, 0});
  gboolean could_see = tr_vec_length(chord) * (radius + 1) < party->mind->rules->sight;
  return party->posts[0].gap <=
             party->keep + RING_MARGIN + PLACE_MARGIN + depth_of(layout, place) &&
         place->worst_turn <= slack && (place->is_flanked || !could_see);
}

/* Nobody gets ahead of the slowest, which would push the prey out on the other side. */
static void close_ring(const Party *party, const HuntPlace *place) {
  float gap = MIN(party->widest_gap, party->keep + RING_MARGIN + PLACE_MARGIN) -
              hunt_pace(party->mind->rules) * LEAD;
  enter(party->mind->self, HUNT_RUSHING);
  circle_to(party, place->turn, CLAMP(gap, 1, party->posts[0].gap));
}

static void drive(const Party *party, float turn, float gap) {
  enter(party->mind->self, HUNT_DRIVING);
  circle_to(party, turn, gap);
}

static void spring_ambush(const Party *party, const HuntPlace *place) {
  HuntPredator *self = party->mind->self;
  if (party->posts[0].gap <= party->keep && !place->is_wing)
    close_ring(party, place);
  else if (place->is_wing)
    drive(party, place->turn, MAX(party->posts[0].gap - hunt_pace(party->mind->rules), 1));
  else
    enter(self, HUNT_WAITING);
}

static void take_part(const Party *party) {
  HuntPredator *self = party->mind->self;
  HuntLayout layout;
  Finish finish = lay_out(party, &layout);
  HuntPlace place = hunt_find_place(&layout, party->posts, party->n_posts);
  gboolean is_running = self->body.state >= HUNT_DRIVING;
  gboolean is_shut =
      place.opening <= (is_running ? SAFE_SPACING : SHUT_OPENING) && party->n_posts >= CROWD;
  gboolean is_broken = place.worst_turn > BROKEN_TURN && !is_shut;
  float elapsed = ++self->memory.elapsed;
  if (finish == HERD) {
    if (is_broken || party->posts[0].gap > party->keep + ARRIVAL_MARGIN) {
      enter(self, HUNT_STALKING);
      stalk(party, place.turn, 0);
    } else {
      drive(party, place.turn, MAX(party->keep - 1, 1));
    }
    return;
  }

  self->intent.readiness =
      (guint8)(!is_running && is_in_place(party, &layout, &place) ? party->least_readiness + 1 : 0);
  gboolean goes = is_running ? !is_broken && elapsed <= 2 * steps_to_close(party) + 4
                             : self->intent.readiness >= READY || is_shut ||
                                   (party->is_launched && !is_broken) ||
                                   elapsed > 2 * steps_to_form(party) + 8;
  if (!goes) {
    enter(self, self->intent.readiness > 0 ? HUNT_WAITING : HUNT_STALKING);
    stalk(party, place.turn, depth_of(&layout, &place));
  } else if (finish == SPRING_AMBUSH) {
    spring_ambush(party, &place);
  } else {
    close_ring(party, &place);
  }
}

static gboolean is_tired_of_waiting(const Party *party) {
  const HuntMind *mind = party->mind;
  int patience = mind->rules->howl_range > 0 ? WAIT_FOR_ANSWER : WAIT_FOR_PASSER_BY;
  return mind->self->memory.waited > patience * mind->self->intent.party;
}

static gboolean has_lasted_too_long(const HuntMind *mind) {
  const HuntRules *rules = mind->rules;
  const HuntPredator *self = mind->self;
  float way = MAX(rules->howl_range, rules->sight);
  if (rules->tactic == HUNT_CORNER && !rules->space.wraps)
    way += MAX(rules->space.size.x, rules->space.size.y);
  return (float)self->intent.time > LONGEST_HUNT + way / hunt_pace(rules) ||
         (rules->tactic == HUNT_STRAIGHT && self->memory.elapsed > LONGEST_CHASE);
}

static gboolean runs_straight(const HuntMind *mind) {
  const HuntRules *rules = mind->rules;
  float speed = rules->kinds[hunt_kind(mind->self->intent.quarry.build)].speed;
  return rules->tactic == HUNT_STRAIGHT || speed < hunt_pace(rules) * EASY_PACE;
}

void hunt_manoeuvre(HuntMind *mind) {
  HuntPredator *self = mind->self;
  Party party;
  muster(&party, mind);
  guint known = MIN(mind->senses->group_size, self->intent.party);
  if (self->intent.party < party.prize->party)
    self->memory.waited++;
  gboolean is_tired = is_tired_of_waiting(&party);
  gboolean can_kill = mind->senses->group_size >= party.prize->hunters;
  /* Enough to kill but too few for a ring: they try anyway, for a while. */
  gboolean makes_do = is_tired && can_kill && self->memory.waited <= WAIT_FOR_RING;
  float margins = self->body.state == HUNT_CALLING ? 3 : 2;
  gboolean is_far = party.posts[0].gap > party.keep + margins * ARRIVAL_MARGIN;

  if (can_pounce(&party)) {
    run_in(&party);
  } else if (is_tired && !can_kill && hunt_is_starving(mind)) {
    self->body.state = HUNT_CHASING;
    hunt_run_at_quarry(mind);
  } else if ((is_tired && !makes_do) || has_lasted_too_long(mind)) {
    hunt_give_up(mind);
    hunt_scout(mind);
  } else if (is_far && self->body.state < HUNT_STALKING) {
    self->body.state = HUNT_ANSWERING;
    hunt_travel(mind, party.to_quarry);
  } else if (known < party.prize->party && !makes_do) {
    gather(&party);
  } else if (runs_straight(mind)) {
    self->memory.elapsed++;
    run_in(&party);
  } else {
    take_part(&party);
  }
}
