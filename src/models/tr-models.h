#pragma once

#include "core/tr-model.h"

/* Ends with NULL. The first is the default. */
extern const TrModel *const tr_models[];
