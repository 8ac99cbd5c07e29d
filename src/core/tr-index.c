#include "core/tr-index.h"

#include "core/tr-prefetch.h"
#include "core/tr-tree.h"

/* A search that would read more rows or points than this goes to the tree. */
enum { BLOCK = 8, MOST_ROWS = 24, MOST_SCANNED = TR_INDEX_MOST_HITS };
enum { CACHE_LINE = 64 };

/* Covers the rounding of a search box's edges. */
#define EDGE_SLACK 0.01F

/* The points are sorted by grid cell, row by row, so the cells that a search meets in one row are
 * one stretch of memory. That is why cells are tall and narrow. */
struct TrIndex {
  TrSpace space;
  GArray *unsorted, *places, *points, *items, *starts;
  guint count;
  int columns, rows;
  TrVec cells_per_unit;
  float area_per_point;
  TrTree *tree; /* built by the first search that needs it */
};

TrIndex *tr_index_new(const TrSpace *space) {
  TrIndex *index = g_new0(TrIndex, 1);
  index->space = *space;
  index->unsorted = g_array_new(FALSE, FALSE, sizeof(TrVec));
  index->points = g_array_new(FALSE, FALSE, sizeof(TrVec));
  index->places = g_array_new(FALSE, FALSE, sizeof(guint32));
  index->items = g_array_new(FALSE, FALSE, sizeof(guint32));
  index->starts = g_array_new(FALSE, FALSE, sizeof(guint32));
  return index;
}

void tr_index_free(TrIndex *index) {
  g_array_unref(index->unsorted);
  g_array_unref(index->points);
  g_array_unref(index->places);
  g_array_unref(index->items);
  g_array_unref(index->starts);
  g_clear_pointer(&index->tree, tr_tree_free);
  g_free(index);
}

TrVec *tr_index_begin(TrIndex *index, guint n_items) {
  return (TrVec *)g_array_set_size(index->unsorted, n_items)->data;
}

const guint32 *tr_index_places(const TrIndex *index) {
  return (const guint32 *)index->places->data;
}

const guint32 *tr_index_items(const TrIndex *index) {
  return (const guint32 *)index->items->data;
}

static inline int cell_of(float at, float cells_per_unit, int n_cells) {
  int cell = (int)(at * cells_per_unit);
  return CLAMP(cell, 0, n_cells - 1);
}

static void choose_grid(TrIndex *index, guint n_items) {
  TrVec size = index->space.size;
  index->area_per_point = size.x * size.y / (float)MAX(n_items, 1);
  float spacing = sqrtf(index->area_per_point);
  index->rows = MAX(1, (int)(size.y / (2 * spacing)));
  index->columns = MAX(1, (int)n_items / index->rows);
  index->cells_per_unit = (TrVec){(float)index->columns / size.x, (float)index->rows / size.y};
}

guint tr_index_build(TrIndex *index) {
  guint n_items = index->unsorted->len;
  g_clear_pointer(&index->tree, tr_tree_free);
  choose_grid(index, n_items);
  int columns = index->columns;
  int rows = index->rows;
  guint n_cells = (guint)(columns * rows);
  TrVec scale = index->cells_per_unit;
  const TrVec *unsorted = (const TrVec *)index->unsorted->data;
  guint32 *places = (guint32 *)g_array_set_size(index->places, n_items)->data;
  guint32 *items = (guint32 *)g_array_set_size(index->items, n_items)->data;
  TrVec *points = (TrVec *)g_array_set_size(index->points, n_items + BLOCK)->data;
  memset(points + n_items, 0, BLOCK * sizeof *points);
  guint32 *starts = (guint32 *)g_array_set_size(index->starts, n_cells + 3)->data;

  /* A counting sort, with the absent in one more cell at the end. */
  for (guint i = 0; i < n_items; i++) {
    int cell =
        cell_of(unsorted[i].y, scale.y, rows) * columns + cell_of(unsorted[i].x, scale.x, columns);
    places[i] = unsorted[i].x < 0 ? n_cells : (guint32)cell;
  }
  memset(starts, 0, (n_cells + 3) * sizeof *starts);
  for (guint i = 0; i < n_items; i++)
    starts[places[i] + 2]++;
  guint32 n_present = 0;
  for (guint cell = 0; cell < n_cells; cell++) {
    n_present += starts[cell + 2];
    starts[cell + 2] = n_present;
  }
  for (guint i = 0; i < n_items; i++) {
    guint32 place = starts[places[i] + 1]++;
    points[place] = unsorted[i];
    items[place] = i;
    places[i] = place < n_present ? place : TR_INDEX_NONE;
  }
  index->count = n_present;
  return n_present;
}

/* The cells that a search meets along one axis. Over a wrapped edge, `last` exceeds the grid. */
typedef struct {
  int first, last;
} Span;

static inline Span span_of(float centre, float reach, float size, float cells_per_unit, int n_cells,
                           gboolean wraps) {
  float low = centre - reach - EDGE_SLACK;
  float high = centre + reach + EDGE_SLACK;
  if (G_LIKELY(!wraps || (low >= 0 && high < size)))
    return (Span){cell_of(low, cells_per_unit, n_cells), cell_of(high, cells_per_unit, n_cells)};
  if (high - low >= size)
    return (Span){0, n_cells - 1};
  int first = cell_of(low < 0 ? low + size : low, cells_per_unit, n_cells);
  int last = cell_of(low < 0 ? high : high - size, cells_per_unit, n_cells) + n_cells;
  return (Span){first, MIN(last, first + n_cells - 1)};
}

/* A fixed number of points at a time suits vector instructions, and ends in fewer surprises for
 * the processor. Returns the new number of hits. */
static inline guint scan_block(const TrSpace *space, TrVec centre, float reach2,
                               const TrVec *points, guint32 first, guint32 end, TrHits *hits,
                               guint n_hits) {
  float distances2[BLOCK];
  int is_hit[BLOCK];
  const TrVec *block = points + first;
  int count = (int)(end - first);
#pragma GCC unroll 1
  for (int i = 0; i < BLOCK; i++) {
    distances2[i] = tr_space_distance2(space, centre, block[i]);
    is_hit[i] = (distances2[i] <= reach2) & (i < count);
  }
  for (guint i = 0; i < BLOCK; i++) {
    hits->places[n_hits] = first + i;
    hits->distances2[n_hits] = distances2[i];
    n_hits += is_hit[i];
  }
  return n_hits;
}

/* Finds every point within `reach`, unless that is too much work. */
static inline gboolean scan_grid(const TrIndex *index, TrVec centre, float reach, TrHits *hits) {
  const TrSpace space = index->space;
  Span columns =
      span_of(centre.x, reach, space.size.x, index->cells_per_unit.x, index->columns, space.wraps);
  Span rows =
      span_of(centre.y, reach, space.size.y, index->cells_per_unit.y, index->rows, space.wraps);
  if (rows.last - rows.first >= MOST_ROWS)
    return FALSE;

  const TrVec *points = (const TrVec *)index->points->data;
  guint n_hits = 0;
  guint n_scanned = 0;
  for (int row = rows.first; row <= rows.last; row++) {
    const guint32 *starts = &g_array_index(
        index->starts, guint32, (row < index->rows ? row : row - index->rows) * index->columns);
    for (Span part = columns; part.last >= 0; part = (Span){0, part.last - index->columns}) {
      guint32 end = starts[MIN(part.last + 1, index->columns)];
      n_scanned += end - starts[part.first];
      if (n_scanned > MOST_SCANNED)
        return FALSE;
      for (guint32 place = starts[part.first]; place < end; place += BLOCK)
        n_hits = scan_block(&space, centre, reach * reach, points, place, end, hits, n_hits);
    }
  }
  hits->count = n_hits;
  return TRUE;
}

/* These are true reads, as a processor drops mere hints when it gets so many. */
static inline void warm(gconstpointer array, gsize item_size, guint first, guint end) {
  for (gsize at = first * item_size; at < end * item_size; at += CACHE_LINE)
    (void)((const volatile char *)array)[at];
}

void tr_index_warm(const TrIndex *index, TrVec low, TrVec high, gconstpointer items,
                   gsize item_size) {
  int first = cell_of(low.x, index->cells_per_unit.x, index->columns);
  int end = cell_of(high.x, index->cells_per_unit.x, index->columns) + 1;
  int top = cell_of(low.y, index->cells_per_unit.y, index->rows);
  int bottom = cell_of(high.y, index->cells_per_unit.y, index->rows);
  if (index->count < TR_FITS_IN_CACHE || (bottom - top + 1) * (end - first) > TR_FITS_IN_CACHE)
    return;
  for (int row = top; row <= bottom; row++)
    warm(index->starts->data, sizeof(guint32), row * index->columns + first,
         row * index->columns + end);
  for (int row = top; row <= bottom; row++) {
    const guint32 *starts = &g_array_index(index->starts, guint32, row * index->columns);
    warm(index->points->data, sizeof(TrVec), starts[first], starts[end]);
    warm(items, item_size, starts[first], starts[end]);
  }
}

gboolean tr_index_within(const TrIndex *index, TrVec centre, float radius, TrHits *hits) {
  return scan_grid(index, centre, radius, hits);
}

/* A few are sorted by counting the smaller ones, in vector lanes and with no branch that could be
 * mispredicted. Their tie-break takes the last bits of the distance, which are 0 for near tiles. */
static inline void keep_nearest(TrNearest *nearest, const TrHits *hits, float reach) {
  enum { FEW = 16, NEAR = 256 };
  guint count = hits->count;
  if (count > FEW || reach > NEAR) {
    for (guint i = 0; i < count; i++)
      tr_nearest_offer(nearest, tr_nearest_key(nearest, hits->distances2[i], hits->places[i]));
    return;
  }
  gint32 keys[FEW] = {0};
  guint32 ranks[FEW] = {0};
  for (guint i = 0; i < count; i++)
    keys[i] = (gint32)((TrFloatBits){.number = hits->distances2[i]}.bits / FEW * FEW +
                       (i ^ nearest->salt) % FEW);
  for (guint i = 0; i < count; i++)
    for (guint j = 0; j < FEW; j++)
      ranks[j] += keys[i] < keys[j];
  for (guint i = 0; i < count; i++)
    nearest->keys[ranks[i]] = tr_nearest_key(nearest, hits->distances2[i], hits->places[i]);
  nearest->count = MIN(count, nearest->limit);
}

guint tr_index_nearest(TrIndex *index, TrVec centre, float radius, guint limit, guint32 salt,
                       TrNeighbour *found) {
  const TrVec *points = (const TrVec *)index->points->data;
  if (index->count == 0)
    return 0;

  /* Start with a circle that should hold a few more than are wanted. */
  float reach = MIN(sqrtf(index->area_per_point * (float)(limit + 2) * 0.38F), radius);
  TrHits hits;
  gboolean is_scanned = FALSE;
  while ((is_scanned = scan_grid(index, centre, reach, &hits)) && reach < radius &&
         hits.count < limit)
    reach = MIN(reach * 2, radius);

  guint64 keys[TR_INDEX_MOST_FOUND];
  TrNearest nearest = {keys, 0, limit, radius * radius, salt};
  if (is_scanned) {
    keep_nearest(&nearest, &hits, reach);
  } else {
    if (g_once_init_enter(&index->tree))
      g_once_init_leave(&index->tree, tr_tree_new(&index->space, points, index->count));
    tr_tree_search(index->tree, centre, &nearest);
  }

  for (guint i = 0; i < nearest.count; i++) {
    guint32 place = (guint32)keys[i] ^ salt;
    found[i] = (TrNeighbour){place, tr_nearest_distance2(keys[i]),
                             tr_space_offset(&index->space, centre, points[place])};
  }
  return nearest.count;
}
