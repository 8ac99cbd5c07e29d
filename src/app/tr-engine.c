#include "app/tr-engine.h"

#include "app/tr-job.h"
#include "draw/tr-axis.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

/* Filing more steps at once would keep the main thread from its frames. */
enum { TICK_MILLISECONDS = 8, MOST_STEPS_A_JOB = 1024 };
enum { LOADED, CHANGED, ADVANCED, FAILED, TOGGLED, STOPPED, N_SIGNALS };

/* In seconds. */
#define LONGEST_BACKLOG 0.05
#define LONGEST_GLIDE 0.3

struct _TrEngine {
  GObject parent;
  TrRun *run; /* NULL while a job has it */
  TrJob *job;
  GQueue orders;

  guint timer;
  double speed, steps_due;
  gint64 last_tick;
  gboolean has_begun;

  TrCamera camera;
  gboolean camera_moved;
  TrScenario *record, *current;
  GArray *metrics;
  TrSeries *series;
  TrFrame *frame;
  gint64 glide_start;
  double glide_seconds;
};

G_DEFINE_FINAL_TYPE(TrEngine, tr_engine, G_TYPE_OBJECT)

static guint signals[N_SIGNALS];

static void dispatch(TrEngine *engine);

static void start_series(TrEngine *engine) {
  const TrModel *model = tr_scenario_model(engine->record);
  g_clear_pointer(&engine->metrics, g_array_unref);
  g_clear_pointer(&engine->series, tr_series_free);
  engine->metrics = g_array_ref(tr_run_metrics(engine->run));
  engine->series = tr_series_new(engine->metrics->len);
  for (guint chart = 0; chart < model->n_charts; chart++)
    for (guint i = 0; i < engine->metrics->len; i++)
      if (g_strcmp0(g_array_index(engine->metrics, TrMetric, i).name,
                    model->charts[chart].smoothed) == 0)
        tr_series_add_moving_average(engine->series, i, TR_AVERAGE_WINDOW);
}

static void take_results(TrEngine *engine, TrJob *job) {
  if (job->record != NULL) {
    g_clear_pointer(&engine->record, tr_scenario_free);
    g_clear_pointer(&engine->current, tr_scenario_free);
    engine->record = g_steal_pointer(&job->record);
    engine->current = g_steal_pointer(&job->current);
  }
  if (job->build != NULL && job->error == NULL)
    start_series(engine);
  for (guint i = 0; i < job->values->len; i += engine->metrics->len)
    tr_series_append(engine->series, &g_array_index(job->values, double, i));
  g_clear_pointer(&engine->frame, tr_frame_free);
  engine->frame = g_steal_pointer(&job->frame);

  if (job->values->len > 0) {
    gboolean is_one_step = job->steps > 0 && job->values->len == engine->metrics->len;
    double interval = job->is_timed ? 1 / engine->speed : INFINITY;
    engine->glide_start = g_get_monotonic_time();
    engine->glide_seconds = is_one_step ? MIN(interval, LONGEST_GLIDE) : 0;
  }
  if (engine->timer == 0 && g_queue_is_empty(&engine->orders))
    engine->has_begun = tr_engine_step_number(engine) > 0;
}

static void stop_at_the_end(TrEngine *engine) {
  gboolean is_full = tr_engine_step_number(engine) >= TR_ENGINE_MOST_STEPS;
  if (!is_full && !tr_run_has_ended(engine->run))
    return;
  g_autofree char *limit = tr_axis_format(TR_ENGINE_MOST_STEPS, 0);
  g_autofree char *message =
      is_full ? g_strdup_printf(_("The window keeps %s steps; trophic-cli can go further"), limit)
              : g_strdup(_("The run has ended"));
  tr_engine_set_running(engine, FALSE);
  g_signal_emit(engine, signals[STOPPED], 0, message);
}

static TrJob *order(TrEngine *engine) {
  TrJob *job = tr_job_new();
  g_queue_push_tail(&engine->orders, job);
  return job;
}

static void order_due_steps(TrEngine *engine) {
  gint64 now = g_get_monotonic_time();
  double seconds = (double)(now - engine->last_tick + 1) / G_USEC_PER_SEC;
  double most = 1 + engine->speed * LONGEST_BACKLOG;
  engine->last_tick = now;
  engine->steps_due = MIN(engine->steps_due + seconds * engine->speed, most);
  if (engine->job != NULL || !g_queue_is_empty(&engine->orders) || engine->steps_due < 1)
    return;
  TrJob *job = order(engine);
  job->steps = (guint)MIN(engine->steps_due, MOST_STEPS_A_JOB);
  job->is_timed = TRUE;
  engine->steps_due -= job->steps;
  dispatch(engine);
}

static void finish_job(GObject *source, GAsyncResult *result, gpointer data) {
  TrEngine *engine = TR_ENGINE(source);
  g_autoptr(TrJob) job = g_steal_pointer(&engine->job);
  gboolean has_changed = job->record != NULL;
  engine->run = g_steal_pointer(&job->run);
  if (engine->run != NULL)
    take_results(engine, job);
  if (engine->run != NULL && (job->steps > 0 || job->is_timed) && !tr_engine_has_orders(engine))
    stop_at_the_end(engine);

  /* The worker gets its next job before the windows take their time over this one. */
  if (engine->timer != 0 && (job->ran_out_of_time || engine->camera_moved))
    order_due_steps(engine);
  dispatch(engine);
  if (job->error != NULL)
    g_signal_emit(engine, signals[FAILED], 0, job->error->message);
  else if (job->build != NULL)
    g_signal_emit(engine, signals[LOADED], 0, job->is_new_scenario);
  if (has_changed)
    g_signal_emit(engine, signals[CHANGED], 0);
  if (engine->frame != NULL)
    g_signal_emit(engine, signals[ADVANCED], 0);
}

static void do_job(GTask *task, gpointer source, gpointer job, GCancellable *cancellable) {
  tr_job_do(job);
  g_task_return_boolean(task, TRUE);
}

static void dispatch(TrEngine *engine) {
  gboolean has_order = !g_queue_is_empty(&engine->orders);
  if (engine->job != NULL || (!has_order && (!engine->camera_moved || engine->run == NULL)))
    return;
  TrJob *job = engine->job = has_order ? g_queue_pop_head(&engine->orders) : tr_job_new();
  job->steps = MIN(job->steps, TR_ENGINE_MOST_STEPS - tr_engine_step_number(engine));
  job->run = g_steal_pointer(&engine->run);
  job->camera = engine->camera;
  engine->camera_moved = FALSE;
  g_autoptr(GTask) task = g_task_new(engine, NULL, finish_job, NULL);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, do_job);
}

void tr_engine_load(TrEngine *engine, const TrScenario *scenario, gboolean is_new_scenario) {
  tr_engine_set_running(engine, FALSE);
  /* Of a row of edits, only the last needs building. */
  TrJob *job = g_queue_peek_tail(&engine->orders);
  if (job == NULL || job->build == NULL || job->is_new_scenario)
    job = order(engine);
  g_clear_pointer(&job->build, tr_scenario_free);
  job->build = tr_scenario_copy(scenario);
  job->is_new_scenario = is_new_scenario;
  engine->has_begun = FALSE;
  dispatch(engine);
}

void tr_engine_change(TrEngine *engine, const char *const *assignments) {
  order(engine)->changes = g_strdupv((char **)assignments);
  dispatch(engine);
}

void tr_engine_step(TrEngine *engine) {
  tr_engine_set_running(engine, FALSE);
  order(engine)->steps = 1;
  engine->has_begun = TRUE;
  dispatch(engine);
}

static gboolean tick(gpointer engine) {
  order_due_steps(engine);
  return G_SOURCE_CONTINUE;
}

void tr_engine_set_running(TrEngine *engine, gboolean running) {
  if (running == tr_engine_is_running(engine))
    return;
  if (running) {
    engine->has_begun = TRUE;
    engine->steps_due = 1;
    engine->last_tick = g_get_monotonic_time();
    /* Below the priority of redrawing, so that it can never starve that. */
    engine->timer =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, TICK_MILLISECONDS, tick, engine, NULL);
  } else {
    g_clear_handle_id(&engine->timer, g_source_remove);
    if (engine->job != NULL && engine->job->is_timed)
      atomic_store(&engine->job->stop, TRUE);
  }
  g_signal_emit(engine, signals[TOGGLED], 0);
}

void tr_engine_set_speed(TrEngine *engine, double speed) {
  engine->speed = speed;
}

void tr_engine_set_camera(TrEngine *engine, const TrCamera *camera) {
  engine->camera = *camera;
  engine->camera_moved = TRUE;
  dispatch(engine);
}

gboolean tr_engine_is_running(TrEngine *engine) {
  return engine->timer != 0;
}

gboolean tr_engine_has_begun(TrEngine *engine) {
  return engine->has_begun;
}

static gboolean alters_settings(const TrJob *job) {
  return job != NULL && (job->build != NULL || job->changes != NULL);
}

gboolean tr_engine_has_orders(TrEngine *engine) {
  for (const GList *link = engine->orders.head; link != NULL; link = link->next)
    if (alters_settings(link->data))
      return TRUE;
  return alters_settings(engine->job);
}

const TrScenario *tr_engine_record(TrEngine *engine) {
  return engine->record;
}

const TrScenario *tr_engine_current(TrEngine *engine) {
  return engine->current;
}

GArray *tr_engine_metrics(TrEngine *engine) {
  return engine->metrics;
}

const TrSeries *tr_engine_series(TrEngine *engine) {
  return engine->series;
}

const TrFrame *tr_engine_frame(TrEngine *engine) {
  return engine->frame;
}

guint tr_engine_step_number(TrEngine *engine) {
  return engine->series != NULL ? tr_series_length(engine->series) - 1 : 0;
}

double tr_engine_phase(TrEngine *engine, gint64 time) {
  double seconds = (double)MAX(time - engine->glide_start, 0) / G_USEC_PER_SEC;
  return seconds < engine->glide_seconds ? seconds / engine->glide_seconds : 1;
}

static void tr_engine_finalize(GObject *object) {
  TrEngine *engine = TR_ENGINE(object);
  g_clear_handle_id(&engine->timer, g_source_remove);
  g_queue_clear_full(&engine->orders, (GDestroyNotify)tr_job_free);
  g_clear_pointer(&engine->run, tr_run_free);
  g_clear_pointer(&engine->record, tr_scenario_free);
  g_clear_pointer(&engine->current, tr_scenario_free);
  g_clear_pointer(&engine->metrics, g_array_unref);
  g_clear_pointer(&engine->series, tr_series_free);
  g_clear_pointer(&engine->frame, tr_frame_free);
  G_OBJECT_CLASS(tr_engine_parent_class)->finalize(object);
}

static void tr_engine_class_init(TrEngineClass *class) {
  G_OBJECT_CLASS(class)->finalize = tr_engine_finalize;
  static const struct {
    const char *name;
    GType argument;
  } declared[N_SIGNALS] = {
      [LOADED] = {"loaded", G_TYPE_BOOLEAN},
      [CHANGED] = {"changed"},
      [ADVANCED] = {"advanced"},
      [FAILED] = {"failed", G_TYPE_STRING},
      [TOGGLED] = {"toggled"},
      [STOPPED] = {"stopped", G_TYPE_STRING},
  };
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new(declared[i].name, TR_TYPE_ENGINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, declared[i].argument != 0, declared[i].argument);
}

static void tr_engine_init(TrEngine *engine) {
  engine->speed = 10;
  engine->camera = (TrCamera){.view = {.width = 800, .height = 600}, .fits = TRUE};
}

TrEngine *tr_engine_new(void) {
  return g_object_new(TR_TYPE_ENGINE, NULL);
}
