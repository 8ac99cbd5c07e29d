/* Keys as users type them: SECTION.KEY or LIST.NAME.KEY, in any letter case. */
#pragma once

#include "core/tr-model.h"

typedef struct {
  guint section;                     /* its place for tr_model_section() */
  char row[TR_LONGEST_NAME * 4 + 1]; /* empty outside a list */
  guint field;
  const TrParam *param; /* NULL for the key of a row */
} TrKey;

gboolean tr_key_parse(const TrModel *model, const char *text, TrKey *key, GError **error);
/* Reads SECTION or LIST.NAME. */
gboolean tr_key_parse_row(const TrModel *model, const char *text, TrKey *key, GError **error);
/* Takes the key of a row on to one of its fields. */
gboolean tr_key_select(const TrModel *model, TrKey *key, const char *field, GError **error);

gboolean tr_section_find_field(const TrSection *section, const char *name, guint *field,
                               GError **error);

/* Splits KEY=VALUE. */
gboolean tr_key_split_assignment(const char *text, char **key, char **value, GError **error);
