/* Drives a run from a timer, on a worker thread. Commands return at once and are carried out in
 * order. What the getters give belongs to the main thread, and lasts until the next signal.
 *
 * Signals:
 *   loaded (is_new_scenario)  a new run has replaced the old one
 *   changed                   the settings in force may be different
 *   advanced                  there is a new frame, and there may be new steps
 *   failed (message)          a run could not be built or changed; the old one is as it was
 *   toggled                   it has started or paused
 *   stopped (message)         it can go no further */
#pragma once

#include "core/tr-scenario.h"
#include "core/tr-series.h"
#include "draw/tr-frame.h"

#include <glib-object.h>

/* Every step's statistics stay in memory, at some 125 bytes each. */
enum { TR_ENGINE_MOST_STEPS = 5000000 };

#define TR_TYPE_ENGINE (tr_engine_get_type())
G_DECLARE_FINAL_TYPE(TrEngine, tr_engine, TR, ENGINE, GObject)

TrEngine *tr_engine_new(void);

void tr_engine_load(TrEngine *engine, const TrScenario *scenario, gboolean is_new_scenario);
void tr_engine_change(TrEngine *engine, const char *const *assignments);
void tr_engine_step(TrEngine *engine);
void tr_engine_set_running(TrEngine *engine, gboolean running);
/* In steps a second, which may be infinite. */
void tr_engine_set_speed(TrEngine *engine, double speed);
void tr_engine_set_camera(TrEngine *engine, const TrCamera *camera);

gboolean tr_engine_is_running(TrEngine *engine);
/* Whether any step has been made or asked for since the last load. */
gboolean tr_engine_has_begun(TrEngine *engine);
/* Whether a load or a change has yet to be carried out. */
gboolean tr_engine_has_orders(TrEngine *engine);

/* These are NULL until the first load is done. */
const TrScenario *tr_engine_record(TrEngine *engine);
const TrScenario *tr_engine_current(TrEngine *engine);
GArray *tr_engine_metrics(TrEngine *engine);
/* A column for each metric, then a moving average for each chart that asks for one. */
const TrSeries *tr_engine_series(TrEngine *engine);
const TrFrame *tr_engine_frame(TrEngine *engine);

guint tr_engine_step_number(TrEngine *engine);
/* How much of the frame's last step should have been played by `time`, from 0 to 1. */
double tr_engine_phase(TrEngine *engine, gint64 time);
