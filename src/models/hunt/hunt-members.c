/* Single predators that leave or come, between the updates of the groups. */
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
void hunt_split_off(HuntWorld *world, HuntPredator *predator) {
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
