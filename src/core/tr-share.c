#include "core/tr-share.h"

static double weight(const TrEater *eater, gboolean dominant) {
  if (eater->share >= eater->need || (eater->dominance > 0) != dominant)
    return 0;
  return dominant ? eater->dominance * eater->size : eater->size;
}

/* Each round fills everyone whose part would exceed its need, which can only raise the part of
 * the others. Returns what is left. */
static double share_among(gboolean dominant, double food, TrEater *eaters, guint n_eaters) {
  while (food > 0) {
    double total = 0;
    for (guint i = 0; i < n_eaters; i++)
      total += weight(&eaters[i], dominant);
    if (total == 0)
      return food;

    double taken = 0;
    for (guint i = 0; i < n_eaters; i++) {
      double own = weight(&eaters[i], dominant);
      if (own > 0 && food * own / total >= eaters[i].need) {
        eaters[i].share = eaters[i].need;
        taken += eaters[i].need;
      }
    }
    if (taken == 0) {
      for (guint i = 0; i < n_eaters; i++)
        eaters[i].share += food * weight(&eaters[i], dominant) / total;
      break;
    }
    food -= taken;
  }
  return 0;
}

double tr_share(double food, TrEater *eaters, guint n_eaters) {
  for (guint i = 0; i < n_eaters; i++)
    eaters[i].share = 0;
  double left = share_among(TRUE, food, eaters, n_eaters);
  return food - share_among(FALSE, left, eaters, n_eaters);
}
