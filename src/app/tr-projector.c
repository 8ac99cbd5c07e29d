#include "app/tr-projector.h"

#include "app/tr-readouts.h"
#include "app/tr-widgets.h"

#include <glib/gi18n-lib.h>

struct _TrProjector {
  GtkWindow parent;
  TrCanvas *canvas;
  GtkBox *content;
};

G_DEFINE_FINAL_TYPE(TrProjector, tr_projector, GTK_TYPE_WINDOW)

void tr_projector_show(TrProjector *projector, GtkWidget *scene, GtkWindow *main) {
  GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(main));
  GdkMonitor *own =
      gdk_display_get_monitor_at_surface(display, gtk_native_get_surface(GTK_NATIVE(main)));
  GListModel *monitors = gdk_display_get_monitors(display);
  gtk_box_append(projector->content, scene);
  for (guint i = 0; i < g_list_model_get_n_items(monitors) && own != NULL; i++) {
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
    if (monitor != own)
      gtk_window_fullscreen_on_monitor(GTK_WINDOW(projector), monitor);
  }
  gtk_window_present(GTK_WINDOW(projector));
  gtk_widget_grab_focus(GTK_WIDGET(projector->canvas));
}

GtkWidget *tr_projector_take_scene(TrProjector *projector) {
  GtkWidget *scene = g_object_ref(gtk_widget_get_last_child(GTK_WIDGET(projector->content)));
  gtk_window_set_focus(GTK_WINDOW(projector), NULL);
  gtk_box_remove(projector->content, scene);
  gtk_widget_hide(GTK_WIDGET(projector));
  return scene;
}

static void zoom(GtkWidget *widget, const char *action, GVariant *parameter) {
  tr_canvas_activate(TR_PROJECTOR(widget)->canvas, action);
}

static gboolean leave_full_screen(GtkWidget *widget, GVariant *arguments, gpointer data) {
  gtk_window_unfullscreen(GTK_WINDOW(widget));
  return TRUE;
}

static void tr_projector_class_init(TrProjectorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  tr_install_zoom_actions(widget_class, zoom);
  gtk_widget_class_install_property_action(widget_class, "view.full-screen", "fullscreened");
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F11, 0, "view.full-screen", NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, leave_full_screen, NULL);
}

static void tr_projector_init(TrProjector *projector) {
  GtkWidget *bar = adw_header_bar_new();
  GtkWidget *button = tr_icon_button_new("view-fullscreen-symbolic", _("Full screen (F11)"));
  g_object_set(button, "action-name", "view.full-screen", "focus-on-click", FALSE, NULL);
  adw_header_bar_pack_end(ADW_HEADER_BAR(bar), button);
  projector->content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  g_object_set(projector, "title", _("World"), "default-width", 1000, "default-height", 700,
               "titlebar", bar, "child", projector->content, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(projector), "projector");
}

TrProjector *tr_projector_new(TrEngine *engine, TrCanvas *canvas) {
  TrProjector *projector = g_object_new(TR_TYPE_PROJECTOR, NULL);
  projector->canvas = canvas;
  gtk_box_append(projector->content, tr_readouts_new(engine));
  return projector;
}
