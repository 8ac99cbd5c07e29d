#pragma once

#include "support/scene.h"

/* Asserts that animals, health and grass all add up over the hunt's last step. `before` and
 * `grass` are from the step before. */
void books_balance(const TrRun *run, const GArray *before, const GArray *now, const GArray *events,
                   double grass);
