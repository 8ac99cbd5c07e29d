#include "core/tr-run.h"

struct TrRun {
  const TrModel *model;
  gpointer world;
  TrJournal *journal;
  TrWorkers *workers;
  guint step;
  GArray *metrics;
  double *values;
};

/* A step's figures are taken before the changes that follow it, as they are when a user makes one.
 */
static void finish_step(TrRun *run) {
  run->model->measure(run->world, run->values);
  if (tr_journal_advance(run->journal, run->step))
    run->model->apply(run->world, tr_journal_current(run->journal));
}

TrRun *tr_run_new(const TrScenario *scenario, guint threads, GError **error) {
  const TrModel *model = tr_scenario_model(scenario);
  gpointer world = tr_journal_validate(scenario, error) ? model->create(scenario, error) : NULL;
  if (world == NULL)
    return NULL;

  TrRun *run = g_new0(TrRun, 1);
  run->model = model;
  run->world = world;
  run->journal = tr_journal_new(scenario);
  run->workers = tr_workers_new(threads);
  run->metrics = g_array_new(FALSE, FALSE, sizeof(TrMetric));
  model->list_metrics(scenario, run->metrics);
  run->values = g_new(double, run->metrics->len);
  finish_step(run);
  return run;
}

void tr_run_free(TrRun *run) {
  run->model->free(run->world);
  tr_journal_free(run->journal);
  tr_workers_free(run->workers);
  g_array_unref(run->metrics);
  g_free(run->values);
  g_free(run);
}

void tr_run_step(TrRun *run) {
  run->model->step(run->world, run->workers);
  run->step++;
  finish_step(run);
}

guint tr_run_step_number(const TrRun *run) {
  return run->step;
}

/* A planned change may bring an empty world back to life. */
gboolean tr_run_has_ended(const TrRun *run) {
  return run->model->has_ended != NULL && run->model->has_ended(run->world) &&
         !tr_journal_has_plans(run->journal);
}

gboolean tr_run_change(TrRun *run, const char *const *assignments, GError **error) {
  if (!tr_journal_record(run->journal, run->step, assignments, error))
    return FALSE;
  run->model->apply(run->world, tr_journal_current(run->journal));
  return TRUE;
}

const TrJournal *tr_run_journal(const TrRun *run) {
  return run->journal;
}

GArray *tr_run_metrics(const TrRun *run) {
  return run->metrics;
}

const double *tr_run_values(const TrRun *run) {
  return run->values;
}

void tr_run_report(const TrRun *run, TrReportKind kind, TrRowFunc emit, gpointer data) {
  run->model->reports[kind].list(run->world, emit, data);
}

void tr_run_draw(const TrRun *run, TrFrame *frame) {
  run->model->draw(run->world, frame);
}
