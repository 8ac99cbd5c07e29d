#include "app/tr-inspector.h"

#include "app/tr-widgets.h"

#include <glib/gi18n-lib.h>

enum { MOST_FACTS = 12, WIDTH = 236 };

struct _TrInspector {
  GtkBox parent;
  TrCanvas *canvas;
  TrSubject subject; /* the one whose name is on show */
  GtkWidget *title, *doing, *follow;
  GtkWidget *facts[MOST_FACTS][2];
  gboolean is_busy;
};

G_DEFINE_FINAL_TYPE(TrInspector, tr_inspector, GTK_TYPE_BOX)

static void show_facts(TrInspector *inspector, char **lines) {
  for (guint i = 0; i < MOST_FACTS; i++) {
    char *value = *lines != NULL ? strchr(*lines, '\t') : NULL;
    gtk_widget_set_visible(gtk_widget_get_parent(inspector->facts[i][0]), value != NULL);
    if (value == NULL)
      continue;
    *value = '\0';
    tr_set_text(inspector->facts[i][0], *lines++);
    tr_set_text(inspector->facts[i][1], value + 1);
  }
}

static void refresh(TrInspector *inspector, TrEngine *engine) {
  const TrFrame *frame = tr_engine_frame(engine);
  const TrCamera *camera = tr_engine_camera(engine);
  if (frame->description != NULL && inspector->subject != frame->camera.subject) {
    gboolean is_in_the_way = tr_view_x(&camera->view, frame->spot.at.x) > camera->view.width * 0.6;
    gtk_widget_set_halign(GTK_WIDGET(inspector), is_in_the_way ? GTK_ALIGN_START : GTK_ALIGN_END);
    inspector->subject = frame->camera.subject;
  }
  gtk_widget_set_visible(GTK_WIDGET(inspector),
                         camera->subject != 0 && inspector->subject == frame->camera.subject);
  if (frame->camera.subject == 0)
    return;
  g_auto(GStrv) lines =
      g_strsplit(frame->description != NULL ? frame->description : "\n\n", "\n", -1);
  if (frame->description != NULL)
    tr_set_text(inspector->title, lines[0]);
  tr_set_text(inspector->doing,
              frame->description != NULL ? lines[1] : _("Is not in the world at this step"));
  show_facts(inspector, lines + 2);
  gtk_widget_set_visible(inspector->follow, frame->spot.moves);
  inspector->is_busy = TRUE;
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(inspector->follow), camera->follows);
  inspector->is_busy = FALSE;
}

static void follow(TrInspector *inspector, GtkToggleButton *button) {
  if (!inspector->is_busy)
    tr_canvas_follow(inspector->canvas, gtk_toggle_button_get_active(button));
}

static void close_card(TrInspector *inspector) {
  tr_canvas_select(inspector->canvas, 0);
}

/* No text may widen the card, or it would twitch with every step. */
static GtkWidget *new_text(const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "max-width-chars",
                                  1, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class(label, style);
  return label;
}

static void tr_inspector_class_init(TrInspectorClass *class) {
}

static void tr_inspector_init(TrInspector *inspector) {
  g_object_set(inspector, "orientation", GTK_ORIENTATION_VERTICAL, "halign", GTK_ALIGN_END,
               "valign", GTK_ALIGN_START, "hexpand", FALSE, "width-request", WIDTH, "visible",
               FALSE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(inspector), "inspector");
  GtkWidget *head = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *close = tr_icon_button_new("window-close-symbolic", _("Stop inspecting"));
  GtkWidget *facts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(facts, "facts");
  inspector->title = new_text("heading");
  inspector->doing = new_text("doing");
  inspector->follow =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Follow"), "focus-on-click", FALSE, NULL);
  g_object_set(inspector->doing, "wrap", TRUE, "lines", 3, NULL);
  gtk_box_append(GTK_BOX(head), inspector->title);
  gtk_box_append(GTK_BOX(head), close);
  for (guint i = 0; i < MOST_FACTS; i++) {
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    inspector->facts[i][0] = new_text("dim-label");
    inspector->facts[i][1] = new_text("numeric");
    g_object_set(inspector->facts[i][1], "hexpand", FALSE, "max-width-chars", 20, NULL);
    gtk_box_append(GTK_BOX(row), inspector->facts[i][0]);
    gtk_box_append(GTK_BOX(row), inspector->facts[i][1]);
    gtk_box_append(GTK_BOX(facts), row);
  }
  GtkWidget *parts[] = {head, inspector->doing, facts, inspector->follow};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    gtk_box_append(GTK_BOX(inspector), parts[i]);
  tr_listen(close, "clicked", G_CALLBACK(close_card), inspector);
  tr_listen(inspector->follow, "toggled", G_CALLBACK(follow), inspector);
}

GtkWidget *tr_inspector_new(TrEngine *engine, TrCanvas *canvas) {
  TrInspector *inspector = g_object_new(TR_TYPE_INSPECTOR, NULL);
  inspector->canvas = canvas;
  tr_listen(engine, "advanced", G_CALLBACK(refresh), inspector);
  return GTK_WIDGET(inspector);
}
