/* What this process may use, which in a cluster's job or a container is less than the machine has.
 */
#pragma once

#include <glib.h>

guint tr_machine_cores(void);
/* The bytes that are left for `threads` new threads to allocate; infinite if nothing tells. */
double tr_machine_spare_memory(guint threads);
/* Lets all else go before the calling thread. */
void tr_machine_yield_priority(void);
