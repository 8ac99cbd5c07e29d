/* Whether a population cycles, how long a cycle takes, and how far another follows it. */
#pragma once

#include "core/tr-series.h"

enum { TR_FEWEST_CYCLES = 3 };

/* One column's swings about its trend, over a stretch of steps. */
typedef struct TrSwings TrSwings;

TrSwings *tr_swings_new(const TrSeries *series, guint column, guint first, guint end);
void tr_swings_free(TrSwings *swings);

/* In steps. NaN unless it repeats TR_FEWEST_CYCLES times, more regularly than noise does. */
double tr_swings_period(const TrSwings *swings);
/* How many steps `follower` is behind `leader`, which has that period, from minus half a period to
 * plus half. NaN if it does not follow. Both are of the same steps. One without a cycle of its own
 * has to follow more closely. */
double tr_swings_lag(const TrSwings *leader, const TrSwings *follower, double period,
                     gboolean has_cycle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrSwings, tr_swings_free)
