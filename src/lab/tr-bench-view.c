/* What a bench hands out: views, frames, reviews and saved worlds. */
#include "lab/tr-bench-private.h"

TrBenchView *tr_bench_view(TrBench *bench) {
  TrRun *run = tr_bench_run(bench);
  gconstpointer world = tr_run_world(run);
  const TrJournal *journal = tr_run_journal(run);
  bench->revision += bench->shown_played != tr_journal_n_played(journal);
  if (bench->shown_revision != bench->revision) {
    g_clear_pointer(&bench->shown, tr_scenario_free);
    bench->shown = tr_bench_shown(bench);
    bench->shown_revision = bench->revision;
    bench->shown_played = tr_journal_n_played(journal);
  }
  TrBenchView *view = g_new(TrBenchView, 1);
  *view = (TrBenchView){
      .record = tr_scenario_copy(tr_journal_scenario(journal)),
      .now = tr_scenario_copy(tr_journal_current(journal)),
      .shown = tr_scenario_copy(bench->shown),
      .n_planned = tr_bench_n_planned(bench),
      .metrics = g_array_ref(tr_run_metrics(run)),
      .series = tr_series_snapshot(tr_history_series(bench->history)),
      .values = g_new(double, tr_run_metrics(run)->len),
      .kept = g_ptr_array_ref(bench->kept),
      .step = tr_run_step_number(run),
      .target = bench->target,
      .has_begun = bench->settings.has_begun,
      .can_undo = bench->undone.length > 0,
      .can_redo = bench->redone.length > 0,
      .opening = bench->opening,
      .build = bench->build,
      .revision = bench->revision,
      .edition = bench->settings.edition,
  };
  tr_run_model(run)->measure(world, view->values);
  return view;
}

void tr_bench_view_free(TrBenchView *view) {
  tr_scenario_free(view->record);
  tr_scenario_free(view->now);
  tr_scenario_free(view->shown);
  g_array_unref(view->metrics);
  tr_series_free(view->series);
  g_free(view->values);
  g_ptr_array_unref(view->kept);
  g_free(view);
}

/* These have no bearing on the run, so they never have to wait. */
static void copy_notes(TrScenario *scenario, const TrScenario *shown) {
  static const char *const notes[] = {"scenario.title", "scenario.description"};
  for (gsize i = 0; i < G_N_ELEMENTS(notes); i++) {
    g_autofree char *text = tr_scenario_text(shown, notes[i]);
    tr_scenario_set(scenario, notes[i], text, NULL);
  }
}

TrScenario *tr_bench_view_replay(const TrBenchView *view) {
  TrScenario *scenario = tr_scenario_copy(view->record);
  if (view->has_begun)
    tr_scenario_set_number(scenario, "scenario.steps", tr_series_length(view->series) - 1);
  copy_notes(scenario, view->shown);
  return scenario;
}

TrScenario *tr_bench_view_present(const TrBenchView *view) {
  TrScenario *scenario = tr_scenario_copy(view->now);
  copy_notes(scenario, view->shown);
  return scenario;
}

void tr_bench_view_fill_scope(const TrBenchView *view, TrChartScope *scope) {
  scope->series = view->series;
  scope->record = view->record;
  scope->kept = view->kept;
  scope->metrics = view->metrics;
  scope->steps_back = tr_series_length(view->series) - 1 - view->step;
  guint last = tr_chart_last_step(scope);
  scope->first = MIN(scope->first, last);
  scope->last = scope->last > 0 ? scope->last : MAX(last, TR_SHORTEST_CHART);
}

TrDocument *tr_bench_capture(TrBench *bench, GError **error) {
  tr_bench_catch_up(bench, G_MAXINT64);
  guint n_changes = tr_table_n_rows(tr_journal_rows(tr_journal_scenario(tr_bench_journal(bench))));
  TrDocument *document = tr_document_capture(tr_bench_run(bench), tr_history_series(bench->history),
                                             n_changes - tr_bench_n_planned(bench), error);
  g_autoptr(TrScenario) shown = tr_bench_shown(bench);
  if (document != NULL)
    copy_notes(document->scenario, shown);
  return document;
}

static TrMilestone milestone_at(const TrBench *bench, guint step) {
  if (step == tr_run_step_number(tr_bench_run(bench)))
    return (TrMilestone){step, tr_tally_take(tr_bench_run(bench))};
  return (TrMilestone){step, NULL, tr_history_checkpoint(bench->history, step)};
}

TrReview *tr_bench_review(TrBench *bench, guint first, guint last) {
  const TrRun *run = tr_bench_run(bench);
  TrSeries *series = tr_series_snapshot(tr_history_series(bench->history));
  last = MIN(last, tr_series_length(series) - 1);
  TrReview *review = g_new(TrReview, 1);
  *review = (TrReview){tr_scenario_copy(tr_journal_scenario(tr_run_journal(run))),
                       g_array_ref(tr_run_metrics(run)), series, MIN(first, last), last};
  if (tr_run_model(run)->tally == NULL)
    return review;
  review->after = milestone_at(bench, last);
  if (review->first > 0)
    review->before = milestone_at(bench, review->first - 1);
  return review;
}

static void pick_out(TrFrame *frame, const TrSpot *spot) {
  TrShape ring = {tr_frame_locate(frame, spot->at), .radius = (float)spot->size * 0.9F,
                  .type = TR_SHAPE_RING, .colour = TR_COLOUR_INK};
  for (guint i = 0; i < frame->marks->len; i++) {
    const TrMark *mark = &g_array_index(frame->marks, TrMark, i);
    if (mark->subject == frame->camera.subject) {
      ring.moved = mark->moved;
      ring.radius = mark->size * 0.9F;
    }
  }
  frame->spot = *spot;
  frame->spot_moved = ring.moved;
  tr_frame_add_shape(frame, &ring);
  if (spot->sight > 0)
    tr_frame_add_shape(frame, &(TrShape){ring.at, ring.moved, .radius = (float)spot->sight,
                                         .type = TR_SHAPE_AREA, .colour = TR_COLOUR_INK});
}

TrFrame *tr_bench_draw(TrBench *bench, const TrCamera *camera) {
  TrRun *run = tr_bench_run(bench);
  const TrModel *model = tr_run_model(run);
  TrSpot spot;
  gboolean is_there =
      camera->subject != 0 && model->locate(tr_run_world(run), camera->subject, &spot);
  TrFrame *frame = tr_frame_new(camera);
  if (is_there && camera->follows) {
    frame->camera.view.x = spot.at.x;
    frame->camera.view.y = spot.at.y;
    frame->camera.fits = FALSE;
  }
  tr_run_draw(run, frame);
  tr_frame_finish(frame);
  tr_trail_watch(bench->trail, is_there && spot.moves ? camera->subject : 0, bench->history);
  if (!is_there)
    return frame;
  /* After the finish, so that these show however many other shapes there were. */
  GString *text = g_string_new(NULL);
  model->describe(tr_run_world(run), camera->subject, text);
  frame->description = g_string_free(text, FALSE);
  pick_out(frame, &spot);
  tr_trail_draw(bench->trail, frame);
  return frame;
}
