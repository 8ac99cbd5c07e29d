/* A world in progress, with its journal. One thread owns a run at a time. */
#pragma once

#include "core/tr-journal.h"

typedef struct TrRun TrRun;

/* Validates the scenario and builds its world. The results do not depend on `threads`. */
TrRun *tr_run_new(const TrScenario *scenario, guint threads, GError **error);
void tr_run_free(TrRun *run);

void tr_run_step(TrRun *run);
guint tr_run_step_number(const TrRun *run);
gboolean tr_run_has_ended(const TrRun *run);

/* Changes live parameters before the next step; see tr_journal_record(). */
gboolean tr_run_change(TrRun *run, const char *const *assignments, GError **error);
const TrJournal *tr_run_journal(const TrRun *run);

/* The TrMetric items, and their values at the present step. */
GArray *tr_run_metrics(const TrRun *run);
const double *tr_run_values(const TrRun *run);

void tr_run_report(const TrRun *run, TrReportKind kind, TrRowFunc emit, gpointer data);
void tr_run_draw(const TrRun *run, TrFrame *frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrRun, tr_run_free)
