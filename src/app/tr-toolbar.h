/* Chooses what a click or a drag on the canvas does, from the model's tools. */
#pragma once

#include "app/tr-canvas.h"

#define TR_TYPE_TOOLBAR (tr_toolbar_get_type())
G_DECLARE_FINAL_TYPE(TrToolbar, tr_toolbar, TR, TOOLBAR, GtkBox)

GtkWidget *tr_toolbar_new(TrEngine *engine, TrCanvas *canvas);
