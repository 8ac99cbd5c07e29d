#include "lab/tr-review.h"

static void clear_milestone(TrMilestone *milestone) {
  g_clear_pointer(&milestone->totals, g_array_unref);
  tr_snapshot_clear(&milestone->checkpoint);
}

void tr_review_free(TrReview *review) {
  tr_scenario_free(review->record);
  g_array_unref(review->metrics);
  tr_series_free(review->series);
  clear_milestone(&review->before);
  clear_milestone(&review->after);
  g_clear_pointer(&review->digests, g_array_unref);
  g_clear_pointer(&review->growth, g_array_unref);
  g_free(review);
}

static gboolean reach(const TrScenario *record, TrMilestone *milestone, const TrProgress *progress,
                      GError **error) {
  if (milestone->totals != NULL)
    return TRUE;
  g_autoptr(TrRun) run = milestone->checkpoint.world != NULL
                             ? tr_run_resume(record, &milestone->checkpoint, 1, error)
                             : tr_run_new(record, 1, error);
  if (run == NULL)
    return FALSE;
  for (; tr_run_step_number(run) < milestone->step; tr_run_step(run))
    if (!tr_progress_tell(progress, tr_run_step_number(run), milestone->step, error))
      return FALSE;
  milestone->totals = tr_tally_take(run);
  tr_snapshot_clear(&milestone->checkpoint);
  return TRUE;
}

gboolean tr_review_work_out(TrReview *review, const TrProgress *progress, GError **error) {
  review->digests = tr_summarise(review->metrics, review->series, review->first, review->last);
  if (tr_scenario_model(review->record)->tally == NULL)
    return TRUE;
  if ((review->first > 0 && !reach(review->record, &review->before, progress, error)) ||
      !reach(review->record, &review->after, progress, error))
    return FALSE;
  review->growth = g_steal_pointer(&review->after.totals);
  tr_tally_subtract(review->growth, review->before.totals);
  return TRUE;
}
