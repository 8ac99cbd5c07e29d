/* A chart's lines as a table, at some evenly spaced steps of those on show. */
#pragma once

#include "app/tr-chart-desk.h"

/* `lines` are TrChartLine items. */
GtkWidget *tr_chart_table_new(TrChartDesk *desk, GArray *lines);
