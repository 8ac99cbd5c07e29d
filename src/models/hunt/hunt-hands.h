/* Inspecting and editing a hunt on the canvas. A subject is an animal's ID. */
#pragma once

#include "models/hunt/hunt-world.h"

/* NULL unless it is alive. */
HuntBody *hunt_find(const HuntWorld *world, guint64 id);

TrSubject hunt_pick(gconstpointer data, TrPoint at, double reach);
gboolean hunt_locate(gconstpointer data, TrSubject subject, TrSpot *spot);
void hunt_list_tools(const TrScenario *scenario, GArray *tools);
void hunt_interpret(gconstpointer data, const TrScenario *scenario, const TrGesture *gesture,
                    GStrvBuilder *changes);
void hunt_act(gpointer data, const TrChange *change);

/* hunt-describe.c */
void hunt_describe(gconstpointer data, TrSubject subject, GString *text);
