/* The panel under the charts that lays a table of field data over them. It shows only while it has
 * one.
 *
 * Signals:
 *   changed */
#pragma once

#include "app/tr-engine.h"
#include "io/tr-survey.h"

#include <gtk/gtk.h>

#define TR_TYPE_FIELD_DATA (tr_field_data_get_type())
G_DECLARE_FINAL_TYPE(TrFieldData, tr_field_data, TR, FIELD_DATA, GtkBox)

TrFieldData *tr_field_data_new(TrEngine *engine);
/* Takes over `survey`, which may be NULL. */
void tr_field_data_show(TrFieldData *panel, TrSurvey *survey, const char *path);
/* Both are NULL if there is nothing to draw. */
TrObserved *tr_field_data_observed(TrFieldData *panel);
const char *tr_field_data_path(TrFieldData *panel);
