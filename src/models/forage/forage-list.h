/* Creature lists: a count, ID,X,Y,HEALTH for each creature, then ID,X,Y,QUALITY,TIME for each food.
 */
#pragma once

#include "models/forage/forage-params.h"

/* The ID, then the values of a row of that kind's list. */
typedef struct {
  ForageKind kind;
  guint line;
  double id, values[4];
} ForageRecord;

gboolean forage_list_recognises(const char *text);
/* Returns the ForageRecord items, in the order of the file. */
GArray *forage_list_read(const char *text, const char *source, GError **error);

TrScenario *forage_list_parse(const char *text, const char *source, GError **error);
char *forage_list_format(const TrScenario *scenario, GError **error);

/* forage-trace.c */
gboolean forage_trace(const char *text, const char *source, TrOutput *output, GError **error);
/* Writes what "%.2f" would in the C locale, without a terminator, and returns its end. */
char *forage_trace_number(char *text, double number);

enum { FORAGE_LONGEST_NUMBER = 320 };
