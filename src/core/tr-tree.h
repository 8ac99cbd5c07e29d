/* A k-d tree, for searches that a grid does badly: in dense clusters and across empty country. */
#pragma once

#include "core/tr-nearest.h"
#include "core/tr-space.h"

typedef struct TrTree TrTree;

TrTree *tr_tree_new(const TrSpace *space, const TrVec *points, guint count);
void tr_tree_free(TrTree *tree);

/* Offers the points near `centre`, each by its place in `points`. */
void tr_tree_search(const TrTree *tree, TrVec centre, TrNearest *nearest);
