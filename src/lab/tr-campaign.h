/* Plays a sweep into files. Finished runs go into a logbook beside the output, named after all that
 * they depend on, so the same command goes on from them and no other touches them. */
#pragma once

#include "lab/tr-crew.h"
#include "lab/tr-sweep-table.h"

#define TR_LOGBOOK_SUFFIX ".unfinished"

enum { TR_TABLE_SUMMARY = TR_N_SWEEP_TABLES, TR_N_SWEEP_FILES };

typedef struct {
  const TrSweep *sweep;
  TrShard shard;
  gboolean is_part; /* even if it is the only one */
  guint jobs;
  TrCsvStyle style;
  const char *paths[TR_N_SWEEP_FILES]; /* NULL for what is not wanted, but for the runs */

  /* Is told first of the runs that an earlier attempt has finished. FALSE to stop. */
  gboolean (*watch)(gpointer data, double done, guint total);
  gpointer data;
} TrCampaign;

/* NULL if the output is a pipe or a device, which has nothing beside it. */
char *tr_campaign_logbook(const TrCampaign *campaign);
/* No file is put in place unless all are complete. */
gboolean tr_campaign_run(const TrCampaign *campaign, GError **error);
