/* Single animals that leave or come, between the updates of the groups. */
#include "models/hunt/hunt-world.h"

void hunt_leave_group(HuntWorld *world, const HuntPredator *dead) {
  HuntGroup *group = hunt_group_of(world, dead);
  if (--group->size == 1) {
    group->id = 0;
    world->n_groups--;
  }
}

void hunt_make_loner(HuntWorld *world, HuntPredator *predator) {
  guint32 slot = (guint32)(predator - hunt_predator(world, 0));
  HuntGroup group = {
      .centre = hunt_tile(&predator->body), .first = world->members->len, .length = 1, .size = 1};
  predator->group = world->groups->len;
  g_array_append_val(world->groups, group);
  g_array_append_val(world->members, slot);
}

/* The others keep their order, which has each formation's members in a row. */
static void split_off(HuntWorld *world, HuntPredator *predator) {
  HuntGroup *group = hunt_group_of(world, predator);
  guint32 *members = hunt_members(world, group);
  guint kept = 0;
  for (guint i = 0; i < group->length; i++)
    if (hunt_predator(world, members[i]) != predator)
      members[kept++] = members[i];
  group->length = kept;
  hunt_leave_group(world, predator);
  hunt_make_loner(world, predator);
}

/* A predator that has been carried off forgets its hunt. */
void hunt_carry(HuntWorld *world, HuntBody *body, guint x, guint y) {
  body->x = (guint16)x;
  body->y = (guint16)y;
  body->dx = body->dy = 0;
  hunt_map_fill(&world->map, body, body->build);
  if (hunt_kind(body->build) != HUNT_PREDATOR)
    return;
  HuntPredator *predator = (HuntPredator *)body;
  body->state = HUNT_SCOUTING;
  predator->intent.quarry.id = 0;
  split_off(world, predator);
}

void hunt_remove(HuntWorld *world, HuntBody *body) {
  body->state = HUNT_DEAD;
  world->census[hunt_kind(body->build)]--;
  if (hunt_kind(body->build) == HUNT_PREDATOR)
    hunt_leave_group(world, (HuntPredator *)body);
}
