/* The form's row for one value: its control, unit and help, and anything that is wrong with it. */
#pragma once

#include "app/tr-draft.h"

#include <adwaita.h>

#define TR_TYPE_FIELD (tr_field_get_type())
G_DECLARE_FINAL_TYPE(TrField, tr_field, TR, FIELD, AdwActionRow)

/* `context` names the section or row, to tell this field from its namesakes; it may be NULL. */
GtkWidget *tr_field_new(TrDraft *draft, const char *key, const char *context);

/* Takes up what has been typed but not yet entered. */
void tr_field_commit(TrField *field);
