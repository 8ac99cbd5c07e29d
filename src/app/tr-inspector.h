/* A card over the canvas that tells of its subject. */
#pragma once

#include "app/tr-canvas.h"

#define TR_TYPE_INSPECTOR (tr_inspector_get_type())
G_DECLARE_FINAL_TYPE(TrInspector, tr_inspector, TR, INSPECTOR, GtkBox)

GtkWidget *tr_inspector_new(TrEngine *engine, TrCanvas *canvas);
