/* Inspecting and editing a reserve on the canvas. */
#pragma once

#include "models/reserve/reserve-layout.h"

/* A subject is a row of the populations or of the sources, or else a tile. */
static inline TrSubject reserve_subject(guint list, const TrRow *row) {
  return (TrSubject)list << 32 | row->serial;
}

/* NULL if the subject is something else, or gone. */
const ReservePopulation *reserve_find_population(const ReserveLayout *layout, TrSubject subject);
const ReserveSource *reserve_find_source(const ReserveLayout *layout, TrSubject subject);
/* The uppermost rectangle on a tile, or NULL. */
const TrRow *reserve_find_rectangle(const ReserveLayout *layout, TrPoint tile);

TrSubject reserve_pick(gconstpointer data, TrPoint at, double reach);
gboolean reserve_locate(gconstpointer data, TrSubject subject, TrSpot *spot);
void reserve_list_tools(const TrScenario *scenario, GArray *tools);
void reserve_interpret(gconstpointer data, const TrScenario *scenario, const TrGesture *gesture,
                       GStrvBuilder *changes);

/* reserve-describe.c */
void reserve_describe(gconstpointer data, TrSubject subject, GString *text);
