/* The form's list of the latest changes that were made by hand. Activating one goes to its step. */
#pragma once

#include "app/tr-engine.h"

#include <gtk/gtk.h>

GtkWidget *tr_change_log_new(TrEngine *engine);
