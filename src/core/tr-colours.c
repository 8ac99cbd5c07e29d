#include "core/tr-colours.h"

#include <math.h>

const TrColour tr_colours_order[TR_N_COLOURS] = {TR_COLOUR_BLUE, TR_COLOUR_ORANGE, TR_COLOUR_PINK,
                                                 TR_COLOUR_GREY, TR_COLOUR_GREEN,  TR_COLOUR_SKY,
                                                 TR_COLOUR_RED,  TR_COLOUR_YELLOW};

static const TrTable *table_at(const TrScenario *scenario, guint section) {
  return tr_scenario_table(scenario, tr_model_section(tr_scenario_model(scenario), section)->name);
}

static char *rival_in(const TrTable *table, const TrValue *own) {
  for (guint i = 0; i < tr_table_n_rows(table) && tr_table_n_rows(table) <= TR_N_COLOURS; i++) {
    const TrRow *row = tr_table_row(table, i);
    for (guint j = 0; j < row->section->n_params; j++)
      if (row->section->params[j].type == TR_PARAM_COLOUR && &row->values[j] != own &&
          row->values[j].number == own->number)
        return tr_row_key(row, row->section->params[j].key);
  }
  return NULL;
}

char *tr_colours_rival(const TrScenario *scenario, const char *key) {
  const TrModel *model = tr_scenario_model(scenario);
  TrKey parsed;
  tr_key_parse(model, key, &parsed, NULL);
  const TrValue *own = tr_scenario_peek(scenario, &parsed);
  if (tr_model_section(model, parsed.section)->is_list)
    return rival_in(table_at(scenario, parsed.section), own);
  char *rival = NULL;
  for (guint i = 0; i < tr_model_n_sections(model) && rival == NULL; i++)
    if (!tr_model_section(model, i)->is_list)
      rival = rival_in(table_at(scenario, i), own);
  return rival;
}

TrColour *tr_colours_of_list(const TrTable *table, const char *field) {
  guint count = tr_table_n_rows(table);
  TrColour *colours = g_new(TrColour, count + 1);
  guint uses[TR_N_COLOURS + 1] = {0};
  for (guint i = 0; i < count; i++) {
    double given = tr_row_number(tr_table_row(table, i), field);
    colours[i] = isnan(given) ? TR_N_COLOURS : (TrColour)given;
    uses[colours[i]]++;
  }
  for (guint i = 0; i < count; i++) {
    if (colours[i] != TR_N_COLOURS)
      continue;
    colours[i] = tr_colours_order[0];
    for (guint next = 1; next < TR_N_COLOURS; next++)
      if (uses[tr_colours_order[next]] < uses[colours[i]])
        colours[i] = tr_colours_order[next];
    uses[colours[i]]++;
  }
  return colours;
}

TrColour tr_colours_get(const TrScenario *scenario, const char *key) {
  TrKey parsed;
  tr_key_parse(tr_scenario_model(scenario), key, &parsed, NULL);
  const TrTable *table = table_at(scenario, parsed.section);
  g_autofree TrColour *colours = tr_colours_of_list(table, parsed.param->key);
  return colours[tr_table_place(table, tr_table_find(table, parsed.row)->serial)];
}
