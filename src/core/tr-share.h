#pragma once

#include <glib.h>

typedef struct {
  double dominance;
  double size;  /* animals */
  double need;  /* of all of them together; may be infinite */
  double share; /* the result */
} TrEater;

/* Shares `food` in proportion to dominance × size. What an eater leaves on reaching its need is
 * shared among the others in the same way. Eaters of dominance 0 share, by size, only what all the
 * others leave. Returns the amount eaten. */
double tr_share(double food, TrEater *eaters, guint n_eaters);
