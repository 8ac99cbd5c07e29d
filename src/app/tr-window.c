#include "app/tr-legend-bar.h"
#include "app/tr-panel.h"
#include "app/tr-readouts.h"
#include "app/tr-widgets.h"
#include "app/tr-window-private.h"
#include "draw/tr-axis.h"
#include "models/tr-models.h"

#include <glib/gi18n-lib.h>

#define BUTTON_ZOOM 1.5

/* In steps a second, for each place of the speed control. */
static const double speeds[] = {0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, INFINITY};

G_DEFINE_FINAL_TYPE(TrWindow, tr_window, ADW_TYPE_APPLICATION_WINDOW)

GtkWindow *tr_window_front(TrWindow *window) {
  gboolean is_in_statistics = window->statistics != NULL &&
                              gtk_widget_get_visible(GTK_WIDGET(window->statistics)) &&
                              gtk_window_is_active(window->statistics);
  return is_in_statistics ? window->statistics : GTK_WINDOW(window);
}

void tr_window_notify(TrWindow *window, const char *text) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  adw_toast_overlay_add_toast(window->toasts, adw_toast_new(markup));
}

static void show_running(TrWindow *window) {
  gboolean is_running = tr_engine_is_running(window->engine);
  const char *name = is_running ? _("Pause") : _("Start");
  adw_button_content_set_label(window->run_content, name);
  adw_button_content_set_icon_name(window->run_content, is_running
                                                            ? "media-playback-pause-symbolic"
                                                            : "media-playback-start-symbolic");
}

static void change_speed(TrWindow *window) {
  double speed = speeds[(guint)round(gtk_range_get_value(window->speed))];
  g_autofree char *number = tr_axis_format(speed, 1);
  g_autofree char *text =
      isinf(speed) ? g_strdup(_("Top speed")) : g_strdup_printf(_("%s steps/s"), number);
  gtk_label_set_text(window->speed_label, text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(window->speed), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                 text, -1);
  tr_engine_set_speed(window->engine, speed);
}

void tr_window_show_title(TrWindow *window) {
  g_autofree char *title = tr_scenario_text(tr_draft_scenario(window->draft), "scenario.title");
  g_autofree char *file = window->path != NULL ? g_filename_display_basename(window->path) : NULL;
  adw_window_title_set_subtitle(window->title, *title != '\0' || file == NULL ? title : file);
}

static void show_draft(TrWindow *window) {
  tr_window_show_title(window);
  tr_set_class(window->reset_button, "waiting", tr_draft_section_waits(window->draft, NULL));
}

static void toggle_layer(TrWindow *window, GtkCheckButton *button) {
  guint layer = 0;
  for (GtkWidget *other = GTK_WIDGET(button); (other = gtk_widget_get_prev_sibling(other)) != NULL;)
    layer++;
  tr_canvas_show_layer(window->canvas, layer, gtk_check_button_get_active(button));
}

static void take_scenario(TrWindow *window) {
  const TrModel *model = tr_scenario_model(tr_draft_scenario(window->draft));
  g_free(window->path);
  window->path = g_steal_pointer(&window->opening_path);
  tr_box_clear(window->layers);
  gtk_widget_set_visible(gtk_widget_get_ancestor(GTK_WIDGET(window->layers), GTK_TYPE_MENU_BUTTON),
                         model->n_layers > 0);
  for (guint i = 0; i < model->n_layers; i++) {
    GtkWidget *button = gtk_check_button_new_with_label(_(model->layers[i].label));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(button), model->layers[i].shown);
    gtk_box_append(window->layers, button);
    tr_listen(button, "toggled", G_CALLBACK(toggle_layer), window);
    toggle_layer(window, GTK_CHECK_BUTTON(button));
  }
  gtk_window_set_focus(GTK_WINDOW(window), GTK_WIDGET(window->canvas));
}

static void take_run(TrWindow *window) {
  window->kept_step = 0;
}

static void load_default(TrWindow *window) {
  g_autoptr(TrScenario) scenario = tr_scenario_new(tr_models[0]);
  tr_engine_load(window->engine, scenario, TRUE);
}

static gboolean show_refusal(TrWindow *window, const char *key, const char *message) {
  g_clear_pointer(&window->opening_path, g_free);
  tr_show_error(window, _("These Settings Cannot Be Used"), message);
  if (tr_draft_scenario(window->draft) == NULL)
    load_default(window);
  return TRUE;
}

static void zoom(GtkWidget *widget, const char *action, GVariant *parameter) {
  TrCanvas *canvas = TR_WINDOW(widget)->canvas;
  if (g_str_equal(action, "view.fit"))
    tr_canvas_fit(canvas);
  else
    tr_canvas_zoom(canvas, g_str_equal(action, "view.zoom-in") ? BUTTON_ZOOM : 1 / BUTTON_ZOOM);
}

/* The statistics window holds this one for its actions, so it has to go first. */
static void tr_window_unrealize(GtkWidget *widget) {
  TrWindow *window = TR_WINDOW(widget);
  tr_engine_set_running(window->engine, FALSE);
  if (window->statistics != NULL)
    gtk_widget_insert_action_group(GTK_WIDGET(window->statistics), "win", NULL);
  g_clear_pointer(&window->statistics, gtk_window_destroy);
  g_clear_object(&window->chooser);
  GTK_WIDGET_CLASS(tr_window_parent_class)->unrealize(widget);
}

static void tr_window_finalize(GObject *object) {
  TrWindow *window = TR_WINDOW(object);
  g_object_unref(window->draft);
  g_object_unref(window->engine);
  g_free(window->path);
  g_free(window->opening_path);
  G_OBJECT_CLASS(tr_window_parent_class)->finalize(object);
}

static void tr_window_class_init(TrWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = tr_window_finalize;
  widget_class->unrealize = tr_window_unrealize;
  gtk_widget_class_set_template_from_resource(widget_class, TR_RESOURCES "window.ui");
  gtk_widget_class_bind_template_child(widget_class, TrWindow, title);
  gtk_widget_class_bind_template_child(widget_class, TrWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, TrWindow, run_content);
  gtk_widget_class_bind_template_child(widget_class, TrWindow, reset_button);
  gtk_widget_class_bind_template_child(widget_class, TrWindow, speed);
  gtk_widget_class_bind_template_child(widget_class, TrWindow, speed_label);
  gtk_widget_class_bind_template_child(widget_class, TrWindow, form);
  gtk_widget_class_bind_template_child(widget_class, TrWindow, stage);
  gtk_widget_class_bind_template_child(widget_class, TrWindow, toolbar);
  gtk_widget_class_bind_template_child(widget_class, TrWindow, layers);
  tr_install_zoom_actions(widget_class, zoom);
}

static void tr_window_init(TrWindow *window) {
  gtk_widget_init_template(GTK_WIDGET(window));
  window->engine = tr_engine_new();
  window->draft = tr_draft_new(window->engine);
  window->canvas = TR_CANVAS(tr_canvas_new(window->engine));
  gtk_viewport_set_child(window->form, tr_panel_new(window->draft));
  gtk_box_prepend(window->toolbar, tr_readouts_new(window->engine));
  gtk_box_append(window->stage, GTK_WIDGET(window->canvas));
  gtk_box_append(window->stage, tr_legend_bar_new(window->engine));
  gtk_range_set_range(window->speed, 0, G_N_ELEMENTS(speeds) - 1);
  tr_window_add_actions(window);

  tr_listen(window->engine, "toggled", G_CALLBACK(show_running), window);
  tr_listen(window->engine, "stopped", G_CALLBACK(tr_window_notify), window);
  tr_listen(window->engine, "loaded", G_CALLBACK(take_run), window);
  tr_listen(window->draft, "replaced", G_CALLBACK(take_scenario), window);
  tr_listen(window->draft, "changed", G_CALLBACK(show_draft), window);
  tr_listen(window->speed, "value-changed", G_CALLBACK(change_speed), window);
  /* After the fields, one of which may have shown it in place. */
  g_signal_connect_object(window->draft, "refused", G_CALLBACK(show_refusal), window,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  show_running(window);
  change_speed(window);
}

TrWindow *tr_window_new(GtkApplication *application, const char *path) {
  TrWindow *window = g_object_new(TR_TYPE_WINDOW, "application", application, NULL);
  gtk_window_set_focus(GTK_WINDOW(window), GTK_WIDGET(window->canvas));
  gtk_window_present(GTK_WINDOW(window));
  if (path != NULL)
    tr_window_open_path(window, path);
  if (!tr_engine_has_orders(window->engine))
    load_default(window);
  return window;
}
