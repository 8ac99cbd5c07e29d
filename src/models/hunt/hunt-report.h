/* What a hunt tells of itself. These are members of TrModel. */
#pragma once

#include "core/tr-model.h"

enum { HUNT_N_CHARTS = 8 };

extern const TrChartInfo hunt_charts[HUNT_N_CHARTS];
extern const char *const hunt_animal_columns[];
extern const char *const hunt_event_columns[];

void hunt_list_metrics(const TrScenario *scenario, GArray *metrics);
void hunt_measure(gconstpointer data, double *values);
void hunt_list_animals(gconstpointer data, TrRowFunc emit, gpointer user_data);
void hunt_list_events(gconstpointer data, TrRowFunc emit, gpointer user_data);
