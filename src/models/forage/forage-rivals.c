/* Sifts out the many who have nobody near them, by a hashed grid. It never decides a fight, so it
 * may err toward keeping a creature, and does so wherever a cell is crowded. */
#include "core/tr-prefetch.h"
#include "models/forage/forage-world.h"

enum { EMPTY = 0, LONGEST_CHAIN = 8, CELLS_A_CREATURE = 4, LOOK_AHEAD = 16, STEPS_A_SORT = 512 };

#define CROWDED G_MAXUINT32
/* Up to here, rounding moves a point by much less than the cells' margin. */
#define FARTHEST_CELL 0x1p40

typedef struct {
  TrPoint at;
  guint32 next; /* in its cell, counted from 1 like the cells' heads */
  gboolean has_rival;
} Spot;

/* A cell is twice the radius wide, so a circle meets its own and the three at the nearest corner.
 */
static double halves_per_unit(const ForageWorld *world) {
  return 1 / (MAX(world->rules.fight_radius, 1e-3) * 1.01);
}

static inline guint64 half_cell(double at, double scale) {
  return (guint64)(gint64)(CLAMP(at * scale, -FARTHEST_CELL, FARTHEST_CELL) + 2 * FARTHEST_CELL);
}

typedef struct {
  guint64 row, column;
  guint32 place;
} Address;

static int compare_addresses(gconstpointer a, gconstpointer b) {
  const Address *first = a;
  const Address *second = b;
  if (first->row != second->row)
    return first->row < second->row ? -1 : 1;
  return (first->column > second->column) - (first->column < second->column);
}

/* Creatures near each other go the same way, so the order stays useful for a long time. */
static void order_by_position(ForageWorld *world) {
  enum { HALVES_A_BAND = 16 };
  guint count = world->living->len;
  g_array_append_vals(g_array_set_size(world->nearby, 0), world->living->data, count);
  if (count <= TR_FITS_IN_CACHE)
    return;
  guint32 *nearby = (guint32 *)world->nearby->data;
  double scale = halves_per_unit(world);
  g_autoptr(GArray) addresses = g_array_sized_new(FALSE, FALSE, sizeof(Address), count);
  for (guint i = 0; i < count; i++) {
    TrPoint at = forage_creature(world, nearby[i])->at;
    Address address = {half_cell(at.y, scale) / HALVES_A_BAND, half_cell(at.x, scale), nearby[i]};
    g_array_append_val(addresses, address);
  }
  g_array_sort(addresses, compare_addresses);
  for (guint i = 0; i < count; i++)
    nearby[i] = g_array_index(addresses, Address, i).place;
}

static Spot *gather(ForageWorld *world) {
  if (world->spots == NULL) {
    world->spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    world->cells = g_array_new(FALSE, FALSE, sizeof(guint32));
  }
  if (world->nearby->len == 0 || world->step % STEPS_A_SORT == 0)
    order_by_position(world);
  guint32 *nearby = (guint32 *)world->nearby->data;
  guint before = world->nearby->len;
  Spot *spots = (Spot *)g_array_set_size(world->spots, before + 1)->data;
  const ForageCreature *creatures = forage_creature(world, 0);
  guint count = 0;
  for (guint i = 0; i < before; i++) {
    const ForageCreature *ahead = &creatures[nearby[MIN(i + LOOK_AHEAD, before - 1)]];
    tr_prefetch(&ahead->at);
    tr_prefetch(&ahead->fate);
    const ForageCreature *creature = &creatures[nearby[i]];
    spots[count + 1] = (Spot){creature->at};
    nearby[count] = nearby[i];
    count += creature->fate == FORAGE_ALIVE;
  }
  g_array_set_size(world->nearby, count);
  return spots;
}

static inline void meet(Spot *spots, Spot *own, guint32 *cell, double limit) {
  guint length = 0;
  for (guint32 i = *cell; i != EMPTY && i != CROWDED; i = spots[i].next, length++)
    if (forage_distance2(own->at, spots[i].at) < limit)
      own->has_rival = spots[i].has_rival = TRUE;
  if (length >= LONGEST_CHAIN) {
    for (guint32 i = *cell; i != EMPTY; i = spots[i].next)
      spots[i].has_rival = TRUE;
    *cell = CROWDED;
  }
  own->has_rival |= *cell == CROWDED;
}

/* Each meets those before it, and then enters its cell. */
void forage_find_rivals(ForageWorld *world, GArray *rivals) {
  Spot *spots = gather(world);
  guint count = world->nearby->len;
  guint size = 1U << g_bit_storage(count * CELLS_A_CREATURE);
  guint32 *cells = (guint32 *)g_array_set_size(world->cells, size)->data;
  memset(cells, EMPTY, size * sizeof *cells);
  /* Rows start far apart in the table, whatever the shape of the crowd. */
  guint64 stride = (guint64)(size * 0.618034) | 1;
  double scale = halves_per_unit(world);
  double limit = world->rules.fight_limit;
  for (guint32 i = 1; i <= count; i++) {
    guint64 x = half_cell(spots[i].at.x, scale);
    guint64 y = half_cell(spots[i].at.y, scale);
    guint64 corner = (x - 1) / 2 + (y - 1) / 2 * stride;
    const guint64 around[] = {corner, corner + 1, corner + stride, corner + stride + 1};
    /* A list of the cells in use costs fewer wrong guesses than a test of each. */
    guint32 *used[G_N_ELEMENTS(around)];
    guint n_used = 0;
    for (gsize j = 0; j < G_N_ELEMENTS(around); j++) {
      used[n_used] = &cells[around[j] & (size - 1)];
      n_used += *used[n_used] != EMPTY;
    }
    for (guint j = 0; j < n_used; j++)
      meet(spots, &spots[i], used[j], limit);
    guint32 *home = &cells[(x / 2 + y / 2 * stride) & (size - 1)];
    spots[i].next = *home;
    *home = *home == CROWDED ? CROWDED : i;
  }
  for (guint i = 0; i < count; i++)
    if (spots[i + 1].has_rival)
      g_array_append_val(rivals, g_array_index(world->nearby, guint32, i));
}
