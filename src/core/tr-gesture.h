/* What a person points at and does on the canvas, in the world's units. */
#pragma once

#include <glib.h>

/* An animal, a source or a cell, as the model chooses to number them; 0 for none. */
typedef guint64 TrSubject;

typedef struct {
  double x, y;
} TrPoint;

typedef struct {
  TrPoint at; /* the middle */
  double size;
  double sight; /* 0 for none */
  gboolean moves;
} TrSpot;

typedef enum {
  TR_GESTURE_PLACE, /* at the end of the path */
  TR_GESTURE_BOX,   /* from its start to its end */
  TR_GESTURE_BRUSH, /* all along it */
  TR_GESTURE_MOVE,  /* the subject, by the way from its start to its end */
  TR_GESTURE_ERASE, /* the subject */
} TrGestureKind;

typedef struct {
  TrGestureKind kind;
  guint tool; /* the model's code for what is placed, drawn or painted */
  TrSubject subject;
  GArray *path; /* of TrPoint, at least one */
  double width; /* of a brush */
  /* A thing is to be moved or erased in the row that placed it, as the run has not begun. */
  gboolean edits_rows;
} TrGesture;

static inline TrPoint tr_gesture_start(const TrGesture *gesture) {
  return g_array_index(gesture->path, TrPoint, 0);
}

static inline TrPoint tr_gesture_end(const TrGesture *gesture) {
  return g_array_index(gesture->path, TrPoint, gesture->path->len - 1);
}
