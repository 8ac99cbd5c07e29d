#include "draw/tr-frame.h"

/* The limits keep painting within a sixtieth of a second. They count the margin in. */
enum { MOST_MARKS = 3000, MOST_SHAPES = 240, OVERVIEW_SIDE = 512 };

#define MARGIN 0.2
#define PIXELS_PER_CELL 1.4
/* Below this scale glyphs are larger than their animals, and suit only a sparse world. */
#define SMALLEST_TRUE_SCALE 5.0
#define SMALLEST_GRID_GLYPH 16.0
#define PIXELS_PER_SPARSE_MARK 600.0

TrFrame *tr_frame_new(const TrCamera *camera) {
  TrFrame *frame = g_new0(TrFrame, 1);
  frame->camera = *camera;
  frame->palette = tr_palette(camera->dark);
  frame->marks = g_array_new(FALSE, FALSE, sizeof(TrMark));
  for (guint i = 0; i < TR_N_SHAPES; i++)
    frame->shapes[i] = g_array_new(FALSE, FALSE, sizeof(TrShape));
  frame->legend = g_array_new(FALSE, FALSE, sizeof(TrLegendEntry));
  return frame;
}

void tr_frame_free(TrFrame *frame) {
  tr_raster_clear(&frame->overview);
  tr_raster_clear(&frame->detail);
  g_array_unref(frame->marks);
  for (guint i = 0; i < TR_N_SHAPES; i++)
    g_array_unref(frame->shapes[i]);
  g_array_unref(frame->legend);
  g_free(frame);
}

static double area_of(TrBox box) {
  return MAX(box.right - box.left, 0) * MAX(box.bottom - box.top, 0);
}

/* Returns the whole world's box. */
static TrBox aim(TrFrame *frame, const TrSpace *space) {
  TrView *view = &frame->camera.view;
  if (frame->camera.fits)
    tr_view_fit(view, space->size);
  TrBox world = {0, 0, space->size.x, space->size.y};
  TrBox wanted = tr_view_box(view, MARGIN);
  frame->space = *space;
  frame->box = (TrBox){MAX(wanted.left, 0), MAX(wanted.top, 0), MIN(wanted.right, world.right),
                       MIN(wanted.bottom, world.bottom)};
  return world;
}

void tr_frame_begin(TrFrame *frame, const TrSpace *space, guint n_marks) {
  TrBox world = aim(frame, space);
  double scale = frame->camera.view.scale;
  double sparse = area_of(frame->box) * scale * scale / PIXELS_PER_SPARSE_MARK;
  frame->density = MAX(n_marks, 1) / area_of(world);
  frame->most_marks = scale < SMALLEST_TRUE_SCALE ? (guint)MIN(sparse, MOST_MARKS) : MOST_MARKS;
  if (area_of(frame->box) < area_of(world))
    tr_raster_init(&frame->overview, world, MAX(world.right, world.bottom) / OVERVIEW_SIDE,
                   frame->density, frame->palette->ground);
}

void tr_frame_begin_grid(TrFrame *frame, const TrGrid *grid, gboolean wraps) {
  TrSpace space = tr_space_make((float)grid->width, (float)grid->height, wraps);
  TrBox world = aim(frame, &space);
  double scale = frame->camera.view.scale;
  frame->most_marks = G_MAXUINT;
  if (area_of(frame->box) < area_of(world))
    tr_grid_sample(grid, world, OVERVIEW_SIDE / MAX(world.right, world.bottom) / 2,
                   &frame->overview);
  if (scale < SMALLEST_GRID_GLYPH || area_of(frame->box) > 2 * MOST_MARKS)
    tr_grid_sample(grid, frame->box, scale, &frame->detail);
}

static inline gboolean reaches(const TrBox *box, TrVec at, float radius) {
  return at.x + radius >= box->left && at.x - radius <= box->right && at.y + radius >= box->top &&
         at.y - radius <= box->bottom;
}

/* Over a wrapped edge a thing shows on both sides. Gives the shifts of the copies that are seen. */
static inline guint find_copies(const TrFrame *frame, TrVec at, float radius, TrVec shifts[4]) {
  TrVec size = frame->space.size;
  TrVec over = {at.x < size.x / 2 ? size.x : -size.x, at.y < size.y / 2 ? size.y : -size.y};
  gboolean is_near_edge = frame->space.wraps &&
                          (MIN(at.x, at.y) < radius || MIN(size.x - at.x, size.y - at.y) < radius);
  guint count = 0;
  for (guint i = 0; i < (is_near_edge ? 4U : 1U); i++) {
    shifts[count] = (TrVec){i & 1 ? over.x : 0, i & 2 ? over.y : 0};
    count += reaches(&frame->box, tr_vec_add(at, shifts[count]), radius);
  }
  return count;
}

static inline void rasterise(const TrFrame *frame, TrRaster *raster, const TrMark *mark, TrVec at) {
  if (!(mark->flags & TR_MARK_LEAVING))
    tr_raster_add(raster, at, mark->size, frame->palette->colours[mark->colour]);
}

static void turn_to_pixels(TrFrame *frame) {
  tr_raster_init(&frame->detail, frame->box, PIXELS_PER_CELL / frame->camera.view.scale,
                 frame->density, frame->palette->ground);
  for (guint i = 0; i < frame->marks->len; i++) {
    const TrMark *mark = &g_array_index(frame->marks, TrMark, i);
    rasterise(frame, &frame->detail, mark, mark->at);
  }
  g_array_set_size(frame->marks, 0);
}

void tr_frame_add_mark(TrFrame *frame, const TrMark *mark) {
  if (frame->overview.pixels != NULL)
    rasterise(frame, &frame->overview, mark, mark->at);
  TrVec shifts[4];
  float radius = mark->size * 0.49F + fabsf(mark->moved.x) + fabsf(mark->moved.y);
  for (guint i = find_copies(frame, mark->at, radius, shifts); i-- > 0;) {
    TrVec at = tr_vec_add(mark->at, shifts[i]);
    if (tr_frame_is_close(frame) && frame->marks->len == frame->most_marks)
      turn_to_pixels(frame);
    if (!tr_frame_is_close(frame)) {
      rasterise(frame, &frame->detail, mark, at);
      continue;
    }
    TrMark copy = *mark;
    copy.at = at;
    g_array_append_val(frame->marks, copy);
  }
}

gboolean tr_frame_is_close(const TrFrame *frame) {
  return frame->detail.pixels == NULL;
}

void tr_frame_add_shape(TrFrame *frame, const TrShape *shape) {
  GArray *shapes = frame->shapes[shape->type];
  TrVec shifts[4];
  float radius = shape->radius + tr_vec_length(shape->reach);
  for (guint i = find_copies(frame, shape->at, radius, shifts);
       i-- > 0 && shapes->len <= MOST_SHAPES;) {
    TrShape copy = *shape;
    copy.at = tr_vec_add(shape->at, shifts[i]);
    g_array_append_val(shapes, copy);
  }
}

void tr_frame_add_legend(TrFrame *frame, TrLegendEntry entry) {
  g_array_append_val(frame->legend, entry);
}

void tr_frame_finish(TrFrame *frame) {
  for (guint i = 0; i < TR_N_SHAPES; i++)
    if (frame->shapes[i]->len > MOST_SHAPES)
      g_array_set_size(frame->shapes[i], 0);
}
