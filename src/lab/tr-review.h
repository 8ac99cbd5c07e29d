/* A stretch of a bench's run, taken from it to be summed up on any thread. */
#pragma once

#include "lab/tr-summary.h"

/* The totals of the tally at a step, or else what to replay them from. */
typedef struct {
  guint step;
  GArray *totals;
  TrSnapshot checkpoint; /* with no world for step 0 */
} TrMilestone;

typedef struct {
  TrScenario *record;
  GArray *metrics;
  TrSeries *series;
  guint first, last;
  TrMilestone before, after;

  /* The results. A model without a tally has no growth. */
  GArray *digests, *growth;
} TrReview;

void tr_review_free(TrReview *review);
gboolean tr_review_work_out(TrReview *review, const TrProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrReview, tr_review_free)
