#pragma once

#include "core/tr-scenario.h"

gboolean reserve_validate(const TrScenario *scenario, GError **error);
char *reserve_advise(const TrScenario *scenario, const char *key);
void reserve_prepare_row(TrScenario *scenario, const char *row_key);
