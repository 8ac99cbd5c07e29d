#include "app/tr-job.h"

/* In microseconds: short enough for a new frame at each refresh of the display. */
enum { TIME_BUDGET = 12000 };

TrJob *tr_job_new(void) {
  TrJob *job = g_new0(TrJob, 1);
  job->values = g_array_new(FALSE, FALSE, sizeof(double));
  return job;
}

void tr_job_free(TrJob *job) {
  g_clear_pointer(&job->build, tr_scenario_free);
  g_clear_pointer(&job->run, tr_run_free);
  g_clear_pointer(&job->record, tr_scenario_free);
  g_clear_pointer(&job->current, tr_scenario_free);
  g_clear_pointer(&job->frame, tr_frame_free);
  g_clear_error(&job->error);
  g_strfreev(job->changes);
  g_array_unref(job->values);
  g_free(job);
}

static void note_values(TrJob *job) {
  g_array_append_vals(job->values, tr_run_values(job->run), tr_run_metrics(job->run)->len);
}

static void build(TrJob *job) {
  /* One core is left to the window. */
  TrRun *run = tr_run_new(job->build, MAX(g_get_num_processors(), 2) - 1, &job->error);
  if (run == NULL)
    return;
  g_clear_pointer(&job->run, tr_run_free);
  job->run = run;
  note_values(job);
}

static void take_steps(TrJob *job) {
  gint64 deadline = g_get_monotonic_time() + TIME_BUDGET;
  for (guint i = 0; i < job->steps && !job->ran_out_of_time; i++) {
    if (tr_run_has_ended(job->run) || atomic_load(&job->stop))
      return;
    tr_run_step(job->run);
    note_values(job);
    job->ran_out_of_time = job->is_timed && g_get_monotonic_time() > deadline;
  }
}

void tr_job_do(TrJob *job) {
  if (job->build != NULL)
    build(job);
  if (job->run == NULL)
    return;
  const TrJournal *journal = tr_run_journal(job->run);
  guint played = tr_journal_n_played(journal);
  if (job->changes != NULL)
    tr_run_change(job->run, (const char *const *)job->changes, &job->error);
  take_steps(job);
  if (job->build != NULL || job->changes != NULL || tr_journal_n_played(journal) != played) {
    job->record = tr_scenario_copy(tr_journal_scenario(journal));
    job->current = tr_scenario_copy(tr_journal_current(journal));
  }
  job->frame = tr_frame_new(&job->camera);
  tr_run_draw(job->run, job->frame);
  tr_frame_finish(job->frame);
}
