/* A key to vary, and its values.
 *
 * Signals:
 *   changed */
#pragma once

#include "core/tr-scenario.h"

#include <gtk/gtk.h>

#define TR_TYPE_FACTOR_ROW (tr_factor_row_get_type())
G_DECLARE_FINAL_TYPE(TrFactorRow, tr_factor_row, TR, FACTOR_ROW, GtkBox)

/* The second row may be left at no key. */
TrFactorRow *tr_factor_row_new(gboolean is_second);
/* Lists the scenario's keys. The choice stays, if its key does. */
void tr_factor_row_offer(TrFactorRow *row, const TrScenario *scenario);
/* KEY=VALUES, or NULL. */
char *tr_factor_row_text(TrFactorRow *row);
