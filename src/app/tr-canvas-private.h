#pragma once

#include "app/tr-canvas.h"
#include "draw/tr-sprites.h"

struct _TrCanvas {
  GtkWidget parent;
  TrEngine *engine;
  TrSprites *sprites;
  TrCamera camera;
  TrBox world;
  gboolean has_pointer, has_crosshair;
  double pointer_x, pointer_y;
  double dragged_x, dragged_y, pinched;
  gboolean is_panning, has_panned;
  TrSubject pressed; /* what was under the pointer when its button went down */
  double painted_phase;
  gboolean has_new_frame;
  guint animation;

  gboolean has_tool;
  TrTool tool;
  double brush;
  GArray *path; /* of the gesture under way; empty if there is none */
  TrMark grabbed;
};

/* tr-canvas.c. Here and below, points are in pixels. */
void tr_canvas_zoom_at(TrCanvas *canvas, double factor, double x, double y);

/* tr-canvas-input.c */
void tr_canvas_add_input(TrCanvas *canvas);

/* tr-canvas-tools.c */
/* 0 if the frame has no mark there. */
TrSubject tr_canvas_subject_at(const TrCanvas *canvas, double x, double y);
/* Selects `subject` or, if that is 0, what the world has at the point. */
void tr_canvas_inspect(TrCanvas *canvas, TrSubject subject, double x, double y);
/* Begins the gesture, or takes it further. */
void tr_canvas_extend_gesture(TrCanvas *canvas, double x, double y);
void tr_canvas_end_gesture(TrCanvas *canvas);
void tr_canvas_paint_tool(TrCanvas *canvas, cairo_t *cr, const TrPalette *palette);
