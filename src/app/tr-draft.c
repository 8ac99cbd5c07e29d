#include "app/tr-draft.h"

#include "core/tr-colours.h"
#include "core/tr-journal.h"

enum { REPLACED, CHANGED, REFUSED, N_SIGNALS };

struct _TrDraft {
  GObject parent;
  TrEngine *engine;
  TrScenario *start;
  TrScenario *now; /* what is in force, once the engine has caught up */
  char *last_key;
};

G_DEFINE_FINAL_TYPE(TrDraft, tr_draft, G_TYPE_OBJECT)

static guint signals[N_SIGNALS];

/* The lines of the file that was opened mean nothing once the form has had a say. */
static void keep(TrScenario **kept, const TrScenario *scenario) {
  TrScenario *copy = tr_scenario_copy(scenario);
  tr_scenario_set_source(copy, NULL);
  g_clear_pointer(kept, tr_scenario_free);
  *kept = copy;
}

static void note_edit(TrDraft *draft, const char *key) {
  g_free(draft->last_key);
  draft->last_key = g_strdup(key);
}

static void follow_engine(TrDraft *draft) {
  if (tr_engine_has_orders(draft->engine))
    return;
  keep(&draft->now, tr_engine_current(draft->engine));
  note_edit(draft, NULL);
  g_signal_emit(draft, signals[CHANGED], 0);
}

static void follow_load(TrDraft *draft, gboolean is_new_scenario) {
  if (!is_new_scenario)
    return;
  keep(&draft->start, tr_engine_record(draft->engine));
  keep(&draft->now, tr_engine_current(draft->engine));
  g_signal_emit(draft, signals[REPLACED], 0);
}

static void follow_failure(TrDraft *draft, const char *message) {
  g_autofree char *key = g_steal_pointer(&draft->last_key);
  if (draft->start != NULL && !tr_engine_has_orders(draft->engine) &&
      tr_engine_step_number(draft->engine) == 0)
    keep(&draft->start, tr_engine_record(draft->engine));
  gboolean is_shown = FALSE;
  if (draft->start != NULL)
    follow_engine(draft);
  g_signal_emit(draft, signals[REFUSED], 0, key, message, &is_shown);
}

const TrScenario *tr_draft_scenario(TrDraft *draft) {
  return draft->start;
}

static gboolean parse(TrDraft *draft, const char *text, TrKey *key) {
  return tr_key_parse(tr_scenario_model(draft->start), text, key, NULL) &&
         tr_scenario_peek(draft->start, key) != NULL;
}

static gboolean is_live(TrDraft *draft, const TrKey *key) {
  return (key->param->flags & TR_PARAM_LIVE) && tr_scenario_peek(draft->now, key) != NULL;
}

char *tr_draft_text(TrDraft *draft, const char *key) {
  TrKey parsed;
  if (!parse(draft, key, &parsed))
    return NULL;
  gboolean shows_run = is_live(draft, &parsed) && tr_engine_has_begun(draft->engine);
  return tr_scenario_text(shows_run ? draft->now : draft->start, key);
}

char *tr_draft_advice(TrDraft *draft, const char *key) {
  const TrModel *model = tr_scenario_model(draft->start);
  const TrScenario *shown = tr_engine_has_begun(draft->engine) ? draft->now : draft->start;
  return model->advise != NULL ? model->advise(shown, key) : NULL;
}

/* A title or description has no bearing on the run. */
static gboolean value_waits(const TrRow *wanted, const TrRow *used, guint field) {
  const TrParam *param = &wanted->section->params[field];
  const TrValue *a = &wanted->values[field];
  const TrValue *b = &used->values[field];
  if ((param->flags & TR_PARAM_LIVE) ||
      (wanted->section == &tr_section_scenario && param->type == TR_PARAM_TEXT))
    return FALSE;
  return g_strcmp0(a->text, b->text) != 0 ||
         (a->number != b->number && !(isnan(a->number) && isnan(b->number)));
}

/* `now` has the lists as the run began with them, without the changes that it has recorded since.
 */
gboolean tr_draft_key_waits(TrDraft *draft, const char *key) {
  TrKey parsed;
  if (!tr_engine_has_begun(draft->engine) || !parse(draft, key, &parsed))
    return FALSE;
  const char *section = tr_model_section(tr_scenario_model(draft->start), parsed.section)->name;
  const TrRow *used = tr_table_find(tr_scenario_table(draft->now, section), parsed.row);
  return used != NULL &&
         value_waits(tr_table_find(tr_scenario_table(draft->start, section), parsed.row), used,
                     parsed.field);
}

static gboolean table_waits(const TrTable *wanted, const TrTable *used) {
  if (tr_table_n_rows(wanted) != tr_table_n_rows(used))
    return TRUE;
  for (guint i = 0; i < tr_table_n_rows(wanted) && wanted != used; i++) {
    const TrRow *row = tr_table_row(wanted, i);
    if (!g_str_equal(row->name, tr_table_row(used, i)->name))
      return TRUE;
    for (guint field = 0; field < row->section->n_params; field++)
      if (value_waits(row, tr_table_row(used, i), field))
        return TRUE;
  }
  return FALSE;
}

gboolean tr_draft_section_waits(TrDraft *draft, const TrSection *section) {
  const TrModel *model = tr_scenario_model(draft->start);
  for (guint i = 0; i < tr_model_n_sections(model) && tr_engine_has_begun(draft->engine); i++) {
    const char *name = tr_model_section(model, i)->name;
    if ((section == NULL || section == tr_model_section(model, i)) &&
        table_waits(tr_scenario_table(draft->start, name), tr_scenario_table(draft->now, name)))
      return TRUE;
  }
  return FALSE;
}

/* Adds what it has done to `assignments`, as KEY=VALUE. */
static gboolean set_or_swap(TrScenario *scenario, const char *key, const TrKey *parsed,
                            const char *text, GStrvBuilder *assignments, GError **error) {
  g_autofree char *before = tr_scenario_text(scenario, key);
  if (!tr_scenario_store(scenario, parsed, text, 0, error))
    return FALSE;
  g_autofree char *rival =
      parsed->param->type == TR_PARAM_COLOUR ? tr_colours_rival(scenario, key) : NULL;
  if (rival != NULL && !tr_scenario_set(scenario, rival, before, error))
    return FALSE;
  const char *const keys[] = {key, rival, NULL};
  for (const char *const *next = keys; *next != NULL && assignments != NULL; next++) {
    g_autofree char *value = tr_scenario_text(scenario, *next);
    g_autofree char *assignment = g_strjoin("=", "set", *next, value, NULL);
    g_strv_builder_add(assignments, assignment);
  }
  return TRUE;
}

/* `start` has been validated. */
static void take_up(TrDraft *draft, const TrScenario *start, const char *key) {
  keep(&draft->start, start);
  note_edit(draft, key);
  if (!tr_engine_has_begun(draft->engine))
    tr_draft_reset(draft);
  else
    g_signal_emit(draft, signals[CHANGED], 0);
}

static gboolean adopt_rows(TrDraft *draft, const TrScenario *start, GError **error) {
  if (!tr_journal_validate(start, error))
    return FALSE;
  take_up(draft, start, NULL);
  return TRUE;
}

gboolean tr_draft_edit(TrDraft *draft, const char *key, const char *text, GError **error) {
  TrKey parsed;
  /* A field that goes with its row still loses the focus, and has nothing left to say. */
  if (!parse(draft, key, &parsed))
    return TRUE;
  g_autoptr(TrScenario) start = tr_scenario_copy(draft->start);
  if (!set_or_swap(start, key, &parsed, text, NULL, error))
    return FALSE;
  g_autofree char *before = tr_draft_text(draft, key);
  g_autofree char *after = tr_scenario_text(start, key);
  if (g_str_equal(before, after))
    return TRUE;
  if (!tr_journal_validate(start, error))
    return FALSE;

  if (tr_engine_has_begun(draft->engine) && is_live(draft, &parsed)) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (!set_or_swap(draft->now, key, &parsed, text, builder, error))
      return FALSE;
    g_auto(GStrv) assignments = g_strv_builder_end(builder);
    tr_engine_change(draft->engine, (const char *const *)assignments);
  }
  take_up(draft, start, key);
  return TRUE;
}

/* A new planned change sets the first live key to the value that it has, as a pattern to edit. */
static void prepare_change(TrScenario *scenario, const char *row_key) {
  const TrModel *model = tr_scenario_model(scenario);
  for (const TrSection *section = model->sections; section < model->sections + model->n_sections;
       section++)
    for (guint i = 0; i < section->n_params && !section->is_list; i++) {
      if (!(section->params[i].flags & TR_PARAM_LIVE))
        continue;
      g_autofree char *key = g_strjoin(".", section->name, section->params[i].key, NULL);
      g_autofree char *value = tr_scenario_text(scenario, key);
      g_autofree char *step = g_strconcat(row_key, ".step=100", NULL);
      g_autofree char *set = g_strconcat(row_key, ".set=", key, "=", value, NULL);
      tr_scenario_assign(scenario, step, NULL);
      tr_scenario_assign(scenario, set, NULL);
      return;
    }
}

char *tr_draft_add_row(TrDraft *draft, const TrSection *list, GError **error) {
  g_autoptr(TrScenario) start = tr_scenario_copy(draft->start);
  const TrModel *model = tr_scenario_model(start);
  g_autofree char *row_key = tr_scenario_add_row(start, list->name);
  if (list == &tr_section_change)
    prepare_change(start, row_key);
  else if (model->prepare_row != NULL)
    model->prepare_row(start, row_key);
  return adopt_rows(draft, start, error) ? g_steal_pointer(&row_key) : NULL;
}

gboolean tr_draft_remove_row(TrDraft *draft, const char *row_key, GError **error) {
  g_autoptr(TrScenario) start = tr_scenario_copy(draft->start);
  g_autofree char *change = g_strconcat("remove=", row_key, NULL);
  return tr_change_apply(start, change, error) && adopt_rows(draft, start, error);
}

gboolean tr_draft_rename_row(TrDraft *draft, const char *row_key, const char *name,
                             GError **error) {
  g_autoptr(TrScenario) start = tr_scenario_copy(draft->start);
  g_autofree char *change = g_strconcat("rename=", row_key, "=", name, NULL);
  return tr_change_apply(start, change, error) && adopt_rows(draft, start, error);
}

void tr_draft_reset(TrDraft *draft) {
  keep(&draft->now, draft->start);
  tr_engine_load(draft->engine, draft->start, FALSE);
  g_signal_emit(draft, signals[CHANGED], 0);
}

TrScenario *tr_draft_copy_run(TrDraft *draft) {
  if (!tr_engine_has_begun(draft->engine))
    return tr_scenario_copy(draft->start);
  TrScenario *run = tr_scenario_copy(tr_engine_record(draft->engine));
  tr_scenario_set_number(run, "scenario.steps", tr_engine_step_number(draft->engine));
  static const char *const notes[] = {"scenario.title", "scenario.description"};
  for (gsize i = 0; i < G_N_ELEMENTS(notes); i++) {
    g_autofree char *text = tr_scenario_text(draft->start, notes[i]);
    tr_scenario_set(run, notes[i], text, NULL);
  }
  return run;
}

static void tr_draft_finalize(GObject *object) {
  TrDraft *draft = TR_DRAFT(object);
  g_object_unref(draft->engine);
  g_clear_pointer(&draft->start, tr_scenario_free);
  g_clear_pointer(&draft->now, tr_scenario_free);
  g_free(draft->last_key);
  G_OBJECT_CLASS(tr_draft_parent_class)->finalize(object);
}

static void tr_draft_class_init(TrDraftClass *class) {
  G_OBJECT_CLASS(class)->finalize = tr_draft_finalize;
  signals[REPLACED] = g_signal_new("replaced", TR_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new("changed", TR_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new("refused", TR_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0,
                                  g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 2,
                                  G_TYPE_STRING, G_TYPE_STRING);
}

static void tr_draft_init(TrDraft *draft) {
}

TrDraft *tr_draft_new(TrEngine *engine) {
  TrDraft *draft = g_object_new(TR_TYPE_DRAFT, NULL);
  draft->engine = g_object_ref(engine);
  g_signal_connect_object(engine, "loaded", G_CALLBACK(follow_load), draft, G_CONNECT_SWAPPED);
  g_signal_connect_object(engine, "changed", G_CALLBACK(follow_engine), draft, G_CONNECT_SWAPPED);
  g_signal_connect_object(engine, "failed", G_CALLBACK(follow_failure), draft, G_CONNECT_SWAPPED);
  return draft;
}
