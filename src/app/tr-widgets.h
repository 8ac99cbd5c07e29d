/* Small things that several widgets need. */
#pragma once

#include "draw/tr-mark.h"

#include <adwaita.h>

#define TR_RESOURCES "/org/trophic/Trophic/"

/* The name that a screen reader gives it. */
void tr_name_widget(gpointer widget, const char *name);
GtkWidget *tr_icon_button_new(const char *icon, const char *name);
void tr_set_class(gpointer widget, const char *name, gboolean is_set);
/* Of a label or an entry, and only if it is different. */
void tr_set_text(gpointer widget, const char *text);
void tr_box_clear(GtkBox *box);
/* For long lists of long strings: it can be searched, and cuts its choice short. */
void tr_drop_down_keep_narrow(GtkDropDown *choice);
/* Rows of widgets that wrap, and that only the widgets themselves take the focus in. */
GtkFlowBox *tr_flow_new(const char *name);
void tr_flow_append(GtkFlowBox *flow, GtkWidget *widget);

/* Calls `callback` with `object` for as long as that lives. */
void tr_listen(gpointer source, const char *signal, GCallback callback, gpointer object);
/* Adds an event controller to a widget, listens to it, and returns it. */
gpointer tr_attach(gpointer widget, gpointer controller, const char *signal, GCallback callback);
/* Gives a window view.zoom-in, view.zoom-out and view.fit, with their keys. */
void tr_install_zoom_actions(GtkWidgetClass *class, GtkWidgetActionActivateFunc zoom);

gboolean tr_is_dark(void);
/* Redraws the widget whenever that changes. */
void tr_follow_style(GtkWidget *widget);

GtkWidget *tr_swatch_new(TrColour colour);
void tr_swatch_set(GtkWidget *swatch, TrColour colour);
GtkWidget *tr_symbol_new(const TrLegendEntry *look);

/* A message from the core, as a sentence. */
char *tr_sentence(const char *message);
void tr_show_error(gpointer widget, const char *heading, const char *message);
/* In the toast overlay that `widget` is, or is in. */
void tr_show_toast(gpointer widget, const char *message);

GdkTexture *tr_texture_new(cairo_surface_t *image);
/* Paints a widget's pixels with cairo into memory, which is faster than having GTK record them. */
cairo_t *tr_paint_begin(GtkWidget *widget);
void tr_paint_end(GtkWidget *widget, cairo_t *cr, GtkSnapshot *snapshot);
