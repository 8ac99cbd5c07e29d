#include "lab/tr-command.h"

#include "core/tr-number.h"

enum { MOST_SETTINGS = 12 };

static void add_word(GString *command, const char *word) {
  static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.,:/=+";
  g_autofree char *quoted = word[strspn(word, plain)] != '\0' ? g_shell_quote(word) : NULL;
  g_string_append_printf(command, " %s", quoted != NULL ? quoted : word);
}

static void add_option(GString *command, const char *option, const char *value) {
  add_word(command, option);
  add_word(command, value);
}

/* A row that is new has to be named, even if it has only defaults. */
static void list_settings(const TrSweep *sweep, const TrRow *row, const TrRow *built_in,
                          GPtrArray *settings) {
  g_autoptr(TrRow) defaults = built_in != NULL ? tr_row_ref(built_in) : tr_row_new(row->section);
  for (guint i = 0; i < row->section->n_params; i++) {
    const TrParam *param = &row->section->params[i];
    g_autofree char *key = tr_row_key(row, param->key);
    g_autofree char *value = tr_param_format(param, &row->values[i]);
    g_autofree char *usual = tr_param_format(param, &defaults->values[i]);
    if ((!g_str_equal(value, usual) || (built_in == NULL && i == 0)) &&
        !tr_sweep_varies(sweep, key))
      g_ptr_array_add(settings, g_strconcat(key, "=", value, NULL));
  }
}

/* Options can add rows to the built-in ones, but cannot remove or reorder those. The section
 * [scenario] has options of its own. */
static gboolean add_settings(GString *command, const TrSweep *sweep) {
  const TrModel *model = tr_scenario_model(sweep->base);
  g_autoptr(TrScenario) built_in = tr_scenario_new_built_in(model);
  g_autoptr(GPtrArray) settings = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 1; i < tr_model_n_sections(model); i++) {
    const TrTable *own = tr_scenario_table(sweep->base, tr_model_section(model, i)->name);
    const TrTable *usual = tr_scenario_table(built_in, tr_model_section(model, i)->name);
    if (tr_table_n_rows(own) < tr_table_n_rows(usual))
      return FALSE;
    for (guint j = 0; j < tr_table_n_rows(own); j++) {
      const TrRow *row = j < tr_table_n_rows(usual) ? tr_table_row(usual, j) : NULL;
      list_settings(sweep, tr_table_row(own, j), row, settings);
      if (settings->len > MOST_SETTINGS ||
          (row != NULL && !g_str_equal(row->name, tr_table_row(own, j)->name)))
        return FALSE;
    }
  }
  add_option(command, "--model", model->name);
  for (guint i = 0; i < settings->len; i++)
    add_option(command, "--set", settings->pdata[i]);
  return TRUE;
}

char *tr_sweep_command(const TrSweep *sweep, const char *file) {
  g_autoptr(GString) command = g_string_new("trophic-cli sweep");
  if (file != NULL)
    add_word(command, file);
  else if (!add_settings(command, sweep))
    return NULL;
  for (guint i = 0; i < sweep->factors->len; i++)
    add_option(command, "--vary", ((const TrFactor *)sweep->factors->pdata[i])->text);
  add_option(command, "--replicates", TR_NUMBER(sweep->replicates));
  if (!tr_sweep_varies(sweep, "scenario.seed"))
    add_option(command, "--seed", TR_NUMBER(tr_scenario_number(sweep->base, "scenario.seed")));
  if (!tr_sweep_varies(sweep, "scenario.steps"))
    add_option(command, "--steps", TR_NUMBER(tr_scenario_number(sweep->base, "scenario.steps")));
  if (sweep->burn_in > 0)
    add_option(command, "--burn-in", TR_NUMBER(sweep->burn_in));
  add_option(command, "--output", "experiment.csv");
  return g_string_free(g_steal_pointer(&command), FALSE);
}
