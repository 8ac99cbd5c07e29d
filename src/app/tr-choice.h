#pragma once

#include "core/tr-param.h"

#include <gtk/gtk.h>

/* A drop-down of a parameter's choices, in their order. Colours get a swatch each. */
GtkWidget *tr_choice_new(const TrParam *param);
