/* What a model can put into a frame. Positions are in the world's units; a tile's centre is at .5
 */
#pragma once

#include "core/tr-gesture.h"
#include "core/tr-space.h"
#include "draw/tr-palette.h"

typedef enum {
  TR_GLYPH_DART,
  TR_GLYPH_DROP,
  TR_GLYPH_KITE,
  TR_GLYPH_HORNED,
  TR_GLYPH_FISH,
  TR_GLYPH_LEAF,
  TR_GLYPH_CROSS,
  TR_GLYPH_TILE,
} TrGlyph;

typedef enum {
  TR_MARK_HOLLOW = 1 << 0,
  TR_MARK_STREAK = 1 << 1,  /* leaves a trail along its last move */
  TR_MARK_ALERT = 1 << 2,   /* outlined in ink */
  TR_MARK_HEALTH = 1 << 3,  /* shows a bar */
  TR_MARK_LEAVING = 1 << 4, /* is gone once the step has been played */
  TR_MARK_FADED = 1 << 5,
} TrMarkFlags;

/* An animal. It glides from `at` - `moved` to `at` while its step is played. */
typedef struct {
  TrVec at, moved, facing;
  float size, health;
  guint8 glyph, colour, flags;
  TrSubject subject;
} TrMark;

typedef enum {
  TR_SHAPE_AREA,    /* a tinted circle */
  TR_SHAPE_OUTLINE, /* a faint one */
  TR_SHAPE_EDGE,    /* a line along an axis, from `at` to `at` + `reach` */
  TR_SHAPE_TRAIL,   /* a line in any direction */
  TR_SHAPE_FLOW,    /* one with round ends, to be drawn wide */
  TR_SHAPE_LINK,    /* a dotted one */
  TR_SHAPE_RING,    /* a firm circle, which is never too small to see */
  /* The rest are effects, which play out over `duration` steps. */
  TR_SHAPE_RIPPLE,
  TR_SHAPE_BURST,
  TR_SHAPE_CROSS,
  TR_N_SHAPES,
} TrShapeType;

typedef struct {
  TrVec at, moved;
  TrVec reach, reach_moved;
  float radius;
  float width; /* of a line, in pixels */
  guint8 type, colour;
  guint8 age, duration; /* in steps */
} TrShape;

/* From the most important. */
typedef enum {
  TR_LABEL_GAIN,
  TR_LABEL_LOSS,
  TR_LABEL_NAME,
  TR_LABEL_NOTE,
  TR_N_LABELS
} TrLabelType;

typedef struct {
  TrVec at, moved;
  float clearance; /* from `at` to the text */
  TrLabelType type;
  char *text;
} TrLabel;

/* A line of the legend: a shape if `is_shape`, and otherwise a mark. */
typedef struct {
  const char *label; /* static or interned */
  gboolean is_shape;
  guint figure; /* a TrShapeType or a TrGlyph */
  guint colour, flags;
  gboolean is_upright;
} TrLegendEntry;

static inline gboolean tr_legend_entries_match(const TrLegendEntry *a, const TrLegendEntry *b) {
  return a->label == b->label && a->figure == b->figure && a->colour == b->colour;
}

/* Something to do on the canvas. Only one that makes something has a figure, and a model has at
 * most one that moves and one that erases. */
typedef struct {
  TrLegendEntry look;
  TrGestureKind kind;
  guint code;
  gboolean erases;
} TrTool;
