/* Shows the engine's latest frame, and pans and zooms it without waiting for the next. */
#pragma once

#include "app/tr-engine.h"

#include <gtk/gtk.h>

#define TR_TYPE_CANVAS (tr_canvas_get_type())
G_DECLARE_FINAL_TYPE(TrCanvas, tr_canvas, TR, CANVAS, GtkWidget)

GtkWidget *tr_canvas_new(TrEngine *engine);

void tr_canvas_fit(TrCanvas *canvas);
/* About the middle. */
void tr_canvas_zoom(TrCanvas *canvas, double factor);
void tr_canvas_pan(TrCanvas *canvas, double dx, double dy);
void tr_canvas_show_layer(TrCanvas *canvas, guint layer, gboolean shown);
