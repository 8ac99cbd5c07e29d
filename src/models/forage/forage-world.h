/* The state of a foraging world, and the phases of its step. */
#pragma once

#include "core/tr-space.h"
#include "draw/tr-view.h"
#include "models/forage/forage-params.h"

/* Trails are kept in worlds small enough to make them out. */
enum { FORAGE_MOST_TRAILS = 200, FORAGE_TRAIL_POINTS = 12, FORAGE_STEPS_A_TRAIL_POINT = 4 };

typedef enum { FORAGE_ALIVE, FORAGE_KILLED, FORAGE_STARVED } ForageFate;

typedef struct {
  TrPoint at;
  gint64 id, health;
  TrVec moved; /* in the last step */
  guint32 died_at;
  guint8 fate;
} ForageCreature;

typedef struct {
  TrPoint at;
  gint64 id, quality, time;
} ForageFood;

typedef enum {
  FORAGE_APPEAR,
  FORAGE_KILL,
  FORAGE_EAT,
  FORAGE_STARVE,
  FORAGE_N_EVENTS
} ForageEventType;

typedef struct {
  TrPoint at;
  gint64 actor, target, quality;
  guint8 type;
} ForageEvent;

typedef struct {
  double fight_radius, eat_radius;
  double fight_limit, eat_limit; /* the squared distances from which the radii are not undercut */
  gint64 health_threshold;
  double rate;
  guint lowest_quality, highest_quality, food_limit;
  TrPoint area;
  TrColour colours[2]; /* by ForageKind */
} ForageRules;

typedef struct {
  ForageRules rules;
  guint64 seed;
  guint step;
  GArray *creatures;     /* by ID, with the dead */
  GArray *living;        /* their places in that, in order */
  GTree *coming, *lying; /* ForageFood keys, from the earliest and from the best */
  gint64 last_ids[2];    /* by ForageKind */
  double food_due;

  GArray *events;
  guint kills;
  double food_gain, total_food_gain;

  TrBox stage;    /* holds all that has been placed */
  GArray *trails; /* FORAGE_TRAIL_POINTS for each creature, from the newest */

  /* Working memory of the fights. */
  GArray *nearby; /* the places of the living, in an order that keeps neighbours together */
  GArray *spots, *cells;
} ForageWorld;

static inline ForageCreature *forage_creature(const ForageWorld *world, guint place) {
  return &g_array_index(world->creatures, ForageCreature, place);
}

static inline ForageCreature *forage_living(const ForageWorld *world, guint number) {
  return forage_creature(world, g_array_index(world->living, guint32, number));
}

static inline double forage_distance2(TrPoint a, TrPoint b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* NULL if there is none. */
static inline ForageFood *forage_first_food(GTree *foods) {
  GTreeNode *node = g_tree_node_first(foods);
  return node != NULL ? g_tree_node_key(node) : NULL;
}

/* forage-world.c */
/* With the scenario's rules, and nothing in it. */
ForageWorld *forage_world_new_empty(const TrScenario *scenario);
ForageWorld *forage_world_new(const TrScenario *scenario);
void forage_world_free(ForageWorld *world);
void forage_world_apply(ForageWorld *world, const TrScenario *scenario);
void forage_add_creature(ForageWorld *world, gint64 id, TrPoint at, gint64 health);
void forage_add_food(ForageWorld *world, const ForageFood *food);
void forage_add_row(ForageWorld *world, const TrRow *row, gint64 id);
void forage_widen_stage(ForageWorld *world, TrPoint at);
/* To be called once creatures have been added, moved or removed. */
void forage_world_sort(ForageWorld *world);
TrPoint forage_random_point(const ForageWorld *world, guint64 key);

/* forage-step.c */
void forage_step(ForageWorld *world);
void forage_kill(ForageWorld *world, const ForageCreature *killer, ForageCreature *victim);

/* forage-rivals.c: appends the places of at least all who have another within the fight radius. */
void forage_find_rivals(ForageWorld *world, GArray *rivals);

/* forage-fight.c */
void forage_fight(ForageWorld *world);

/* forage-state.c */
void forage_save(gpointer data, TrState *state);
gpointer forage_load(const TrScenario *scenario, TrState *state, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ForageWorld, forage_world_free)
