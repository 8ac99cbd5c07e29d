/* One moment of a world, ready to be painted at a cost that depends only on the window. A model
 * fills it on the thread that owns the run, and nobody changes it once it is finished. */
#pragma once

#include "core/tr-model.h"
#include "draw/tr-grid.h"

/* What a canvas asks for. */
typedef struct {
  TrView view;
  gboolean fits; /* the view is to be fitted to the world, whatever its size */
  gboolean dark;
  guint layers; /* a bit for each of the model's */
} TrCamera;

struct TrFrame {
  TrCamera camera;
  const TrPalette *palette;
  TrSpace space;
  TrBox box;         /* the part that is drawn in detail: the view and a margin */
  TrRaster overview; /* all the rest, to be seen while the next frame is on its way */
  TrRaster detail;   /* in place of the marks, when they are too many or too small */
  GArray *marks, *shapes[TR_N_SHAPES], *legend;
  guint most_marks;
  double density;
};

TrFrame *tr_frame_new(const TrCamera *camera);
void tr_frame_free(TrFrame *frame);

/* A model calls this first, adds its marks, with the most important last, and then its shapes. */
void tr_frame_begin(TrFrame *frame, const TrSpace *space, guint n_marks);
/* In its place, for a full grid. If the frame is then close, the model adds the marks in `box`. */
void tr_frame_begin_grid(TrFrame *frame, const TrGrid *grid, gboolean wraps);
void tr_frame_add_mark(TrFrame *frame, const TrMark *mark);
/* False if the marks are drawn as pixels, which is too far out for shapes. */
gboolean tr_frame_is_close(const TrFrame *frame);
/* Shapes of a type that is too common to make out are all left away. */
void tr_frame_add_shape(TrFrame *frame, const TrShape *shape);
void tr_frame_add_legend(TrFrame *frame, TrLegendEntry entry);
void tr_frame_finish(TrFrame *frame);

static inline gboolean tr_frame_shows(const TrFrame *frame, guint layer) {
  return (frame->camera.layers >> layer & 1) != 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrFrame, tr_frame_free)
