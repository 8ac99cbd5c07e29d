/* Inspecting and painting an ocean. Its animals have no names, so a subject is a cell. */
#pragma once

#include "core/tr-model.h"

extern const TrSection wator_paint;

TrSubject wator_pick(gconstpointer data, TrPoint at, double reach);
gboolean wator_locate(gconstpointer data, TrSubject subject, TrSpot *spot);
void wator_describe(gconstpointer data, TrSubject subject, GString *text);

/* wator-paint.c */
void wator_list_tools(const TrScenario *scenario, GArray *tools);
void wator_interpret(gconstpointer data, const TrScenario *scenario, const TrGesture *gesture,
                     GStrvBuilder *changes);
gboolean wator_validate_deed(const TrScenario *scenario, TrVerb verb, const TrRow *deed,
                             GError **error);
void wator_act(gpointer data, const TrScenario *scenario, const TrChange *change);
