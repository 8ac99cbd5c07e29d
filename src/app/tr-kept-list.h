/* The legend of the kept runs, with buttons to export and to remove each. */
#pragma once

#include "app/tr-engine.h"

#include <gtk/gtk.h>

GtkWidget *tr_kept_list_new(TrEngine *engine);
