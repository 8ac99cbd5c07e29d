#include "core/tr-table.h"

#include <math.h>

struct TrTable {
  gatomicrefcount references;
  const TrSection *section;
  GPtrArray *rows;
  GHashTable *by_name;
};

static void row_free(gpointer data) {
  TrRow *row = data;
  for (guint i = 0; i < row->section->n_params; i++)
    g_free(row->values[i].text);
  g_free(row->name);
  g_free(row);
}

static TrRow *append_blank_row(TrTable *table, const char *name) {
  TrRow *row = g_malloc0(sizeof(TrRow) + table->section->n_params * sizeof(TrValue));
  row->section = table->section;
  row->name = g_strdup(name);
  g_ptr_array_add(table->rows, row);
  g_hash_table_insert(table->by_name, g_utf8_casefold(name, -1), row);
  return row;
}

static void forget_name(TrTable *table, const TrRow *row) {
  g_autofree char *folded = g_utf8_casefold(row->name, -1);
  g_hash_table_remove(table->by_name, folded);
}

TrTable *tr_table_new(const TrSection *section) {
  TrTable *table = g_new0(TrTable, 1);
  g_atomic_ref_count_init(&table->references);
  table->section = section;
  table->rows = g_ptr_array_new_with_free_func(row_free);
  table->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return table;
}

TrTable *tr_table_ref(TrTable *table) {
  g_atomic_ref_count_inc(&table->references);
  return table;
}

void tr_table_unref(TrTable *table) {
  if (!g_atomic_ref_count_dec(&table->references))
    return;
  g_hash_table_unref(table->by_name);
  g_ptr_array_unref(table->rows);
  g_free(table);
}

TrTable *tr_table_unshare(TrTable *table) {
  if (g_atomic_ref_count_compare(&table->references, 1))
    return table;
  TrTable *copy = tr_table_new(table->section);
  for (guint i = 0; i < table->rows->len; i++) {
    const TrRow *row = table->rows->pdata[i];
    TrRow *twin = append_blank_row(copy, row->name);
    twin->line = row->line;
    for (guint j = 0; j < table->section->n_params; j++) {
      twin->values[j] = row->values[j];
      twin->values[j].text = g_strdup(row->values[j].text);
    }
  }
  tr_table_unref(table);
  return copy;
}

guint tr_table_n_rows(const TrTable *table) {
  return table->rows->len;
}

TrRow *tr_table_row(const TrTable *table, guint place) {
  g_assert(place < table->rows->len);
  return table->rows->pdata[place];
}

TrRow *tr_table_find(const TrTable *table, const char *name) {
  g_autofree char *folded = g_utf8_casefold(name, -1);
  return g_hash_table_lookup(table->by_name, folded);
}

TrRow *tr_table_add(TrTable *table, const char *name) {
  TrRow *row = append_blank_row(table, name);
  for (guint i = 0; i < table->section->n_params; i++) {
    const TrParam *param = &table->section->params[i];
    row->values[i].number = NAN;
    if (param->initial != NULL && !tr_param_parse(param, param->initial, &row->values[i], NULL))
      g_error("the default of %s is not allowed", param->key);
  }
  return row;
}

void tr_table_remove(TrTable *table, TrRow *row) {
  forget_name(table, row);
  g_ptr_array_remove(table->rows, row);
}

void tr_table_rename(TrTable *table, TrRow *row, const char *name) {
  forget_name(table, row);
  g_free(row->name);
  row->name = g_strdup(name);
  g_hash_table_insert(table->by_name, g_utf8_casefold(name, -1), row);
}

char *tr_row_key(const TrRow *row, const char *field) {
  return row->section->is_list ? g_strjoin(".", row->section->name, row->name, field, NULL)
                               : g_strjoin(".", row->section->name, field, NULL);
}

const TrValue *tr_row_value(const TrRow *row, const char *field) {
  for (guint i = 0; i < row->section->n_params; i++)
    if (g_str_equal(row->section->params[i].key, field))
      return &row->values[i];
  g_error("[%s] has no key %s", row->section->name, field);
}
