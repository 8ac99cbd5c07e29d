/* Keys that a sweep varies together, and the rows of values that they take: one key for a list or
 * a range, and any number for a design. */
#pragma once

#include "core/tr-scenario.h"

enum { TR_MOST_LEVELS = 1000000 };

typedef struct {
  char *name; /* spelt as a saved scenario would */
  TrKey key;
} TrVaried;

typedef struct {
  GArray *keys;      /* of TrVaried */
  GPtrArray *values; /* row after row, as they are printed; each is within its key's range */
  GStringChunk *texts;
  char *text;    /* of a list, as it was typed */
  char *source;  /* of a design */
  GArray *lines; /* of its rows */
} TrFactor;

TrFactor *tr_factor_new(void);
void tr_factor_free(TrFactor *factor);

/* Reads KEY=1,2,5 or KEY=FROM:TO:STEP. A list may have ranges in it, and quoted values. */
TrFactor *tr_factor_parse(const TrScenario *scenario, const char *text, GError **error);
/* tr-design.c: reads a table whose header names keys. */
TrFactor *tr_factor_read(const TrScenario *scenario, const char *path, GError **error);

void tr_factor_add_key(TrFactor *factor, const TrScenario *scenario, const TrKey *key);
/* For the key whose turn it is. */
gboolean tr_factor_add_value(TrFactor *factor, const char *text, GError **error);

static inline guint tr_factor_n_levels(const TrFactor *factor) {
  return factor->values->len / MAX(factor->keys->len, 1);
}

static inline gboolean tr_param_is_number(const TrParam *param) {
  return param->type == TR_PARAM_WHOLE || param->type == TR_PARAM_REAL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrFactor, tr_factor_free)
