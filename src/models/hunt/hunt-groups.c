/* Brings groups up to date: members drop out, loners join and pair up, and groups merge. */
#include "models/hunt/hunt-world.h"

enum {
  END = TR_INDEX_NONE,
  CANDIDATES = 6,
  /* Trying a union costs the size of both, so a group larger than this does the trying itself. */
  CHEAP_TO_TRY = 64,
  /* Enough for a crowd of millions to become one group. Anything left follows in the next step. */
  MOST_ROUNDS = 40,
};

/* Covers the rounding of a centre. */
#define RADIUS_SLACK 0.004F

typedef struct {
  TrVec at;
  guint32 next;
  gboolean is_bound; /* in its group's formation, which nobody else may push it out of */
} Member;

/* While they change, groups are linked lists: HuntGroup.first is the head. */
typedef struct {
  HuntWorld *world;
  const TrSpace *space;
  float radius2;
  guint64 luck;
  Member *members;
  GArray *groups;
} Regrouping;

static HuntGroup *group_at(const Regrouping *work, guint place) {
  return &g_array_index(work->groups, HuntGroup, place);
}

static guint add_group(const Regrouping *work, guint64 id, guint64 quarry, TrVec centre) {
  HuntGroup group = {.id = id, .quarry = quarry, .centre = centre, .first = END};
  return g_array_append_val(work->groups, group)->len - 1;
}

static void enlist(const Regrouping *work, guint place, guint32 slot, gboolean is_bound) {
  HuntGroup *group = group_at(work, place);
  work->members[slot].next = group->first;
  work->members[slot].is_bound = is_bound;
  group->first = slot;
  group->size++;
}

static void add_loner(const Regrouping *work, guint32 slot) {
  enlist(work, add_group(work, 0, 0, work->members[slot].at), slot, FALSE);
}

static gboolean is_inside(const Regrouping *work, TrVec centre, TrVec at) {
  return tr_space_distance2(work->space, centre, at) <= work->radius2;
}

typedef struct {
  TrVec near;
  double x, y;
  guint count;
} Mean;

static inline void mean_add(Mean *mean, const TrSpace *space, TrVec at) {
  TrVec offset = tr_space_offset(space, mean->near, at);
  mean->x += offset.x;
  mean->y += offset.y;
  mean->count++;
}

static inline TrVec mean_result(const Mean *mean, const TrSpace *space) {
  return tr_space_wrap(space, (TrVec){(float)(mean->near.x + mean->x / mean->count),
                                      (float)(mean->near.y + mean->y / mean->count)});
}

TrVec hunt_group_mean(const HuntWorld *world, TrVec near, const guint32 *members, guint count) {
  Mean mean = {near};
  for (guint i = 0; i < count; i++) {
    const HuntBody *body = &hunt_predator(world, members[i])->body;
    if (body->state != HUNT_DEAD)
      mean_add(&mean, &world->rules.space, hunt_tile(body));
  }
  return mean.count > 0 ? mean_result(&mean, &world->rules.space) : near;
}

/* What its formation is around, or else what any member is after. */
static void find_quarry(const Regrouping *work, HuntGroup *group) {
  group->quarry = 0;
  for (guint32 i = group->first; i != END; i = work->members[i].next) {
    const HuntPredator *predator = hunt_predator(work->world, i);
    if (group->quarry == 0 || work->members[i].is_bound)
      group->quarry = predator->intent.quarry.id;
  }
}

/* Drops those outside the circle, which moves the centre, until everyone left is inside. */
static void settle(const Regrouping *work, guint place) {
  Member *members = work->members;
  while (group_at(work, place)->size > 0) {
    HuntGroup *group = group_at(work, place);
    Mean mean = {group->centre};
    for (guint32 i = group->first; i != END; i = members[i].next)
      mean_add(&mean, work->space, members[i].at);
    TrVec centre = group->centre = mean_result(&mean, work->space);

    gboolean is_whole = TRUE;
    gboolean has_unbound = FALSE;
    gboolean strands_bound = FALSE;
    for (guint32 i = group->first; i != END; i = members[i].next) {
      gboolean inside = is_inside(work, centre, members[i].at);
      is_whole &= inside;
      has_unbound |= !members[i].is_bound;
      strands_bound |= members[i].is_bound && !inside;
    }
    if (is_whole)
      break;

    guint32 next = group->first;
    group->first = END;
    group->size = 0;
    for (guint32 i = next; i != END; i = next) {
      next = members[i].next;
      if (strands_bound && has_unbound ? members[i].is_bound
                                       : is_inside(work, centre, members[i].at))
        enlist(work, place, i, members[i].is_bound);
      else
        add_loner(work, i);
    }
  }
  find_quarry(work, group_at(work, place));
}

/* Those in formation around other prey than the group's become a subgroup. Moving has left each
 * formation's members next to each other in the list. */
static void carry_over(const Regrouping *work, const HuntGroup *old) {
  const guint32 *slots = tr_index_places(work->world->predator_index);
  const guint32 *members = hunt_members(work->world, old);
  guint main = add_group(work, old->id, 0, old->centre);
  guint party = main;
  guint64 party_quarry = 0;
  for (guint i = 0; i < old->length; i++) {
    guint32 slot = slots[members[i]];
    if (slot == TR_INDEX_NONE)
      continue;
    guint64 quarry = hunt_formation(hunt_predator(work->world, slot));
    if (quarry != 0 && quarry != party_quarry) {
      party = party_quarry == 0 ? main : add_group(work, 0, 0, old->centre);
      party_quarry = quarry;
    }
    enlist(work, quarry != 0 ? party : main, slot, quarry != 0);
  }
}

static void index_groups(const Regrouping *work, guint smallest) {
  TrVec *points = tr_index_begin(work->world->group_index, work->groups->len);
  for (guint i = 0; i < work->groups->len; i++)
    points[i] = group_at(work, i)->size >= smallest ? group_at(work, i)->centre : TR_INDEX_ABSENT;
  tr_index_build(work->world->group_index);
}

static void join_circles(const Regrouping *work) {
  TrIndex *index = work->world->group_index;
  guint n_groups = work->groups->len;
  g_autofree guint8 *has_grown = g_new0(guint8, n_groups + 1);
  index_groups(work, 2);
  for (guint i = 0; i < n_groups; i++) {
    HuntGroup *loner = group_at(work, i);
    TrNeighbour nearest;
    if (loner->size != 1 || tr_index_nearest(index, loner->centre, sqrtf(work->radius2), 1,
                                             (guint32)tr_random(work->luck, i), &nearest) == 0)
      continue;
    guint place = tr_index_items(index)[nearest.place];
    enlist(work, place, loner->first, FALSE);
    loner->size = 0;
    has_grown[place] = TRUE;
  }
  for (guint i = 0; i < n_groups; i++)
    if (has_grown[i])
      settle(work, i);
}

static TrVec joint_centre(const Regrouping *work, const HuntGroup *a, const HuntGroup *b) {
  TrVec apart = tr_space_offset(work->space, a->centre, b->centre);
  float part = (float)b->size / (float)(a->size + b->size);
  return tr_space_wrap(work->space, tr_vec_add(a->centre, tr_vec_scale(apart, part)));
}

static gboolean fits(const Regrouping *work, const HuntGroup *group, TrVec centre) {
  for (guint32 i = group->first; i != END; i = work->members[i].next)
    if (!is_inside(work, centre, work->members[i].at))
      return FALSE;
  return TRUE;
}

static gboolean may_unite(const Regrouping *work, const HuntGroup *a, const HuntGroup *b) {
  if (a->size == 1 || b->size == 1) {
    if (!is_inside(work, a->centre, b->centre))
      return FALSE;
  } else if (a->quarry != 0 && b->quarry != 0 && a->quarry != b->quarry) {
    return FALSE;
  }
  TrVec centre = joint_centre(work, a, b);
  return fits(work, b, centre) && fits(work, a, centre);
}

static guint32 find_partner(const Regrouping *work, guint place, guint32 salt) {
  TrIndex *index = work->world->group_index;
  const HuntGroup *own = group_at(work, place);
  float reach = sqrtf(work->radius2) * (own->size == 1 ? 1.0F : 2.0F);
  TrNeighbour near[CANDIDATES];
  guint count = tr_index_nearest(index, own->centre, reach, CANDIDATES, salt, near);
  for (guint i = 0; i < count; i++) {
    guint32 other = tr_index_items(index)[near[i].place];
    if (other != place && group_at(work, other)->size <= MAX(own->size, CHEAP_TO_TRY) &&
        may_unite(work, own, group_at(work, other)))
      return other;
  }
  return END;
}

/* The larger of the two lives on. */
static void unite(const Regrouping *work, guint place, guint other_place) {
  HuntGroup *group = group_at(work, place);
  HuntGroup *other = group_at(work, other_place);
  group->centre = joint_centre(work, group, other);
  if (other->size > group->size)
    group->id = other->id;
  if (group->quarry == 0 || other->size > group->size)
    group->quarry = other->quarry != 0 ? other->quarry : group->quarry;
  for (guint32 next = 0, i = other->first; i != END; i = next) {
    next = work->members[i].next;
    enlist(work, place, i, work->members[i].is_bound);
  }
  other->size = 0;
}

/* In each round those still looking name a partner, and get it in random order if it is free. */
static void unite_neighbours(const Regrouping *work) {
  guint n_looking = work->groups->len;
  g_autofree guint32 *looking = g_new(guint32, n_looking + 1);
  g_autofree guint32 *partners = g_new(guint32, n_looking + 1);
  g_autofree guint8 *last_united = g_new0(guint8, n_looking + 1);
  for (guint i = 0; i < n_looking; i++)
    looking[i] = i;
  for (guint8 round = 1; round <= MOST_ROUNDS && n_looking > 0; round++) {
    guint64 luck = tr_random(~work->luck, round);
    guint n_hopeful = 0;
    index_groups(work, 1);
    for (guint i = 0; i < n_looking; i++) {
      guint32 place = looking[i];
      partners[place] = group_at(work, place)->size > 0
                            ? find_partner(work, place, (guint32)tr_random(luck, place))
                            : END;
      if (partners[place] != END)
        looking[n_hopeful++] = place;
    }
    n_looking = n_hopeful;
    tr_random_shuffle(luck, looking, n_looking);
    for (guint i = 0; i < n_looking; i++) {
      guint32 place = looking[i];
      if (last_united[place] == round || last_united[partners[place]] == round)
        continue;
      unite(work, place, partners[place]);
      last_united[place] = last_united[partners[place]] = round;
    }
  }
}

/* Lists the groups in the order of their members, so that they too are sorted by position. */
static void store(const Regrouping *work) {
  HuntWorld *world = work->world;
  guint n_predators = world->predators->len;
  guint32 *members = (guint32 *)g_array_set_size(world->members, n_predators)->data;
  HuntGroup *groups = (HuntGroup *)g_array_set_size(world->groups, n_predators)->data;
  g_autofree guint32 *headed = g_new0(guint32, n_predators + 1);
  for (guint i = 0; i < work->groups->len; i++)
    if (group_at(work, i)->size > 0)
      headed[group_at(work, i)->first] = i + 1;

  guint n_stored = 0;
  guint n_listed = 0;
  world->n_groups = 0;
  for (guint head = 0; head < n_predators; head++) {
    if (headed[head] == 0)
      continue;
    HuntGroup group = *group_at(work, headed[head] - 1);
    group.first = n_listed;
    group.length = group.size;
    group.id = group.size < 2 ? 0 : group.id != 0 ? group.id : ++world->last_group_id;
    for (guint32 i = head; i != END; i = work->members[i].next) {
      members[n_listed++] = i;
      hunt_predator(world, i)->group = n_stored;
    }
    world->n_groups += group.size > 1;
    groups[n_stored++] = group;
  }
  g_array_set_size(world->groups, n_stored);
}

void hunt_update_groups(HuntWorld *world) {
  guint n_predators = world->predators->len;
  float radius = world->rules.group_radius + RADIUS_SLACK;
  g_autofree Member *members = g_new0(Member, n_predators + 1);
  g_autoptr(GArray) groups = g_array_sized_new(FALSE, FALSE, sizeof(HuntGroup), n_predators + 1);
  const Regrouping work = {world,           &world->rules.space,
                           radius * radius, hunt_luck(world, HUNT_LUCK_GROUPS),
                           members,         groups};
  for (guint i = 0; i < n_predators; i++) {
    members[i].at = hunt_tile(&hunt_predator(world, i)->body);
    if (world->step == 0)
      add_loner(&work, i);
  }
  for (guint i = 0; i < world->groups->len; i++)
    carry_over(&work, &g_array_index(world->groups, HuntGroup, i));
  for (guint i = 0; i < groups->len; i++)
    settle(&work, i);
  join_circles(&work);
  unite_neighbours(&work);
  store(&work);
}
