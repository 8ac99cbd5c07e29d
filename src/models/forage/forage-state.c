#include "core/tr-state.h"
#include "models/forage/forage-world.h"

#define FARTHEST 1.1e300
#define LARGEST_ID 2e15
#define MOST_HEALTH 2e18
#define POINT(Struct, member)                                                                      \
  TR_MEMBER("x", Struct, member x, -FARTHEST, FARTHEST),                                           \
      TR_MEMBER("y", Struct, member y, -FARTHEST, FARTHEST)
#define ID(name, Struct, member) TR_MEMBER(name, Struct, member, -LARGEST_ID, LARGEST_ID)

static const TrMember world_members[] = {
    ID("last-creature", ForageWorld, last_ids[FORAGE_CREATURE]),
    ID("last-food", ForageWorld, last_ids[FORAGE_FOOD]),
    TR_MEMBER("food-due", ForageWorld, food_due, -1, 1),
    TR_ANY_MEMBER("kills", ForageWorld, kills),
    TR_ANY_MEMBER("food-gain", ForageWorld, food_gain),
    TR_ANY_MEMBER("total-food-gain", ForageWorld, total_food_gain),
    ID("left", ForageWorld, stage.left),
    ID("top", ForageWorld, stage.top),
    ID("right", ForageWorld, stage.right),
    ID("bottom", ForageWorld, stage.bottom),
    {NULL},
};

static const TrMember creature_members[] = {
    POINT(ForageCreature, at.),
    ID("id", ForageCreature, id),
    TR_MEMBER("health", ForageCreature, health, -MOST_HEALTH, MOST_HEALTH),
    TR_MEMBER("dx", ForageCreature, moved.x, -2, 2),
    TR_MEMBER("dy", ForageCreature, moved.y, -2, 2),
    TR_ANY_MEMBER("died-at", ForageCreature, died_at),
    TR_MEMBER("fate", ForageCreature, fate, 0, FORAGE_STARVED),
    {NULL},
};

static const TrMember food_members[] = {
    POINT(ForageFood, at.),
    ID("id", ForageFood, id),
    TR_MEMBER("quality", ForageFood, quality, -1e11, 1e11),
    ID("time", ForageFood, time),
    {NULL},
};

static const TrMember event_members[] = {
    POINT(ForageEvent, at.),
    ID("actor", ForageEvent, actor),
    ID("target", ForageEvent, target),
    ID("quality", ForageEvent, quality),
    TR_MEMBER("type", ForageEvent, type, 0, FORAGE_N_EVENTS - 1),
    {NULL},
};

static const TrMember trail_members[] = {POINT(TrPoint, ), {NULL}};

static void transfer_foods(TrState *state, const char *name, GTree *foods) {
  g_autoptr(GArray) flat = g_array_new(FALSE, FALSE, sizeof(ForageFood));
  for (GTreeNode *node = g_tree_node_first(foods); node != NULL; node = g_tree_node_next(node))
    g_array_append_vals(flat, g_tree_node_key(node), 1);
  guint saved = flat->len;
  tr_state_array(state, name, food_members, flat);
  for (guint i = saved; i < flat->len; i++)
    g_tree_replace(foods, g_memdup2(&g_array_index(flat, ForageFood, i), sizeof(ForageFood)), NULL);
}

static void transfer(ForageWorld *world, TrState *state) {
  tr_state_struct(state, "world", world_members, world);
  tr_state_array(state, "creatures", creature_members, world->creatures);
  tr_state_array(state, "events", event_members, world->events);
  transfer_foods(state, "coming", world->coming);
  transfer_foods(state, "lying", world->lying);
}

void forage_save(gpointer data, TrState *state) {
  ForageWorld *world = data;
  transfer(world, state);
  tr_state_array(state, "trails", trail_members, world->trails);
}

gpointer forage_load(const TrScenario *scenario, TrState *state, GError **error) {
  ForageWorld *world = forage_world_new_empty(scenario);
  world->step = tr_state_step(state);
  transfer(world, state);
  forage_world_sort(world);
  guint n_points = world->trails->len;
  tr_state_array(state, "trails", trail_members, world->trails);
  tr_state_check(state, world->trails->len == n_points, "trails");
  return world;
}
