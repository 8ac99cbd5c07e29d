/* Inspecting and editing a hunt on the canvas. A subject is an animal's ID, or a tile. */
#pragma once

#include "models/hunt/hunt-world.h"

/* Above any ID. */
#define HUNT_TILE_SUBJECT (G_GUINT64_CONSTANT(1) << 60)

static inline TrSubject hunt_tile_subject(HuntTile tile) {
  return HUNT_TILE_SUBJECT | (guint)tile.y << 16 | (guint)tile.x;
}

static inline gboolean hunt_subject_tile(TrSubject subject, HuntTile *tile) {
  *tile = (HuntTile){(int)(subject & 0xffff), (int)(subject >> 16 & 0xffff)};
  return (subject & HUNT_TILE_SUBJECT) != 0;
}

/* Whether there is grass or an obstacle to tell of. */
gboolean hunt_has_ground(const HuntWorld *world, HuntTile tile);
/* NULL unless it is alive. */
HuntBody *hunt_find(const HuntWorld *world, guint64 id);

TrSubject hunt_pick(gconstpointer data, TrPoint at, double reach);
gboolean hunt_locate(gconstpointer data, TrSubject subject, TrSpot *spot);
void hunt_list_tools(const TrScenario *scenario, GArray *tools);
void hunt_interpret(gconstpointer data, const TrScenario *scenario, const TrGesture *gesture,
                    GStrvBuilder *changes);
void hunt_act(gpointer data, const TrScenario *scenario, const TrChange *change);

/* hunt-describe.c */
void hunt_describe(gconstpointer data, TrSubject subject, GString *text);
