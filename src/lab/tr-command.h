/* The command line that repeats a sweep, quoted for a POSIX shell. */
#pragma once

#include "lab/tr-sweep.h"

/* The sweep has no design, and `file` holds its scenario. Without one, the result is NULL unless a
 * few --set options give the scenario. */
char *tr_sweep_command(const TrSweep *sweep, const char *file);
