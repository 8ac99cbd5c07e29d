/* Threads that share the loops of a step. */
#pragma once

#include <glib.h>

typedef struct TrWorkers TrWorkers;

typedef void (*TrRangeFunc)(gpointer data, guint first, guint end);

/* `threads` includes the caller's. */
TrWorkers *tr_workers_new(guint threads);
void tr_workers_free(TrWorkers *workers);

/* The number of threads; 1 for NULL. */
guint tr_workers_count(const TrWorkers *workers);

/* Calls `func` on ranges that cover 0 to `count`, in no set order, and waits for all of them.
 * `grain` is the number of items that is worth waking a thread for. `workers` may be NULL. */
void tr_workers_run(TrWorkers *workers, guint count, guint grain, TrRangeFunc func, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrWorkers, tr_workers_free)
