/* The pointer, touch and keys on the canvas. */
#include "app/tr-canvas-private.h"
#include "app/tr-widgets.h"

/* In pixels. */
enum { KEY_STRIDE = 60, FINE_KEY_STRIDE = 6, LONGEST_CLICK = 4 };

#define WHEEL_ZOOM 1.2
#define PIXELS_PER_NOTCH 25.0

static void track_pointer(TrCanvas *canvas, double x, double y) {
  /* GTK repeats the last motion after each frame, which must not cause another. */
  if (canvas->has_pointer && x == canvas->pointer_x && y == canvas->pointer_y)
    return;
  if (canvas->has_tool || canvas->has_crosshair)
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
  if (canvas->has_crosshair)
    g_array_set_size(canvas->path, 0);
  canvas->has_pointer = TRUE;
  canvas->has_crosshair = FALSE;
  canvas->pointer_x = x;
  canvas->pointer_y = y;
}

static void lose_pointer(TrCanvas *canvas) {
  canvas->has_pointer = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

static gboolean scroll(TrCanvas *canvas, double dx, double dy, GtkEventControllerScroll *wheel) {
  gboolean is_wheel = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL;
  tr_canvas_zoom_at(canvas, pow(WHEEL_ZOOM, is_wheel ? -dy : -dy / PIXELS_PER_NOTCH),
                    canvas->pointer_x, canvas->pointer_y);
  return TRUE;
}

/* A tool has the main button, and the others still pan. */
static void begin_drag(TrCanvas *canvas, double x, double y, GtkGestureSingle *gesture) {
  canvas->dragged_x = canvas->dragged_y = 0;
  canvas->is_panning =
      !canvas->has_tool || gtk_gesture_single_get_current_button(gesture) > GDK_BUTTON_PRIMARY;
  canvas->has_panned = FALSE;
  gtk_widget_grab_focus(GTK_WIDGET(canvas));
  track_pointer(canvas, x, y);
  g_array_set_size(canvas->path, 0);
  if (!canvas->is_panning)
    tr_canvas_extend_gesture(canvas, x, y);
  else if (!canvas->has_tool)
    canvas->pressed = tr_canvas_subject_at(canvas, x, y);
}

static void drag(TrCanvas *canvas, double dx, double dy, GtkGestureDrag *gesture) {
  double x = 0;
  double y = 0;
  gtk_gesture_drag_get_start_point(gesture, &x, &y);
  canvas->has_panned |= canvas->is_panning && hypot(dx, dy) > LONGEST_CLICK;
  if (canvas->path->len > 0 && (dx != canvas->dragged_x || dy != canvas->dragged_y))
    tr_canvas_extend_gesture(canvas, x + dx, y + dy);
  else if (canvas->has_panned)
    tr_canvas_pan(canvas, dx - canvas->dragged_x, dy - canvas->dragged_y);
  else
    return;
  canvas->dragged_x = dx;
  canvas->dragged_y = dy;
}

/* An animal has moved on by the time the button is released, so it is the press that counts. */
static void end_drag(TrCanvas *canvas, double dx, double dy, GtkGestureDrag *gesture) {
  double x = 0;
  double y = 0;
  gtk_gesture_drag_get_start_point(gesture, &x, &y);
  tr_canvas_end_gesture(canvas);
  if (!canvas->has_tool && !canvas->has_panned)
    tr_canvas_inspect(canvas, canvas->pressed, x, y);
}

static void cancel_gesture(TrCanvas *canvas) {
  canvas->has_panned = TRUE;
  canvas->pinched = 1;
  g_array_set_size(canvas->path, 0);
  gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

static void pinch(TrCanvas *canvas, double scale, GtkGesture *gesture) {
  double x = 0;
  double y = 0;
  gtk_gesture_get_bounding_box_center(gesture, &x, &y);
  tr_canvas_zoom_at(canvas, scale / canvas->pinched, x, y);
  canvas->pinched = scale;
}

/* What takes a drag is begun by one Enter, and ended by the next. */
static void press_enter(TrCanvas *canvas, double x, double y) {
  gboolean is_end = canvas->path->len > 0 || canvas->tool.kind == TR_GESTURE_PLACE ||
                    canvas->tool.kind == TR_GESTURE_ERASE;
  if (!canvas->has_tool) {
    tr_canvas_inspect(canvas, tr_canvas_subject_at(canvas, x, y), x, y);
    return;
  }
  tr_canvas_extend_gesture(canvas, x, y);
  if (is_end)
    tr_canvas_end_gesture(canvas);
}

static gboolean press_key(TrCanvas *canvas, guint key, guint code, GdkModifierType modifiers) {
  int stride = modifiers & GDK_SHIFT_MASK ? FINE_KEY_STRIDE : KEY_STRIDE;
  int dx = (key == GDK_KEY_Left) - (key == GDK_KEY_Right);
  int dy = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
  double x = canvas->camera.view.width / 2;
  double y = canvas->camera.view.height / 2;
  if (key == GDK_KEY_Escape && (canvas->path->len > 0 || canvas->camera.subject != 0)) {
    tr_canvas_select(canvas, canvas->path->len > 0 ? canvas->camera.subject : 0);
    cancel_gesture(canvas);
    return TRUE;
  }
  if (dx == 0 && dy == 0 && key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return FALSE;
  canvas->has_crosshair = TRUE;
  if (dx == 0 && dy == 0) {
    press_enter(canvas, x, y);
    return TRUE;
  }
  tr_canvas_pan(canvas, dx * stride, dy * stride);
  if (canvas->path->len > 0)
    tr_canvas_extend_gesture(canvas, x, y);
  return TRUE;
}

void tr_canvas_add_input(TrCanvas *canvas) {
  gpointer motion =
      tr_attach(canvas, gtk_event_controller_motion_new(), "motion", G_CALLBACK(track_pointer));
  tr_listen(motion, "enter", G_CALLBACK(track_pointer), canvas);
  tr_listen(motion, "leave", G_CALLBACK(lose_pointer), canvas);
  tr_attach(canvas, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
            G_CALLBACK(scroll));
  tr_attach(canvas, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(press_key));
  gpointer dragging = tr_attach(canvas, gtk_gesture_drag_new(), "drag-update", G_CALLBACK(drag));
  gtk_gesture_single_set_button(dragging, 0);
  tr_listen(dragging, "drag-begin", G_CALLBACK(begin_drag), canvas);
  tr_listen(dragging, "drag-end", G_CALLBACK(end_drag), canvas);
  tr_listen(dragging, "cancel", G_CALLBACK(cancel_gesture), canvas);
  tr_listen(tr_attach(canvas, gtk_gesture_zoom_new(), "scale-changed", G_CALLBACK(pinch)), "begin",
            G_CALLBACK(cancel_gesture), canvas);
}
