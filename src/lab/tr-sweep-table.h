/* The tables of a sweep. The command line and the window both write through here. */
#pragma once

#include "io/tr-csv.h"
#include "lab/tr-trial.h"

typedef enum { TR_TABLE_RUNS, TR_TABLE_SERIES, TR_N_SWEEP_TABLES } TrSweepTable;

/* A part of a sweep has a last column of this name. */
#define TR_FINGERPRINT_COLUMN "fingerprint"

/* What that column holds in every row of every part. */
typedef struct {
  char sweep[33];
  guint n_runs, replicates, n_parts;
} TrStamp;

char *tr_stamp_format(const TrStamp *stamp);
gboolean tr_stamp_parse(const char *text, TrStamp *stamp);

/* `stamp` is NULL for a whole sweep. */
void tr_sweep_write_header(TrCsv *csv, const TrSweep *sweep, TrSweepTable table, const char *stamp);
void tr_sweep_write_outcome(TrCsv *csv, const TrSweep *sweep, guint run, const double *outcome,
                            const char *stamp);
/* The trial has sampled every step. */
void tr_sweep_write_series(TrCsv *csv, const TrTrial *trial, const char *stamp);
