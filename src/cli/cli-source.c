#include "cli/cli-source.h"

#include "core/tr-error.h"
#include "models/tr-models.h"

#include <glib/gi18n-lib.h>

void cli_source_clear(CliSource *source) {
  g_free(source->model);
  g_free(source->seed);
  g_free(source->steps);
  g_strfreev(source->assignments);
}

static gboolean assign(const CliSource *source, TrScenario *scenario, GError **error) {
  for (char **next = source->assignments; next != NULL && *next != NULL; next++)
    if (!tr_scenario_assign(scenario, *next, error))
      return FALSE;
  return source->seed == NULL || tr_scenario_set(scenario, "scenario.seed", source->seed, error);
}

/* A saved world's past is fixed, so there a value is a change at the step where it goes on. */
static gboolean assign_to_saved(const CliSource *source, TrDocument *document, GError **error) {
  if (source->seed != NULL)
    return tr_refuse(error, _("a saved world keeps its seed; “trophic-cli convert” gives its "
                              "scenario, which takes any"));
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (char **next = source->assignments; next != NULL && *next != NULL;
       next++, document->n_recorded++)
    tr_changes_add(builder, TR_VERB_SET, "%s", *next);
  g_auto(GStrv) changes = g_strv_builder_end(builder);
  return tr_journal_append(document->scenario, document->snapshot.step,
                           (const char *const *)changes, error);
}

TrDocument *cli_source_load(const CliSource *source, gboolean goes_on, GError **error) {
  const TrModel *model =
      source->model != NULL ? tr_model_find(tr_models, source->model, error) : NULL;
  if (source->model != NULL && model == NULL)
    return NULL;
  g_autoptr(TrDocument) document =
      source->file != NULL
          ? tr_document_read(tr_models, model, source->file, error)
          : tr_document_new(tr_scenario_new_built_in(model != NULL ? model : tr_models[0]));
  if (document == NULL ||
      !(goes_on && document->snapshot.step > 0 ? assign_to_saved(source, document, error)
                                               : assign(source, document->scenario, error)) ||
      (source->steps != NULL &&
       !tr_scenario_set(document->scenario, "scenario.steps", source->steps, error)))
    return NULL;
  return g_steal_pointer(&document);
}
