#pragma once

#include "lab/tr-bench.h"
#include "lab/tr-trail.h"

/* What an edit alters, apart from the history. */
typedef struct {
  TrScenario *start; /* the record without the changes made by hand */
  GStrv waiting;     /* edits for the next start */
  gboolean has_begun;
  guint edition;
} TrSettings;

/* A bench before or after an edit. */
typedef struct {
  TrSettings settings;
  TrScenario *record;
  TrSeries *series;
  guint step;
} TrMoment;

struct TrBench {
  guint threads;
  TrBudget budget;
  TrHistory *history;
  TrSettings settings;
  guint target;
  GQueue undone, redone; /* of TrMoment, from the latest */
  GPtrArray *kept;       /* replaced and never altered, as views share it */
  TrTrail *trail;
  guint opening, build, revision, last_edition, last_kept;

  /* The view's, for as long as the revision and the changes played stay the same. */
  TrScenario *shown;
  guint shown_revision, shown_played;
};

static inline const TrJournal *tr_bench_journal(const TrBench *bench) {
  return tr_run_journal(tr_bench_run(bench));
}

static inline guint tr_bench_n_planned(const TrBench *bench) {
  return tr_table_n_rows(tr_journal_rows(bench->settings.start));
}

/* tr-bench.c */
void tr_settings_clear(TrSettings *settings);
/* Takes over `run`, which is at step 0 or has `series`. */
void tr_bench_begin(TrBench *bench, TrRun *run, const TrSeries *series);
void tr_bench_keep_branch(TrBench *bench, const TrMoment *left, guint step);

/* tr-bench-undo.c */
TrMoment *tr_moment_new(const TrBench *bench);
void tr_moment_free(TrMoment *moment);
/* Takes over the moment from before an edit that has succeeded. */
void tr_bench_note_edit(TrBench *bench, TrMoment *before);
void tr_bench_forget_edits(TrBench *bench);

/* tr-bench-edit.c */
TrScenario *tr_bench_shown(const TrBench *bench);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrMoment, tr_moment_free)
