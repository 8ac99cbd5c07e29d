#include "core/tr-tree.h"

enum { LEAF_SIZE = 16 };

/* Covers the rounding of a box's middle, so that no point is pruned wrongly. */
#define BOX_SLACK 0.01F

typedef struct {
  TrVec at;
  guint32 place;
} Point;

typedef struct {
  TrVec middle, half;
} Box;

/* Node n has the children 2n and 2n + 1, which take the two halves of its points. */
struct TrTree {
  TrSpace space;
  guint count;
  Point *points;
  Box *boxes;
};

static float coordinate(const Point *point, gboolean along_x) {
  return along_x ? point->at.x : point->at.y;
}

static void partition_at(Point *points, int low, int high, int middle, gboolean along_x) {
  while (low < high) {
    float pivot = coordinate(&points[middle], along_x);
    int left = low;
    int right = high;
    while (left <= right) {
      while (coordinate(&points[left], along_x) < pivot)
        left++;
      while (coordinate(&points[right], along_x) > pivot)
        right--;
      if (left <= right) {
        Point swapped = points[left];
        points[left++] = points[right];
        points[right--] = swapped;
      }
    }
    low = right < middle ? left : low;
    high = middle < left ? right : high;
  }
}

static void build(TrTree *tree, guint node, guint first, guint end) {
  TrVec low = tree->points[first].at;
  TrVec high = low;
  for (guint i = first; i < end; i++) {
    TrVec at = tree->points[i].at;
    low = (TrVec){MIN(low.x, at.x), MIN(low.y, at.y)};
    high = (TrVec){MAX(high.x, at.x), MAX(high.y, at.y)};
  }
  TrVec half = tr_vec_scale(tr_vec_sub(high, low), 0.5F);
  tree->boxes[node] = (Box){tr_vec_add(low, half), {half.x + BOX_SLACK, half.y + BOX_SLACK}};
  if (end - first <= LEAF_SIZE)
    return;

  guint middle = (first + end) / 2;
  partition_at(tree->points, (int)first, (int)end - 1, (int)middle, half.x > half.y);
  build(tree, 2 * node, first, middle);
  build(tree, 2 * node + 1, middle, end);
}

TrTree *tr_tree_new(const TrSpace *space, const TrVec *points, guint count) {
  g_assert(count > 0);
  TrTree *tree = g_new(TrTree, 1);
  *tree = (TrTree){*space, count, g_new0(Point, count), g_new(Box, 4 * (count / LEAF_SIZE + 1))};
  for (guint i = 0; i < count; i++)
    tree->points[i] = (Point){points[i], i};
  build(tree, 1, 0, count);
  return tree;
}

void tr_tree_free(TrTree *tree) {
  g_free(tree->points);
  g_free(tree->boxes);
  g_free(tree);
}

static float distance2_to_node(const TrTree *tree, guint node, TrVec centre) {
  const Box *box = &tree->boxes[node];
  TrVec offset = tr_space_offset(&tree->space, centre, box->middle);
  TrVec gap = {fabsf(offset.x) - box->half.x, fabsf(offset.y) - box->half.y};
  return tr_vec_length2((TrVec){MAX(gap.x, 0), MAX(gap.y, 0)});
}

static void search(const TrTree *tree, guint node, guint first, guint end, TrVec centre,
                   TrNearest *nearest) {
  if (end - first <= LEAF_SIZE) {
    for (guint i = first; i < end; i++) {
      float distance2 = tr_space_distance2(&tree->space, centre, tree->points[i].at);
      if (distance2 <= nearest->bound2)
        tr_nearest_offer(nearest, tr_nearest_key(nearest, distance2, tree->points[i].place));
    }
    return;
  }

  guint bounds[] = {first, (first + end) / 2, end};
  float distances2[] = {distance2_to_node(tree, 2 * node, centre),
                        distance2_to_node(tree, 2 * node + 1, centre)};
  guint nearer = distances2[1] < distances2[0];
  for (guint turn = 0; turn < 2; turn++) {
    guint side = nearer ^ turn;
    if (distances2[side] <= nearest->bound2)
      search(tree, 2 * node + side, bounds[side], bounds[side + 1], centre, nearest);
  }
}

void tr_tree_search(const TrTree *tree, TrVec centre, TrNearest *nearest) {
  search(tree, 1, 0, tree->count, centre, nearest);
}
