/* The step and the headline metrics. */
#pragma once

#include "app/tr-engine.h"

#include <gtk/gtk.h>

#define TR_TYPE_READOUTS (tr_readouts_get_type())
G_DECLARE_FINAL_TYPE(TrReadouts, tr_readouts, TR, READOUTS, GtkBox)

GtkWidget *tr_readouts_new(TrEngine *engine);
