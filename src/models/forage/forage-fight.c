/* The fights, over a k-d tree whose nodes know their weakest survivor. A creature then looks only
 * where there is someone that it can kill, however many stand on one spot. */
#include "core/tr-random.h"
#include "models/forage/forage-world.h"

enum { LEAF = 8 };

#define NOBODY G_MAXINT64

typedef struct {
  double at[2];
  gint64 health; /* NOBODY once it is dead */
  guint32 place;
} Fighter;

typedef struct {
  TrBox box;
  gint64 weakest;
} Node;

/* Node n has the children 2n and 2n + 1, which halve its stretch of the fighters. */
typedef struct {
  Fighter *fighters;
  Node *nodes;
  double limit;
  const ForageCreature *killer;
  guint32 killer_place;
  GArray *victims;
} Arena;

/* Hoare's selection: puts the median along `axis` in the middle, with none greater before it. */
static void halve(Fighter *fighters, guint count, guint axis) {
  gssize middle = count / 2;
  for (gssize low = 0, high = (gssize)count - 1; low < high;) {
    double pivot =
        fighters[low + tr_random_below(tr_random(low, high), (guint)(high - low + 1))].at[axis];
    gssize left = low;
    gssize right = high;
    while (left <= right) {
      while (fighters[left].at[axis] < pivot)
        left++;
      while (fighters[right].at[axis] > pivot)
        right--;
      if (left > right)
        break;
      Fighter swapped = fighters[left];
      fighters[left++] = fighters[right];
      fighters[right--] = swapped;
    }
    low = right < middle ? left : low;
    high = left > middle ? right : high;
  }
}

static void build(const Arena *arena, guint number, Fighter *fighters, guint count) {
  Node node = {{INFINITY, INFINITY, -INFINITY, -INFINITY}, NOBODY};
  for (guint i = 0; i < count; i++) {
    const double *at = fighters[i].at;
    node.box = (TrBox){MIN(node.box.left, at[0]), MIN(node.box.top, at[1]),
                       MAX(node.box.right, at[0]), MAX(node.box.bottom, at[1])};
    node.weakest = MIN(node.weakest, fighters[i].health);
  }
  arena->nodes[number] = node;
  if (count <= LEAF)
    return;
  halve(fighters, count, node.box.bottom - node.box.top > node.box.right - node.box.left);
  build(arena, 2 * number, fighters, count / 2);
  build(arena, 2 * number + 1, fighters + count / 2, count - count / 2);
}

static gint64 strike_leaf(const Arena *arena, Fighter *fighters, guint count) {
  gint64 weakest = NOBODY;
  for (Fighter *other = fighters; other < fighters + count; other++) {
    if (other->health <= arena->killer->health && other->place != arena->killer_place &&
        forage_distance2(arena->killer->at, (TrPoint){other->at[0], other->at[1]}) < arena->limit) {
      other->health = NOBODY;
      g_array_append_val(arena->victims, other->place);
    }
    weakest = MIN(weakest, other->health);
  }
  return weakest;
}

/* Returns the health of the node's weakest survivor. */
static gint64 strike(const Arena *arena, guint number, Fighter *fighters, guint count) {
  Node *node = &arena->nodes[number];
  TrPoint at = arena->killer->at;
  TrPoint nearest = {CLAMP(at.x, node->box.left, node->box.right),
                     CLAMP(at.y, node->box.top, node->box.bottom)};
  if (node->weakest > arena->killer->health || forage_distance2(at, nearest) >= arena->limit)
    return node->weakest;
  if (count <= LEAF)
    return node->weakest = strike_leaf(arena, fighters, count);
  gint64 first = strike(arena, 2 * number, fighters, count / 2);
  gint64 second = strike(arena, 2 * number + 1, fighters + count / 2, count - count / 2);
  return node->weakest = MIN(first, second);
}

static int compare_places(gconstpointer a, gconstpointer b) {
  return (*(const guint32 *)a > *(const guint32 *)b) - (*(const guint32 *)a < *(const guint32 *)b);
}

void forage_fight(ForageWorld *world) {
  if (world->living->len < 2)
    return;
  g_autoptr(GArray) rivals = g_array_new(FALSE, FALSE, sizeof(guint32));
  forage_find_rivals(world, rivals);
  guint count = rivals->len;
  if (count == 0)
    return;
  g_autofree Fighter *fighters = g_new(Fighter, count);
  g_autofree Node *nodes = g_new(Node, 4 * (count / LEAF + 1));
  g_autoptr(GArray) victims = g_array_new(FALSE, FALSE, sizeof(guint32));
  for (guint i = 0; i < count; i++) {
    guint32 place = g_array_index(rivals, guint32, i);
    const ForageCreature *creature = forage_creature(world, place);
    fighters[i] = (Fighter){{creature->at.x, creature->at.y}, creature->health, place};
  }
  Arena arena = {fighters, nodes, world->rules.fight_limit, .victims = victims};
  build(&arena, 1, fighters, count);

  g_array_sort(rivals, compare_places);
  for (guint i = 0; i < count; i++) {
    arena.killer_place = g_array_index(rivals, guint32, i);
    arena.killer = forage_creature(world, arena.killer_place);
    if (arena.killer->fate != FORAGE_ALIVE)
      continue;
    g_array_set_size(victims, 0);
    strike(&arena, 1, fighters, count);
    g_array_sort(victims, compare_places);
    for (guint j = 0; j < victims->len; j++)
      forage_kill(world, arena.killer, forage_creature(world, g_array_index(victims, guint32, j)));
  }
}
