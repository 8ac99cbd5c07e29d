/* The form's group for a list: rows that can be added, opened, renamed and removed. */
#pragma once

#include "app/tr-draft.h"

#include <adwaita.h>

#define TR_TYPE_LIST (tr_list_get_type())
G_DECLARE_FINAL_TYPE(TrList, tr_list, TR, LIST, AdwPreferencesGroup)

GtkWidget *tr_list_new(TrDraft *draft, const TrSection *section);
