/* A chart with its title and a legend that switches its lines on and off. */
#pragma once

#include "app/tr-engine.h"

#include <gtk/gtk.h>

/* `hidden` is the set of the labels of lines that are switched off, and outlives the card. */
GtkWidget *tr_chart_card_new(TrEngine *engine, GtkAdjustment *time, guint chart,
                             GHashTable *hidden);
/* NULL if the model has no phase plot. */
GtkWidget *tr_chart_card_new_phase(TrEngine *engine, GtkAdjustment *time);
