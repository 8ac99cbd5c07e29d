#include "app/tr-widgets.h"

#include "draw/tr-legend.h"

#include <glib/gi18n-lib.h>

enum { SWATCH = 12, SYMBOL = 20 };

void tr_name_widget(gpointer widget, const char *name) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  /* The focus goes to a button inside it, and that is what a screen reader tells of. */
  if (GTK_IS_DROP_DOWN(widget))
    tr_name_widget(gtk_widget_get_first_child(widget), name);
}

GtkWidget *tr_icon_button_new(const char *icon, const char *name) {
  GtkWidget *button = gtk_button_new_from_icon_name(icon);
  gtk_widget_add_css_class(button, "flat");
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text(button, name);
  tr_name_widget(button, name);
  return button;
}

void tr_set_class(gpointer widget, const char *name, gboolean is_set) {
  if (is_set)
    gtk_widget_add_css_class(widget, name);
  else
    gtk_widget_remove_css_class(widget, name);
}

void tr_set_text(gpointer widget, const char *text) {
  if (GTK_IS_LABEL(widget) && !g_str_equal(gtk_label_get_text(widget), text))
    gtk_label_set_text(widget, text);
  if (GTK_IS_EDITABLE(widget) && !g_str_equal(gtk_editable_get_text(widget), text))
    gtk_editable_set_text(widget, text);
}

static void set_up_label(GtkSignalListItemFactory *factory, GtkListItem *item, gpointer width) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", GPOINTER_TO_INT(width), NULL);
  GtkExpression *text = gtk_property_expression_new(
      GTK_TYPE_STRING_OBJECT, gtk_property_expression_new(GTK_TYPE_LIST_ITEM, NULL, "item"),
      "string");
  gtk_expression_bind(text, label, "label", item);
  gtk_list_item_set_child(item, label);
}

static GtkListItemFactory *new_labels(int width) {
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_label), GINT_TO_POINTER(width));
  return factory;
}

static GtkWidget *find_descendant(GtkWidget *widget, GType type) {
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling(child))
    found = find_descendant(child, type);
  return found;
}

/* Left alone, GTK 4.8 gives the focus to the list, and finds only the starts of strings. */
static void prepare_search(GtkWidget *choice) {
  GtkWidget *entry = find_descendant(choice, GTK_TYPE_SEARCH_ENTRY);
  GtkWidget *list = find_descendant(choice, GTK_TYPE_LIST_VIEW);
  gpointer model = list != NULL ? gtk_list_view_get_model(GTK_LIST_VIEW(list)) : NULL;
  model = GTK_IS_SINGLE_SELECTION(model) ? gtk_single_selection_get_model(model) : NULL;
  gpointer filter =
      GTK_IS_FILTER_LIST_MODEL(model) ? gtk_filter_list_model_get_filter(model) : NULL;
  if (GTK_IS_STRING_FILTER(filter))
    gtk_string_filter_set_match_mode(filter, GTK_STRING_FILTER_MATCH_MODE_SUBSTRING);
  if (entry != NULL)
    gtk_widget_grab_focus(entry);
}

static void take_first_found(GtkWidget *choice) {
  GtkWidget *list = find_descendant(choice, GTK_TYPE_LIST_VIEW);
  GtkSelectionModel *found = gtk_list_view_get_model(GTK_LIST_VIEW(list));
  if (found == NULL || g_list_model_get_n_items(G_LIST_MODEL(found)) == 0)
    return;
  gtk_selection_model_select_item(found, 0, TRUE);
  g_signal_emit_by_name(list, "activate", 0);
}

static void follow_popover(GtkWidget *popover, GParamSpec *visible, GtkWidget *choice) {
  if (gtk_widget_get_visible(popover))
    prepare_search(choice);
}

void tr_drop_down_keep_narrow(GtkDropDown *choice) {
  g_autoptr(GtkExpression) text =
      gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string");
  g_autoptr(GtkListItemFactory) narrow = new_labels(34);
  g_autoptr(GtkListItemFactory) wide = new_labels(70);
  gtk_drop_down_set_expression(choice, text);
  gtk_drop_down_set_enable_search(choice, TRUE);
  g_signal_connect_object(find_descendant(GTK_WIDGET(choice), GTK_TYPE_POPOVER), "notify::visible",
                          G_CALLBACK(follow_popover), choice, G_CONNECT_AFTER);
  tr_listen(find_descendant(GTK_WIDGET(choice), GTK_TYPE_SEARCH_ENTRY), "activate",
            G_CALLBACK(take_first_found), choice);
  gtk_drop_down_set_factory(choice, narrow);
  gtk_drop_down_set_list_factory(choice, wide);
}

GtkFlowBox *tr_flow_new(const char *name) {
  GtkFlowBox *flow = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "max-children-per-line", 16, NULL);
  tr_name_widget(flow, name);
  return flow;
}

void tr_flow_append(GtkFlowBox *flow, GtkWidget *widget) {
  gtk_flow_box_append(
      flow, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", widget, "focusable", FALSE, NULL));
}

void tr_box_clear(GtkBox *box) {
  while (gtk_widget_get_first_child(GTK_WIDGET(box)) != NULL)
    gtk_box_remove(box, gtk_widget_get_first_child(GTK_WIDGET(box)));
}

void tr_listen(gpointer source, const char *signal, GCallback callback, gpointer object) {
  g_signal_connect_object(source, signal, callback, object, G_CONNECT_SWAPPED);
}

gpointer tr_attach(gpointer widget, gpointer controller, const char *signal, GCallback callback) {
  gtk_widget_add_controller(widget, controller);
  tr_listen(controller, signal, callback, widget);
  return controller;
}

void tr_install_zoom_actions(GtkWidgetClass *class, GtkWidgetActionActivateFunc zoom) {
  static const struct {
    const char *name;
    guint keys[3];
  } actions[] = {
      {"view.zoom-in", {GDK_KEY_plus, GDK_KEY_equal, GDK_KEY_KP_Add}},
      {"view.zoom-out", {GDK_KEY_minus, GDK_KEY_underscore, GDK_KEY_KP_Subtract}},
      {"view.fit", {GDK_KEY_0, GDK_KEY_KP_0, GDK_KEY_KP_Insert}},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    gtk_widget_class_install_action(class, actions[i].name, NULL, zoom);
    for (gsize j = 0; j < G_N_ELEMENTS(actions[i].keys); j++)
      gtk_widget_class_add_binding_action(class, actions[i].keys[j], GDK_CONTROL_MASK,
                                          actions[i].name, NULL);
  }
}

gboolean tr_is_dark(void) {
  return adw_style_manager_get_dark(adw_style_manager_get_default());
}

void tr_follow_style(GtkWidget *widget) {
  tr_listen(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(gtk_widget_queue_draw),
            widget);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour) {
  tr_set_rgb(cr, tr_palette(tr_is_dark())->colours[GPOINTER_TO_UINT(colour)], 1);
  cairo_arc(cr, width / 2.0, height / 2.0, SWATCH / 2.0, 0, 2 * G_PI);
  cairo_fill(cr);
}

GtkWidget *tr_swatch_new(TrColour colour) {
  GtkWidget *swatch =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH, "content-height", SWATCH,
                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  tr_swatch_set(swatch, colour);
  tr_follow_style(swatch);
  return swatch;
}

void tr_swatch_set(GtkWidget *swatch, TrColour colour) {
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, GUINT_TO_POINTER(colour),
                                 NULL);
}

static void draw_symbol(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer look) {
  tr_legend_paint_symbol(cr, tr_palette(tr_is_dark()), look, width / 2, height / 2);
}

GtkWidget *tr_symbol_new(const TrLegendEntry *look) {
  GtkWidget *symbol = tr_swatch_new(TR_COLOUR_GREY);
  g_object_set(symbol, "content-width", SYMBOL, "content-height", SYMBOL, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(symbol), draw_symbol,
                                 g_memdup2(look, sizeof *look), g_free);
  return symbol;
}

/* One that starts with a key or a file name keeps its spelling. */
char *tr_sentence(const char *message) {
  if (*message == '\0' || message[strcspn(message, " .:/")] != ' ')
    return g_strdup(message);
  char first[8] = {0};
  g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(message)), first);
  return g_strconcat(first, g_utf8_next_char(message), NULL);
}

void tr_show_error(gpointer widget, const char *heading, const char *message) {
  GtkWidget *dialog =
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, message);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
  gtk_window_present(GTK_WINDOW(dialog));
}

static void forget_toast(GObject *overlay) {
  g_object_set_data(overlay, "toast", NULL);
}

/* A toast on show gets the new text, as one in the queue would come only when it is stale.
 * Dismissing the old one instead can crash libadwaita 1.2 in mid-animation. */
void tr_show_toast(gpointer widget, const char *message) {
  GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *sentence = tr_sentence(message);
  g_autofree char *markup = g_markup_escape_text(sentence, -1);
  AdwToast *toast = g_object_get_data(G_OBJECT(overlay), "toast");
  if (toast == NULL) {
    toast = adw_toast_new(markup);
    g_object_set_data_full(G_OBJECT(overlay), "toast", toast, g_object_unref);
    tr_listen(toast, "dismissed", G_CALLBACK(forget_toast), overlay);
  }
  adw_toast_set_title(toast, markup);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), g_object_ref(toast));
}

cairo_t *tr_paint_begin(GtkWidget *widget) {
  int scale = gtk_widget_get_scale_factor(widget);
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MAX(gtk_widget_get_width(widget), 1) * scale,
                                 MAX(gtk_widget_get_height(widget), 1) * scale);
  cairo_surface_set_device_scale(image, scale, scale);
  cairo_t *cr = cairo_create(image);
  cairo_surface_destroy(image);
  return cr;
}

GdkTexture *tr_texture_new(cairo_surface_t *image) {
  cairo_surface_flush(image);
  int height = cairo_image_surface_get_height(image);
  gsize stride = cairo_image_surface_get_stride(image);
  g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(
      cairo_image_surface_get_data(image), stride * height, (GDestroyNotify)cairo_surface_destroy,
      cairo_surface_reference(image));
  return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                bytes, stride);
}

void tr_paint_end(GtkWidget *widget, cairo_t *cr, GtkSnapshot *snapshot) {
  g_autoptr(GdkTexture) texture = tr_texture_new(cairo_get_target(cr));
  cairo_destroy(cr);
  gtk_snapshot_append_texture(snapshot, texture,
                              &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                  (float)gtk_widget_get_height(widget)));
}
