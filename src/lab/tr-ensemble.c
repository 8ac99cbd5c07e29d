#include "lab/tr-ensemble.h"

#include "core/tr-error.h"
#include "lab/tr-intervals.h"
#include "lab/tr-sweep-table.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { MOST_RUNS = 100000, MOST_NUMBERS = 16000000, MOST_SAMPLES = 1000 };

struct TrEnsemble {
  TrSweep *sweep;
  double *outcomes;
  atomic_bool *is_done; /* of each run; its outcome does not change after that */
  atomic_uint n_done;
  guint stride; /* of the band, or 0 */

  GMutex samples_lock;
  double *samples; /* of each step and metric, the runs' values in rising order */
  guint n_sampled;

  GMutex lock; /* over the rest; never held for long, as a window waits for it */
  TrBand *band;
  double progress;
};

static gboolean check_size(const TrSweep *sweep, guint most, GError **error) {
  return (guint64)sweep->n_combinations * sweep->replicates <= most ||
         tr_refuse(
             error,
             _("that makes %.0f runs; the window holds up to %u, and the command line any number"),
             (double)sweep->n_combinations * sweep->replicates, most);
}

TrEnsemble *tr_ensemble_new(TrSweep *sweep, gboolean has_band, const TrProgress *progress,
                            GError **error) {
  if (!check_size(sweep, MOST_RUNS, error) || !tr_sweep_prepare(sweep, 1, progress, error) ||
      !check_size(sweep, MOST_NUMBERS / tr_outcome_size(sweep), error))
    return NULL;
  TrEnsemble *ensemble = g_atomic_rc_box_new0(TrEnsemble);
  g_mutex_init(&ensemble->samples_lock);
  g_mutex_init(&ensemble->lock);
  ensemble->sweep = tr_sweep_ref(sweep);
  ensemble->outcomes = g_new(double, (gsize)sweep->n_runs *tr_outcome_size(sweep));
  ensemble->is_done = g_new0(atomic_bool, sweep->n_runs);
  if (!has_band)
    return ensemble;
  guint n_samples = CLAMP(MOST_NUMBERS / sweep->n_runs / sweep->metrics->len, 1, MOST_SAMPLES);
  ensemble->stride = MAX((sweep->most_steps + n_samples - 1) / n_samples, 1);
  ensemble->samples = g_new(double, (gsize)tr_band_n_samples(ensemble->stride, sweep->most_steps) *
                                        sweep->metrics->len * sweep->n_runs);
  return ensemble;
}

TrEnsemble *tr_ensemble_ref(TrEnsemble *ensemble) {
  return g_atomic_rc_box_acquire(ensemble);
}

static void clear_ensemble(gpointer data) {
  TrEnsemble *ensemble = data;
  tr_sweep_unref(ensemble->sweep);
  g_free(ensemble->outcomes);
  g_free(ensemble->is_done);
  g_free(ensemble->samples);
  g_clear_pointer(&ensemble->band, tr_band_unref);
  g_mutex_clear(&ensemble->samples_lock);
  g_mutex_clear(&ensemble->lock);
}

void tr_ensemble_unref(TrEnsemble *ensemble) {
  g_atomic_rc_box_release_full(ensemble, clear_ensemble);
}

static void widen_band(TrEnsemble *ensemble, const GArray *samples) {
  static const double shares[TR_N_BAND_EDGES] = {TR_BAND_TAIL, 0.5, 1 - TR_BAND_TAIL};
  const TrSweep *sweep = ensemble->sweep;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&ensemble->samples_lock);
  guint count = ++ensemble->n_sampled;
  TrBand *band = tr_band_new(sweep->metrics, count, ensemble->stride, sweep->most_steps);
  for (gsize i = 0; i < samples->len; i++) {
    double *sorted = ensemble->samples + i * sweep->n_runs;
    guint place = count - 1;
    for (; place > 0 && sorted[place - 1] > g_array_index(samples, double, i); place--)
      sorted[place] = sorted[place - 1];
    sorted[place] = g_array_index(samples, double, i);
    for (guint edge = 0; edge < TR_N_BAND_EDGES; edge++)
      band->values[i * TR_N_BAND_EDGES + edge] = tr_estimate_quantile(sorted, count, shares[edge]);
  }
  g_mutex_lock(&ensemble->lock);
  G_GNUC_UNUSED g_autoptr(TrBand) old = ensemble->band;
  ensemble->band = band;
  g_mutex_unlock(&ensemble->lock);
}

typedef struct {
  TrEnsemble *ensemble;
  const atomic_int *stops;
  guint n_inherited;
} Shift;

static void take_trial(gpointer data, gpointer *desk, const TrTrial *trial) {
  TrEnsemble *ensemble = ((Shift *)data)->ensemble;
  gsize size = tr_outcome_size(ensemble->sweep);
  memcpy(ensemble->outcomes + trial->run * size, trial->outcome, size * sizeof(double));
  if (ensemble->stride > 0)
    widen_band(ensemble, trial->samples);
  ensemble->is_done[trial->run] = TRUE;
  ensemble->n_done++;
}

static gboolean watch(gpointer data, double done) {
  const Shift *shift = data;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shift->ensemble->lock);
  shift->ensemble->progress = shift->n_inherited + done;
  return !*shift->stops;
}

gboolean tr_ensemble_work(TrEnsemble *ensemble, guint jobs, const atomic_int *stops,
                          GError **error) {
  g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(TrStretch));
  for (guint run = 0; run < ensemble->sweep->n_runs; run++) {
    guint first = run;
    while (run < ensemble->sweep->n_runs && !ensemble->is_done[run])
      run++;
    if (run > first)
      g_array_append_vals(gaps, &(TrStretch){first, run}, 1);
  }
  /* To leave out the runs that have ended would show only the survivors. */
  TrOrders orders = {
      ensemble->sweep, TR_WHOLE_SWEEP, jobs, {ensemble->stride, ensemble->stride > 0}, TRUE};
  Shift shift = {ensemble, stops, ensemble->n_done};
  return tr_crew_work(&orders, gaps, &(TrClerk){take_trial, .watch = watch, .data = &shift}, error);
}

const TrSweep *tr_ensemble_sweep(const TrEnsemble *ensemble) {
  return ensemble->sweep;
}

guint tr_ensemble_n_done(const TrEnsemble *ensemble) {
  return ensemble->n_done;
}

double tr_ensemble_progress(TrEnsemble *ensemble) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&ensemble->lock);
  return ensemble->progress;
}

const double *tr_ensemble_outcome(const TrEnsemble *ensemble, guint run) {
  return ensemble->is_done[run] ? ensemble->outcomes + (gsize)run * tr_outcome_size(ensemble->sweep)
                                : NULL;
}

TrBand *tr_ensemble_band(TrEnsemble *ensemble) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&ensemble->lock);
  return ensemble->band != NULL ? tr_band_ref(ensemble->band) : NULL;
}

static double value_of(const TrEnsemble *ensemble, guint run, guint shown) {
  const double *outcome = tr_ensemble_outcome(ensemble, run);
  if (outcome == NULL)
    return NAN;
  return shown == TR_OUTCOME_EXTINCTION ? !isnan(outcome[TR_OUTCOME_EXTINCT_AT]) : outcome[shown];
}

TrEstimate tr_ensemble_estimate(const TrEnsemble *ensemble, guint combination, guint shown) {
  TrMoments moments = {0};
  guint n_events = 0;
  for (guint i = 0; i < ensemble->sweep->replicates; i++) {
    double value = value_of(ensemble, combination * ensemble->sweep->replicates + i, shown);
    n_events += value == 1;
    if (!isnan(value))
      tr_moments_add(&moments, value);
  }
  return shown == TR_OUTCOME_EXTINCTION ? tr_estimate_share(n_events, moments.count)
                                        : tr_estimate_mean(&moments);
}

static void describe_axis(TrResponseAxis *axis, const TrFactor *factor) {
  const TrVaried *varied = &g_array_index(factor->keys, TrVaried, 0);
  *axis = (TrResponseAxis){g_strdup(varied->name), g_new0(char *, factor->values->len + 1),
                           factor->values->len, tr_param_is_number(varied->key.param)};
  for (guint i = 0; i < axis->count; i++) {
    axis->names[i] = g_strdup(factor->values->pdata[i]);
    axis->is_numeric &= *axis->names[i] != '\0';
  }
}

TrResponse *tr_ensemble_response(const TrEnsemble *ensemble, guint shown, const char *title) {
  const TrSweep *sweep = ensemble->sweep;
  TrResponse *response = tr_response_new(title, sweep->n_combinations, sweep->replicates);
  response->is_share = shown == TR_OUTCOME_EXTINCTION;
  for (guint i = 0; i < sweep->factors->len; i++)
    describe_axis(i == 0 ? &response->x : &response->y, sweep->factors->pdata[i]);
  for (guint i = 0; i < sweep->n_combinations; i++) {
    TrEstimate estimate = tr_ensemble_estimate(ensemble, i, shown);
    response->points[i] = (TrResponsePoint){estimate.value, estimate.low, estimate.high};
  }
  for (guint run = 0; run < sweep->n_runs; run++)
    response->runs[run] = value_of(ensemble, run, shown);
  return response;
}

gboolean tr_ensemble_export(const TrEnsemble *ensemble, const char *path, gboolean is_summary,
                            TrCsvStyle style, const TrProgress *progress, GError **error) {
  const TrSweep *sweep = ensemble->sweep;
  g_autoptr(TrOutput) output = tr_output_open(path, error);
  if (output == NULL)
    return FALSE;
  g_autoptr(TrIntervals) intervals =
      is_summary ? tr_intervals_new(output, sweep->replicates) : NULL;
  g_autoptr(TrCsv) csv = tr_csv_new(is_summary ? NULL : output, style);
  GString *rows = tr_csv_rows(csv);
  tr_sweep_write_header(csv, sweep, TR_TABLE_RUNS, NULL);
  for (guint run = 0; run < sweep->n_runs; run++) {
    tr_sweep_write_outcome(csv, sweep, run, tr_ensemble_outcome(ensemble, run), NULL);
    if ((is_summary && !tr_intervals_feed(intervals, rows->str, rows->len, error)) ||
        !tr_progress_tell(progress, run, sweep->n_runs, error))
      return FALSE;
    g_string_truncate(rows, 0);
  }
  return tr_output_commit(output, error);
}
