#include "core/tr-turns.h"

#include "core/tr-random.h"

enum { UNITS_WORTH_A_BAND = 256, UNITS_WORTH_A_THREAD = 2048 };

struct TrTurns {
  guint height;
  GArray *rows, *playing, *order;
  guint starts[TR_TURNS_MOST_BANDS + 2];

  guint first_band;
  guint64 key;
  TrTurnFunc func;
  gpointer data;
};

TrTurns *tr_turns_new(guint height) {
  TrTurns *turns = g_new0(TrTurns, 1);
  turns->height = height;
  turns->rows = g_array_new(FALSE, FALSE, sizeof(guint16));
  turns->playing = g_array_new(FALSE, FALSE, sizeof(guint32));
  turns->order = g_array_sized_new(FALSE, FALSE, sizeof(guint32), 1);
  return turns;
}

void tr_turns_free(TrTurns *turns) {
  g_array_unref(turns->rows);
  g_array_unref(turns->playing);
  g_array_unref(turns->order);
  g_free(turns);
}

guint16 *tr_turns_begin(TrTurns *turns, guint n_units) {
  g_array_set_size(turns->order, n_units);
  return (guint16 *)g_array_set_size(turns->rows, n_units)->data;
}

/* Sorts the units by their band's place in the order of play. */
static void sort_into_bands(TrTurns *turns, guint n_bands) {
  guint16 *rows = (guint16 *)turns->rows->data;
  guint32 *order = (guint32 *)turns->order->data;
  guint n_units = turns->rows->len;
  guint height = turns->height;
  guint offset = tr_random_below(tr_random(turns->key, TR_TURNS_MOST_BANDS), height);
  float bands_per_row = (float)n_bands / (float)height;
  guint *starts = turns->starts;

  guint32 *units = (guint32 *)g_array_set_size(turns->playing, n_units + 1)->data;
  guint n_playing = 0;
  for (guint i = 0; i < n_units; i++) {
    units[n_playing] = i;
    n_playing += rows[i] != TR_TURNS_SKIP;
  }
  memset(starts, 0, (n_bands + 2) * sizeof *starts);
  for (guint i = 0; i < n_playing; i++) {
    guint row = rows[units[i]] + offset;
    row -= row >= height ? height : 0;
    guint band = (guint)(int)(((float)(int)row + 0.5F) * bands_per_row);
    rows[i] = (guint16)(band / 2 + band % 2 * (n_bands / 2));
    starts[rows[i] + 2]++;
  }
  for (guint band = 1; band < n_bands; band++)
    starts[band + 1] += starts[band];
  for (guint i = 0; i < n_playing; i++)
    order[starts[rows[i] + 1]++] = units[i];
}

static void play_bands(gpointer data, guint first, guint end) {
  const TrTurns *turns = data;
  for (guint band = turns->first_band + first; band < turns->first_band + end; band++) {
    guint32 *units = &g_array_index(turns->order, guint32, turns->starts[band]);
    guint n_units = turns->starts[band + 1] - turns->starts[band];
    turns->func(turns->data, band, units, n_units, tr_random(turns->key, band));
  }
}

guint tr_turns_play(TrTurns *turns, TrWorkers *workers, guint reach, guint64 key, TrTurnFunc func,
                    gpointer data) {
  guint n_units = turns->rows->len;
  /* An even number, so that the first and last bands, which meet at a wrapped edge, differ. */
  guint n_bands = MIN(turns->height / (2 * reach + 2), n_units / UNITS_WORTH_A_BAND);
  n_bands = CLAMP(n_bands / 2 * 2, 1, TR_TURNS_MOST_BANDS);
  turns->key = key;
  turns->func = func;
  turns->data = data;
  sort_into_bands(turns, n_bands);

  guint half = (n_bands + 1) / 2;
  guint grain = MAX(1, n_bands * UNITS_WORTH_A_THREAD / (n_units + 1));
  for (turns->first_band = 0; turns->first_band < n_bands; turns->first_band += half)
    tr_workers_run(workers, half, grain, play_bands, turns);
  return n_bands;
}
