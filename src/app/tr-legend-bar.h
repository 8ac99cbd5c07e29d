#pragma once

#include "app/tr-engine.h"

#include <gtk/gtk.h>

#define TR_TYPE_LEGEND_BAR (tr_legend_bar_get_type())
G_DECLARE_FINAL_TYPE(TrLegendBar, tr_legend_bar, TR, LEGEND_BAR, GtkWidget)

GtkWidget *tr_legend_bar_new(TrEngine *engine);
