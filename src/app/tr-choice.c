#include "app/tr-choice.h"

#include "app/tr-widgets.h"

#include <glib/gi18n-lib.h>

static void set_up_colour(GtkSignalListItemFactory *factory, GtkListItem *item) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append(GTK_BOX(box), tr_swatch_new(TR_COLOUR_GREY));
  gtk_box_append(GTK_BOX(box), gtk_label_new(NULL));
  gtk_list_item_set_child(item, box);
}

static void bind_colour(GtkSignalListItemFactory *factory, GtkListItem *item, gpointer choices) {
  const char *label = gtk_string_object_get_string(gtk_list_item_get_item(item));
  GtkWidget *box = gtk_list_item_get_child(item);
  for (TrColour colour = 0; colour < TR_N_COLOURS; colour++)
    if (g_str_equal(_(((const TrChoice *)choices)[colour].label), label))
      tr_swatch_set(gtk_widget_get_first_child(box), colour);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), label);
}

GtkWidget *tr_choice_new(const TrParam *param) {
  const TrChoice *choices = tr_param_choices(param);
  GtkStringList *labels = gtk_string_list_new(NULL);
  for (const TrChoice *choice = choices; choice->name != NULL; choice++)
    gtk_string_list_append(labels, _(choice->label));
  GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
  if (param->type == TR_PARAM_COLOUR) {
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_colour), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_colour), (gpointer)choices);
    gtk_drop_down_set_factory(GTK_DROP_DOWN(drop_down), factory);
  }
  return drop_down;
}
