/* Plays a run and writes its files. The command line and the window both export through here. */
#pragma once

#include "io/tr-csv.h"
#include "io/tr-document.h"
#include "io/tr-picture.h"

/* The reports come first, in the order of TrReportKind. */
typedef enum {
  TR_EXPORT_STATISTICS = TR_N_REPORTS,
  TR_EXPORT_SUMMARY,
  TR_EXPORT_TALLY,
  TR_EXPORT_PICTURE,
  TR_EXPORT_CHART,
  TR_EXPORT_MOVIE,
  TR_EXPORT_WORLD,
  TR_N_EXPORTS,
} TrExportKind;

enum { TR_MOST_MOVIE_FRAMES = 1000, TR_MOVIE_WIDTH = 720, TR_MOVIE_HEIGHT = 540 };

typedef struct {
  char *paths[TR_N_EXPORTS]; /* NULL for what is not wanted */
  guint last_step, threads;
  guint burn_in; /* the first step of the summary and the tally */
  TrCsvStyle style;
  TrChartPage page;
  const TrObserved *observed; /* for the chart; may be NULL */
  const TrCamera *camera;     /* of the movie; NULL for the whole world */
  guint steps_a_frame;        /* 0 for as few as keep it within TR_MOST_MOVIE_FRAMES */
  TrProgress progress;
} TrExport;

/* Every table starts at step 0, also for a saved world. No file is put in place unless all are
 * complete. */
gboolean tr_export(const TrExport *export, const TrDocument *document, GError **error);
