/* How a predator's plan gives way to rock and water. */
#include "models/hunt/hunt-mind.h"

enum { LONGEST_PURSUIT = 400, STEPS_TO_WAIT = 6 };

gboolean hunt_is_cut_off(const HuntMind *mind, const HuntSighting *prey) {
  return !hunt_route_is_open(mind->senses->land, &mind->self->body, hunt_offset_to(mind, prey->at));
}

static void turn_away(HuntMind *mind) {
  *mind->plan = (HuntPlan){0};
  mind->self->memory.route.thwarted_for = HUNT_STEPS_THWARTED;
  hunt_give_up(mind);
  hunt_scout(mind);
}

/* By others, or by prey that it dare not pass. */
static gboolean is_held_up(const HuntMind *mind, TrVec offset) {
  HuntPredator *self = mind->self;
  const HuntBody *body = &self->body;
  gboolean has_stood = body->dx == 0 && body->dy == 0 && body->carry == 0;
  gboolean has_turned_back = body->dx * self->memory.dx + body->dy * self->memory.dy < 0;
  if (self->intent.time > 0 && (has_stood || has_turned_back) &&
      (!hunt_route_is_plain(mind->senses->land, body, offset) ||
       !hunt_land_is_clear(mind->senses->land, mind->senses->at, 1)))
    self->intent.held_up++;
  return self->intent.held_up > STEPS_TO_WAIT;
}

gboolean hunt_go_round_to_quarry(HuntMind *mind) {
  HuntPredator *self = mind->self;
  TrVec offset = hunt_offset_to(mind, self->intent.quarry.at);
  HuntRouteKind kind = is_held_up(mind, offset)
                           ? HUNT_ROUTE_NONE
                           : hunt_route_find(mind->senses->land, &self->body, HUNT_LONG_DETOUR,
                                             &self->memory.route, &offset);
  if (kind == HUNT_ROUTE_NONE || ((kind == HUNT_ROUTE_ROUND || self->intent.goes_round) &&
                                  self->intent.time > LONGEST_PURSUIT)) {
    turn_away(mind);
    return TRUE;
  }
  if (kind == HUNT_ROUTE_DIRECT)
    return FALSE;
  self->intent.goes_round = TRUE;
  gboolean is_alone = mind->rules->prizes[self->intent.quarry.build].party == 1;
  self->body.state = is_alone ? HUNT_CHASING : HUNT_ANSWERING;
  self->intent.heading = tr_vec_angle(offset);
  mind->plan->goal = (HuntZone){offset};
  hunt_keep_berth(mind);
  return TRUE;
}

/* A place that lies on an obstacle is given up for the way to the quarry. */
void hunt_go_round_to_place(HuntMind *mind) {
  const HuntLand *land = mind->senses->land;
  HuntPredator *self = mind->self;
  TrVec offset = mind->plan->goal.offset;
  HuntTile place = hunt_nearest_tile(tr_vec_add(mind->senses->at, offset));
  if (hunt_land_room(land, hunt_land_shift(land, place, 0, 0)) == 0)
    offset = hunt_offset_to(mind, self->intent.quarry.at);
  HuntRouteKind kind =
      hunt_route_find(land, &self->body, HUNT_SHORT_DETOUR, &self->memory.route, &offset);
  if (kind == HUNT_ROUTE_NONE)
    turn_away(mind);
  else if (kind == HUNT_ROUTE_ROUND)
    mind->plan->goal = (HuntZone){offset};
}
