/* The row under the charts that repeats the run with other seeds. */
#pragma once

#include "app/tr-engine.h"
#include "app/tr-experiment.h"

#define TR_TYPE_REPLICATES (tr_replicates_get_type())
G_DECLARE_FINAL_TYPE(TrReplicates, tr_replicates, TR, REPLICATES, GtkBox)

GtkWidget *tr_replicates_new(TrEngine *engine, TrExperiment *experiment);
