/* Checks a whole hunt against its rules after every step, from nothing but what it reports. */
#pragma once

#include "support/scene.h"

typedef struct Validator Validator;

/* The run is at step 0, and its placed animals have no sizes of their own. */
Validator *validator_new(TrRun *run);
void validator_free(Validator *validator);
void validator_step(Validator *validator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Validator, validator_free)
