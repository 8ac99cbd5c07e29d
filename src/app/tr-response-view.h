/* An experiment's curve or heat map. A click, or the arrow keys and Enter, open one of its runs
 * with the action win.open-run. */
#pragma once

#include "draw/tr-response.h"

#include <gtk/gtk.h>

#define TR_TYPE_RESPONSE_VIEW (tr_response_view_get_type())
G_DECLARE_FINAL_TYPE(TrResponseView, tr_response_view, TR, RESPONSE_VIEW, GtkWidget)

/* Takes over `response`, which may be NULL. */
void tr_response_view_show(TrResponseView *view, TrResponse *response);
