/* What replicates say about the runs that were not made, with 95% intervals. */
#pragma once

#include "lab/tr-summary.h"

/* NaN stands for what is undefined. */
typedef struct {
  double value, low, high;
} TrEstimate;

/* With Student's interval. */
TrEstimate tr_estimate_mean(const TrMoments *moments);
/* With Wilson's, which also holds when all runs or none had the event. */
TrEstimate tr_estimate_share(guint events, guint runs);
/* The value of a sorted sample below which `share` of it lies, as R's quantile() gives it. */
double tr_estimate_quantile(const double *sorted, guint count, double share);
