/* One change to a scenario or its world, written VERB=TEXT:
 *
 *   set=predators.speed=3
 *   place=terrain.wall kind=fence x=3 y=0 width=1 height=20
 *   remove=terrain.wall
 *   move=id=17 x=40 y=30        and erase and paint, each with the fields that the model declares
 *   rename=species.elk=moose    which only a form can ask for */
#pragma once

#include "core/tr-scenario.h"

typedef struct TrChange {
  TrVerb verb;
  TrKey key;  /* of the value or row that is set, placed, removed or renamed */
  char *text; /* the new value or name */
  TrRow *row; /* the fields of a row to place, or of a deed; once made, the row concerned */
} TrChange;

const char *tr_verb_name(TrVerb verb);

/* Reads a change, and checks that its row is in `scenario` or, to be placed, is not. */
TrChange *tr_change_new(const TrScenario *scenario, const char *text, GError **error);
void tr_change_free(TrChange *change);

/* Whether it can be made during a run. */
gboolean tr_change_is_live(const TrScenario *scenario, const TrChange *change);
/* A deed leaves the scenario as it is. The result still has to be validated. */
gboolean tr_change_make(TrChange *change, TrScenario *scenario, GError **error);
/* Reads and makes it. */
gboolean tr_change_apply(TrScenario *scenario, const char *text, GError **error);

static inline gboolean tr_change_is_deed(const TrChange *change) {
  return change->verb >= TR_VERB_MOVE && change->verb <= TR_VERB_PAINT;
}

/* Adds a change to a list of them. Numbers are spelt as in files, in any locale. */
void tr_changes_add(GStrvBuilder *changes, TrVerb verb, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrChange, tr_change_free)
