/* The steps of the run under the canvas, with its changes marked, to go to any of them. */
#pragma once

#include "app/tr-engine.h"

#include <gtk/gtk.h>

#define TR_TYPE_TIMELINE (tr_timeline_get_type())
G_DECLARE_FINAL_TYPE(TrTimeline, tr_timeline, TR, TIMELINE, GtkBox)

GtkWidget *tr_timeline_new(TrEngine *engine);
