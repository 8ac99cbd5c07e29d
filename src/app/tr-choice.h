#pragma once

#include "core/tr-table.h"

#include <gtk/gtk.h>

/* A drop-down of a parameter's choices, in their order, and then “Automatic” if it is optional.
 * Colours get a swatch each. For a parameter that names a row it starts empty. */
GtkWidget *tr_choice_new(const TrParam *param);

/* The value as a file spells it. */
const char *tr_choice_get(GtkDropDown *choice, const TrParam *param);
/* `rows` are those that the parameter can name, or NULL. */
void tr_choice_set(GtkDropDown *choice, const TrParam *param, const TrTable *rows,
                   const char *text);
