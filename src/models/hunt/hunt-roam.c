/* Getting about: searching, keeping clear of dangerous prey, and escaping from it. */
#include "models/hunt/hunt-mind.h"

#include "core/tr-random.h"

enum { SHORTEST_ESCAPE = 3, LONGEST_ESCAPE = 30 };

/* In turns a step. A plain random walk would cover the same ground again and again. */
#define HEADING_NOISE 0.03F
#define REPULSION 0.3F
#define BERTH_MARGIN 1.5F

/* How far to stay from a prey that is not its quarry; 0 if it need not. */
static float berth_from(const HuntMind *mind, const HuntSighting *prey) {
  const HuntRules *rules = mind->rules;
  const HuntPrize *prize = &rules->prizes[prey->build];
  float berth = 0;
  if (prize->hunters > mind->senses->group_size && !hunt_is_starving(mind))
    berth = rules->attack_range + BERTH_MARGIN;
  /* It does not startle what its mates are stalking. */
  for (guint i = 0; i < mind->n_seen && prize->party > 1; i++)
    if (mind->mates[i]->quarry.id == prey->id)
      berth = MAX(berth, rules->flight_distance + BERTH_MARGIN);
  return berth;
}

static const HuntZone *add_berth(HuntMind *mind) {
  const HuntSighting *pressing = NULL;
  float least_room = INFINITY;
  float distance = 0;
  for (guint i = 0; i < mind->n_prey; i++) {
    const HuntSighting *prey = &mind->prey[i];
    float berth = prey->id != mind->self->intent.quarry.id ? berth_from(mind, prey) : 0;
    float room = berth > 0 ? hunt_gap(mind->rules, mind->senses->at, prey) - berth : INFINITY;
    if (room < least_room) {
      pressing = prey;
      least_room = room;
      distance = berth;
    }
  }
  if (pressing == NULL)
    return NULL;
  HuntZone *zone = &mind->plan->berths[mind->plan->n_berths++];
  *zone = (HuntZone){hunt_offset_to(mind, pressing->at), hunt_half(pressing->build),
                     distance - BERTH_MARGIN + 0.1F};
  return zone;
}

void hunt_keep_berth(HuntMind *mind) {
  add_berth(mind);
}

/* Turns a direction that leads into a zone onto the nearer tangent. */
static TrVec steer_around(TrVec direction, const HuntZone *zone) {
  float radius = zone->distance + hunt_extent(zone->half) + BERTH_MARGIN;
  float distance = tr_vec_length(zone->offset);
  float sine = distance > radius ? radius / distance : 1;
  float cosine = sqrtf(1 - sine * sine);
  TrVec toward = tr_vec_unit(zone->offset);
  if (tr_vec_dot(direction, toward) <= cosine)
    return direction;
  return tr_vec_rotate(toward, (TrVec){cosine, copysignf(sine, tr_vec_cross(toward, direction))});
}

/* A goal just out of reach keeps the path close to the line; a far one bends it to the diagonals.
 */
static void head_along(HuntMind *mind, TrVec direction) {
  const TrSpace *space = &mind->rules->space;
  float stride = MIN(hunt_pace(mind->rules) + 2, MIN(space->size.x, space->size.y) / 2);
  mind->plan->goal = (HuntZone){tr_vec_scale(direction, stride)};
}

void hunt_travel(HuntMind *mind, TrVec offset) {
  const HuntZone *berth = add_berth(mind);
  TrVec direction = tr_vec_unit(offset);
  TrVec steered = berth != NULL ? steer_around(direction, berth) : direction;
  head_along(mind, steered);
  /* Among obstacles, only the path that a walk takes to the very tile is known to be open. */
  const HuntLand *land = mind->senses->land;
  if (land->tiles != NULL && !hunt_route_is_plain(land, &mind->self->body, offset) &&
      (tr_vec_dot(steered, direction) > 0.999F ||
       !hunt_route_is_open(land, &mind->self->body, mind->plan->goal.offset)))
    mind->plan->goal = (HuntZone){offset};
}

static TrVec keep_apart(const HuntMind *mind, TrVec direction) {
  for (guint i = 0; i < mind->n_seen; i++)
    if (mind->mates[i]->state == HUNT_SCOUTING) {
      TrVec to_mate = tr_vec_unit(hunt_offset_to(mind, mind->mates[i]->at));
      return tr_vec_sub(direction, tr_vec_scale(to_mate, REPULSION));
    }
  return direction;
}

/* Goes the way of the mates that it sees, and closes up on them and on any that it hears. */
static TrVec keep_together(const HuntMind *mind, TrVec direction) {
  if (mind->n_mates > mind->n_seen)
    return hunt_offset_to(mind, mind->mates[mind->n_seen]->at);
  TrVec middle = {0, 0};
  for (guint i = 0; i < mind->n_seen; i++) {
    const HuntIntent *mate = mind->mates[i];
    TrVec offset = hunt_offset_to(mind, mate->at);
    middle = tr_vec_add(middle, offset);
    direction = tr_vec_add(direction, mate->quarry.id == 0 ? tr_vec_at_angle(mate->heading)
                                                           : tr_vec_unit(offset));
  }
  float room = MAX(MIN(mind->rules->group_radius, mind->rules->sight), 1);
  return tr_vec_add(direction, tr_vec_scale(middle, 1 / room));
}

static float turn_from_wall(float direction, float at, float side, float sight) {
  float margin = MIN(sight / 2, side / 4) + 0.5F;
  if (at < margin)
    return fabsf(direction);
  return at > side - 1 - margin ? -fabsf(direction) : direction;
}

void hunt_scout(HuntMind *mind) {
  const HuntRules *rules = mind->rules;
  HuntPredator *self = mind->self;
  gboolean was_blocked = self->body.state == HUNT_SCOUTING && mind->senses->step > 1 &&
                         self->body.dx == 0 && self->body.dy == 0 && self->body.carry == 0;
  float noise = (float)tr_random_unit(mind->senses->luck) * 2 - 1;
  TrVec direction =
      tr_vec_at_angle(self->intent.heading + noise * (was_blocked ? 0.5F : HEADING_NOISE));
  if (!was_blocked)
    direction =
        rules->scout_together ? keep_together(mind, direction) : keep_apart(mind, direction);
  direction = tr_vec_unit(direction);

  const HuntZone *berth = add_berth(mind);
  if (berth != NULL)
    direction = steer_around(direction, berth);
  if (!rules->space.wraps) {
    TrVec at = mind->senses->at;
    direction.x = turn_from_wall(direction.x, at.x, rules->space.size.x, rules->sight);
    direction.y = turn_from_wall(direction.y, at.y, rules->space.size.y, rules->sight);
  }
  if (mind->senses->land->tiles != NULL)
    direction = hunt_route_veer(mind->senses->land, &self->body, direction, hunt_pace(rules) + 2,
                                mind->senses->luck);
  self->body.state = HUNT_SCOUTING;
  self->intent.heading = tr_vec_angle(direction);
  head_along(mind, direction);
}

void hunt_take_fright(HuntPredator *predator, TrVec attacker) {
  predator->body.state = HUNT_ESCAPING;
  predator->intent.quarry.id = 0;
  predator->memory.rally = attacker;
  predator->memory.elapsed = 0;
}

gboolean hunt_escape(HuntMind *mind) {
  const HuntRules *rules = mind->rules;
  HuntPredator *self = mind->self;
  gboolean in_group = mind->senses->group_size > 1;
  TrVec refuge = in_group || mind->n_mates == 0 ? mind->senses->to_centre
                                                : hunt_offset_to(mind, mind->mates[0]->at);
  HuntZone danger = {hunt_offset_to(mind, self->memory.rally), 0,
                     rules->attack_range + BERTH_MARGIN + 1};
  gboolean is_clear = tr_vec_length(danger.offset) > danger.distance;
  gboolean is_sheltered = in_group || tr_vec_length(refuge) <= rules->group_radius;
  if (++self->memory.elapsed > (is_clear && is_sheltered ? SHORTEST_ESCAPE : LONGEST_ESCAPE))
    return FALSE;

  /* Mates who stand right by the attacker are no refuge. */
  gboolean has_refuge = (in_group || mind->n_mates > 0) &&
                        tr_vec_length(tr_vec_sub(refuge, danger.offset)) > danger.distance;
  TrVec direction = has_refuge ? steer_around(tr_vec_unit(refuge), &danger)
                               : tr_vec_unit(tr_vec_scale(danger.offset, -1));
  mind->plan->berths[mind->plan->n_berths++] = danger;
  self->intent.heading = tr_vec_angle(direction);
  head_along(mind, direction);
  return TRUE;
}
