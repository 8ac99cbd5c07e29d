#include "app/tr-readouts.h"

#include "app/tr-widgets.h"
#include "draw/tr-axis.h"

#include <glib/gi18n-lib.h>
#include <math.h>

struct _TrReadouts {
  GtkBox parent;
  GPtrArray *values; /* the labels: the step's, then each headline metric's */
};

G_DEFINE_FINAL_TYPE(TrReadouts, tr_readouts, GTK_TYPE_BOX)

static void add_readout(TrReadouts *readouts, const char *name) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *caption = g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *value = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 5, NULL);
  gtk_widget_add_css_class(caption, "caption");
  gtk_widget_add_css_class(value, "value");
  gtk_accessible_update_property(GTK_ACCESSIBLE(value), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name,
                                 -1);
  gtk_box_append(GTK_BOX(box), caption);
  gtk_box_append(GTK_BOX(box), value);
  gtk_box_append(GTK_BOX(readouts), box);
  g_ptr_array_add(readouts->values, value);
}

static guint count_headlines(const GArray *metrics) {
  guint count = 0;
  for (guint i = 0; i < metrics->len; i++)
    count += (g_array_index(metrics, TrMetric, i).flags & TR_METRIC_HEADLINE) != 0;
  return count;
}

static void rebuild(TrReadouts *readouts, gboolean is_new_scenario, TrEngine *engine) {
  const GArray *metrics = tr_engine_view(engine)->metrics;
  if (!is_new_scenario && readouts->values->len == 1 + count_headlines(metrics))
    return;
  tr_box_clear(GTK_BOX(readouts));
  g_ptr_array_set_size(readouts->values, 0);
  add_readout(readouts, C_("read-out", "Step"));
  for (guint i = 0; i < metrics->len; i++)
    if (g_array_index(metrics, TrMetric, i).flags & TR_METRIC_HEADLINE)
      add_readout(readouts, _(g_array_index(metrics, TrMetric, i).label));
}

static void show(GtkLabel *label, double value) {
  g_autofree char *text = tr_axis_format(value, fabs(value) < 1000 ? 2 : 0);
  tr_set_text(label, text);
}

static void refresh(TrReadouts *readouts, TrEngine *engine) {
  const TrBenchView *view = tr_engine_view(engine);
  const GArray *metrics = view->metrics;
  rebuild(readouts, FALSE, engine);
  show(readouts->values->pdata[0], view->step);
  for (guint i = 0, place = 1; i < metrics->len; i++)
    if (g_array_index(metrics, TrMetric, i).flags & TR_METRIC_HEADLINE)
      show(readouts->values->pdata[place++], view->values[i]);
}

static void tr_readouts_finalize(GObject *object) {
  g_ptr_array_unref(TR_READOUTS(object)->values);
  G_OBJECT_CLASS(tr_readouts_parent_class)->finalize(object);
}

static void tr_readouts_class_init(TrReadoutsClass *class) {
  G_OBJECT_CLASS(class)->finalize = tr_readouts_finalize;
}

static void tr_readouts_init(TrReadouts *readouts) {
  readouts->values = g_ptr_array_new();
  gtk_widget_add_css_class(GTK_WIDGET(readouts), "readouts");
  gtk_widget_set_hexpand(GTK_WIDGET(readouts), TRUE);
}

GtkWidget *tr_readouts_new(TrEngine *engine) {
  GtkWidget *readouts = g_object_new(TR_TYPE_READOUTS, NULL);
  tr_listen(engine, "loaded", G_CALLBACK(rebuild), readouts);
  tr_listen(engine, "advanced", G_CALLBACK(refresh), readouts);
  if (tr_engine_view(engine) != NULL) {
    rebuild(TR_READOUTS(readouts), TRUE, engine);
    refresh(TR_READOUTS(readouts), engine);
  }
  return readouts;
}
