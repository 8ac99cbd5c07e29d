/* Exports the tables of the summary page, for the steps on show. */
#include "app/tr-chore.h"
#include "app/tr-window-private.h"
#include "lab/tr-export.h"

#include <glib/gi18n-lib.h>

typedef struct {
  char *path;
  TrExportKind kind;
  TrCsvStyle style;
  TrChartScope scope;
  TrReview *review;
} Export;

static void free_export(gpointer data) {
  Export *export = data;
  g_free(export->path);
  g_clear_pointer(&export->review, tr_review_free);
  g_free(export);
}

static gboolean take_review(TrBench *bench, gpointer data, GError **error) {
  Export *export = data;
  export->review = tr_bench_review(bench, export->scope.first,
                                   export->scope.last > 0 ? export->scope.last : G_MAXUINT);
  return TRUE;
}

static gboolean write_table(gpointer data, const TrProgress *progress, GError **error) {
  const Export *export = data;
  TrReview *review = export->review;
  g_autoptr(TrOutput) output =
      tr_review_work_out(review, progress, error) ? tr_output_open(export->path, error) : NULL;
  if (output == NULL)
    return FALSE;
  g_autoptr(TrCsv) csv = tr_csv_new(output, export->style);
  if (export->kind == TR_EXPORT_SUMMARY)
    tr_summary_write(csv, review->metrics, review->digests, review->first, review->last);
  else
    tr_tally_write(csv, tr_scenario_model(review->record)->tally, review->growth, review->first,
                   review->last);
  return tr_output_commit(output, error);
}

static void report(gpointer window, gpointer data, const GError *error) {
  tr_window_report(window, ((const Export *)data)->path, error);
}

static void start_writing(gpointer owner, gpointer data, const GError *error) {
  TrWindow *window = owner;
  Export *export = data;
  /* Another model may have been opened meanwhile. */
  if (export->kind == TR_EXPORT_TALLY && tr_scenario_model(export->review->record)->tally == NULL)
    return;
  g_autofree char *title = tr_writing_title(export->path);
  tr_chore_start(window->chores, title, write_table, g_memdup2(export, sizeof *export), free_export,
                 report);
  *export = (Export){0};
}

static void export_table(TrWindow *window, const char *path, TrCsvStyle style, guint kind) {
  if (tr_window_refuses_path(window, path))
    return;
  Export export = {g_strdup(path), kind, style};
  if (window->statistics != NULL)
    export.scope = tr_stats_window_scope(window->statistics);
  tr_engine_order(window->engine, 0, take_review, g_memdup2(&export, sizeof export), free_export,
                  start_writing, window);
}

void tr_window_export_summary(TrWindow *window, guint kind) {
  gboolean is_tally = kind == TR_EXPORT_TALLY;
  tr_window_choose(window, &(TrChoosing){is_tally ? _("Export Groups") : _("Export Summary"),
                                         _("CSV tables"), "csv", is_tally ? "-groups" : "-summary",
                                         TRUE, kind, export_table});
}
