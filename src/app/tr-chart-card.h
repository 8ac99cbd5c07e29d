/* A chart with its title, and a legend that switches its lines on and off. */
#pragma once

#include "app/tr-chart-desk.h"

/* For the model's chart at that place. A narrow one has its legend under its title. */
GtkWidget *tr_chart_card_new(TrChartDesk *desk, guint chart, gboolean is_narrow);
/* NULL if the model has no phase plot. */
GtkWidget *tr_chart_card_new_phase(TrChartDesk *desk);
