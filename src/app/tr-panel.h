/* The form, made from the model's declared parameters. */
#pragma once

#include "app/tr-draft.h"

#include <adwaita.h>

#define TR_TYPE_PANEL (tr_panel_get_type())
G_DECLARE_FINAL_TYPE(TrPanel, tr_panel, TR, PANEL, GtkBox)

GtkWidget *tr_panel_new(TrDraft *draft);
