/* The rows of one section, in order. Scenarios share a table until one of them writes to it. */
#pragma once

#include "core/tr-param.h"

typedef struct {
  const TrSection *section;
  char *name; /* empty outside a list */
  guint line; /* where the scenario's file began it, or 0 */
  TrValue values[];
} TrRow;

typedef struct TrTable TrTable;

TrTable *tr_table_new(const TrSection *section);
TrTable *tr_table_ref(TrTable *table);
void tr_table_unref(TrTable *table);
/* Trades the caller's reference for one to an equal table that nobody else holds. */
TrTable *tr_table_unshare(TrTable *table);

guint tr_table_n_rows(const TrTable *table);
TrRow *tr_table_row(const TrTable *table, guint place);
/* Names match in any letter case. */
TrRow *tr_table_find(const TrTable *table, const char *name);
TrRow *tr_table_add(TrTable *table, const char *name);
void tr_table_remove(TrTable *table, TrRow *row);
void tr_table_rename(TrTable *table, TrRow *row, const char *name);

/* "SECTION" or "LIST.NAME", followed by ".FIELD" unless that is NULL. */
char *tr_row_key(const TrRow *row, const char *field);
const TrValue *tr_row_value(const TrRow *row, const char *field);
