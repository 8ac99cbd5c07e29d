/* Inspecting and editing a foraging world on the canvas. */
#pragma once

#include "models/forage/forage-params.h"

#define FORAGE_FIGURE_SIZE 0.9

/* IDs lie within 2⁵¹ of 0. */
static inline TrSubject forage_subject(ForageKind kind, gint64 id) {
  return (TrSubject)(id + ((gint64)1 << 52)) << 1 | kind;
}

TrSubject forage_pick(gconstpointer data, TrPoint at, double reach);
gboolean forage_locate(gconstpointer data, TrSubject subject, TrSpot *spot);
void forage_describe(gconstpointer data, TrSubject subject, GString *text);
void forage_list_tools(const TrScenario *scenario, GArray *tools);
void forage_interpret(gconstpointer data, const TrScenario *scenario, const TrGesture *gesture,
                      GStrvBuilder *changes);
void forage_act(gpointer data, const TrScenario *scenario, const TrChange *change);
