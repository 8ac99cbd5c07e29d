/* The statistics window's figures for the steps on show: their cycle, each metric's mean, spread
 * and extremes, and the model's tally. They are worked out on another thread, and only while the
 * page is seen. */
#pragma once

#include "app/tr-engine.h"

#include <gtk/gtk.h>

#define TR_TYPE_SUMMARY_PAGE (tr_summary_page_get_type())
G_DECLARE_FINAL_TYPE(TrSummaryPage, tr_summary_page, TR, SUMMARY_PAGE, GtkBox)

/* See tr_chart_view_new() for `time`. */
GtkWidget *tr_summary_page_new(TrEngine *engine, GtkAdjustment *time);
