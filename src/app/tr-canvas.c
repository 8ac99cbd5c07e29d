#include "app/tr-canvas.h"

#include "app/tr-widgets.h"
#include "draw/tr-painter.h"

#include <glib/gi18n-lib.h>

enum { KEY_STRIDE = 60 };

#define WHEEL_ZOOM 1.2
#define PIXELS_PER_NOTCH 25.0

struct _TrCanvas {
  GtkWidget parent;
  TrEngine *engine;
  TrSprites *sprites;
  TrCamera camera;
  TrBox world;
  double pointer_x, pointer_y;
  double dragged_x, dragged_y, pinched;
  double painted_phase;
  guint animation;
};

G_DEFINE_FINAL_TYPE(TrCanvas, tr_canvas, GTK_TYPE_WIDGET)

static void move_camera(TrCanvas *canvas) {
  if (canvas->camera.fits)
    tr_view_fit(&canvas->camera.view, canvas->world);
  canvas->camera.dark = tr_is_dark();
  tr_engine_set_camera(canvas->engine, &canvas->camera);
  gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

void tr_canvas_fit(TrCanvas *canvas) {
  canvas->camera.fits = TRUE;
  move_camera(canvas);
}

static void zoom_at(TrCanvas *canvas, double factor, double x, double y) {
  canvas->camera.fits = FALSE;
  tr_view_zoom(&canvas->camera.view, canvas->world, factor, x, y);
  move_camera(canvas);
}

void tr_canvas_zoom(TrCanvas *canvas, double factor) {
  zoom_at(canvas, factor, canvas->camera.view.width / 2, canvas->camera.view.height / 2);
}

void tr_canvas_pan(TrCanvas *canvas, double dx, double dy) {
  canvas->camera.fits = FALSE;
  tr_view_pan(&canvas->camera.view, canvas->world, dx, dy);
  move_camera(canvas);
}

void tr_canvas_show_layer(TrCanvas *canvas, guint layer, gboolean shown) {
  canvas->camera.layers = (canvas->camera.layers & ~(1U << layer)) | (shown ? 1U << layer : 0);
  move_camera(canvas);
}

static gboolean animate(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  TrCanvas *canvas = TR_CANVAS(widget);
  if (canvas->painted_phase < 1)
    gtk_widget_queue_draw(widget);
  /* A frame clock that stops between frames starts again late, and so loses some. */
  if (canvas->painted_phase < 1 || tr_engine_is_running(canvas->engine))
    return G_SOURCE_CONTINUE;
  canvas->animation = 0;
  return G_SOURCE_REMOVE;
}

static void take_frame(TrCanvas *canvas) {
  TrBox world = tr_engine_frame(canvas->engine)->world;
  if (memcmp(&world, &canvas->world, sizeof world) != 0) {
    canvas->world = world;
    tr_canvas_fit(canvas);
  }
  canvas->painted_phase = 0;
  if (canvas->animation == 0)
    canvas->animation = gtk_widget_add_tick_callback(GTK_WIDGET(canvas), animate, NULL, NULL);
}

static void take_run(TrCanvas *canvas, gboolean is_new_scenario) {
  if (is_new_scenario)
    tr_canvas_fit(canvas);
}

static void track_pointer(TrCanvas *canvas, double x, double y) {
  canvas->pointer_x = x;
  canvas->pointer_y = y;
}

static gboolean scroll(TrCanvas *canvas, double dx, double dy, GtkEventControllerScroll *wheel) {
  gboolean is_wheel = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL;
  zoom_at(canvas, pow(WHEEL_ZOOM, is_wheel ? -dy : -dy / PIXELS_PER_NOTCH), canvas->pointer_x,
          canvas->pointer_y);
  return TRUE;
}

static void begin_gesture(TrCanvas *canvas) {
  canvas->dragged_x = canvas->dragged_y = 0;
  canvas->pinched = 1;
  gtk_widget_grab_focus(GTK_WIDGET(canvas));
}

static void drag(TrCanvas *canvas, double x, double y) {
  tr_canvas_pan(canvas, x - canvas->dragged_x, y - canvas->dragged_y);
  canvas->dragged_x = x;
  canvas->dragged_y = y;
}

static void pinch(TrCanvas *canvas, double scale, GtkGesture *gesture) {
  double x = 0;
  double y = 0;
  gtk_gesture_get_bounding_box_center(gesture, &x, &y);
  zoom_at(canvas, scale / canvas->pinched, x, y);
  canvas->pinched = scale;
}

static gboolean press_key(TrCanvas *canvas, guint key) {
  int dx = (key == GDK_KEY_Left) - (key == GDK_KEY_Right);
  int dy = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
  if (dx == 0 && dy == 0)
    return FALSE;
  tr_canvas_pan(canvas, dx * KEY_STRIDE, dy * KEY_STRIDE);
  return TRUE;
}

static void tr_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  TrCanvas *canvas = TR_CANVAS(widget);
  const TrFrame *frame = tr_engine_frame(canvas->engine);
  if (frame == NULL)
    return;
  cairo_t *cr = tr_paint_begin(widget);
  canvas->painted_phase = tr_engine_phase(canvas->engine, g_get_monotonic_time());
  tr_paint_frame(cr, frame, &canvas->camera.view, canvas->painted_phase, canvas->sprites);
  tr_paint_end(widget, cr, snapshot);
}

static void tr_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  TrView *view = &TR_CANVAS(widget)->camera.view;
  if (view->width == width && view->height == height)
    return;
  view->width = width;
  view->height = height;
  move_camera(TR_CANVAS(widget));
}

static void tr_canvas_finalize(GObject *object) {
  g_object_unref(TR_CANVAS(object)->engine);
  tr_sprites_free(TR_CANVAS(object)->sprites);
  G_OBJECT_CLASS(tr_canvas_parent_class)->finalize(object);
}

static void tr_canvas_class_init(TrCanvasClass *class) {
  G_OBJECT_CLASS(class)->finalize = tr_canvas_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = tr_canvas_snapshot;
  GTK_WIDGET_CLASS(class)->size_allocate = tr_canvas_size_allocate;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "canvas");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void tr_canvas_init(TrCanvas *canvas) {
  canvas->sprites = tr_sprites_new();
  canvas->camera = (TrCamera){.view = {.scale = 1, .width = 800, .height = 600}, .fits = TRUE};
  canvas->world = (TrBox){0, 0, 1, 1};
  g_object_set(canvas, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "width-request", 240,
               "height-request", 160, NULL);
  tr_name_widget(canvas, _("World"));
  gpointer motion =
      tr_attach(canvas, gtk_event_controller_motion_new(), "motion", G_CALLBACK(track_pointer));
  tr_listen(motion, "enter", G_CALLBACK(track_pointer), canvas);
  tr_attach(canvas, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
            G_CALLBACK(scroll));
  tr_attach(canvas, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(press_key));
  gpointer dragging = tr_attach(canvas, gtk_gesture_drag_new(), "drag-update", G_CALLBACK(drag));
  gtk_gesture_single_set_button(dragging, 0);
  tr_listen(dragging, "begin", G_CALLBACK(begin_gesture), canvas);
  tr_listen(tr_attach(canvas, gtk_gesture_zoom_new(), "scale-changed", G_CALLBACK(pinch)), "begin",
            G_CALLBACK(begin_gesture), canvas);
}

GtkWidget *tr_canvas_new(TrEngine *engine) {
  TrCanvas *canvas = g_object_new(TR_TYPE_CANVAS, NULL);
  canvas->engine = g_object_ref(engine);
  tr_listen(engine, "advanced", G_CALLBACK(take_frame), canvas);
  tr_listen(engine, "loaded", G_CALLBACK(take_run), canvas);
  tr_listen(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(move_camera), canvas);
  move_camera(canvas);
  return GTK_WIDGET(canvas);
}
