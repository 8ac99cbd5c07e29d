/* A window for the canvas alone, with the read-outs. */
#pragma once

#include "app/tr-canvas.h"

#define TR_TYPE_PROJECTOR (tr_projector_get_type())
G_DECLARE_FINAL_TYPE(TrProjector, tr_projector, TR, PROJECTOR, GtkWindow)

TrProjector *tr_projector_new(TrEngine *engine, TrCanvas *canvas);

/* Shows `scene`, which has the canvas in it: full screen, if there is a monitor that `main` is not
 * on. */
void tr_projector_show(TrProjector *projector, GtkWidget *scene, GtkWindow *main);
/* Hides the window, and gives the scene back. */
GtkWidget *tr_projector_take_scene(TrProjector *projector);
