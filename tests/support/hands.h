/* Short ways for tests and benchmarks to work a bench. Any failure aborts, unless it is returned.
 */
#pragma once

#include "lab/tr-bench.h"

TrBench *hands_open(const TrScenario *scenario, TrBudget budget);
void hands_edit(TrBench *bench, const char *change);
void hands_advance(TrBench *bench, guint steps);
/* And catches up. */
void hands_seek(TrBench *bench, guint step);
void hands_undo(TrBench *bench, gboolean is_redo);

/* Uses the model's tool of that label, from one point to another. */
gboolean hands_use(TrBench *bench, const char *label, TrPoint from, TrPoint to);

/* The whole world, on a canvas of the usual size. */
TrFrame *hands_draw(TrBench *bench, TrSubject subject);
/* Saves the world to a file, and opens that. */
void hands_save_and_reopen(TrBench *bench);
