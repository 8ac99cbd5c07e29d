/* Places around a quarry. Each hunter works out its own from the allies that it sees: sorted by
 * bearing, they take the places in that order, so no two paths cross. Angles are in turns. */
#pragma once

#include "models/hunt/hunt-senses.h"

typedef enum {
  HUNT_SHAPE_RING,   /* evenly spaced, turned to where the hunters already are */
  HUNT_SHAPE_ARC,    /* evenly spaced about a middle */
  HUNT_SHAPE_AMBUSH, /* bunched about a middle, with a wing far round each side */
} HuntShape;

typedef struct {
  HuntShape shape;
  guint places;
  float spacing, middle;
} HuntLayout;

typedef struct {
  float bearing; /* from the quarry */
  float gap;
} HuntPost;

typedef struct {
  float turn;          /* from its own bearing to its place */
  float worst_turn;    /* the most that anyone has to go */
  float opening;       /* the widest angle between two neighbours */
  gboolean is_flanked; /* it sees whoever should be next to it */
  gboolean is_wing;
} HuntPlace;

/* The first post is the hunter's own. There are no more posts than places. */
HuntPlace hunt_find_place(const HuntLayout *layout, const HuntPost *posts, guint count);

/* If walls or obstacles cut a ring of `radius`, makes `layout` an arc over what is left, and says
 * so. */
gboolean hunt_fit_to_barriers(HuntLayout *layout, const HuntSenses *senses, TrVec centre,
                              float radius);
/* The way to a point from the nearest wall, or obstacle in sight. FALSE if there is neither. */
gboolean hunt_find_barrier(const HuntSenses *senses, TrVec at, TrVec *way);
