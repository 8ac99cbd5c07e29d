/* What has to hold between a scenario's values. These are members of TrModel. */
#pragma once

#include "core/tr-scenario.h"

gboolean hunt_validate(const TrScenario *scenario, GError **error);
gboolean hunt_validate_deed(const TrScenario *scenario, TrVerb verb, const TrRow *deed,
                            GError **error);
char *hunt_advise(const TrScenario *scenario, const char *key);
void hunt_prepare_row(TrScenario *scenario, const char *row_key);
