#include "core/tr-error.h"
#include "models/tr-models.h"
#include "support/hands.h"
#include "support/scene.h"

enum { VERSION_AT = 16, DIGEST_AT = 32, BODY_AT = 48 };

/* These files are never written again: every later version has to go on from them the same way. */
static const struct {
  const char *name, *hash;
} stored[] = {
    {"hunt-1", "b90a526c55890dbd"},   {"wator-1", "f0d9ecf5577bf7a0"},
    {"forage-1", "78b4d8dec1183e87"}, {"reserve-1", "9d292c28b063babc"},
    {"hunt-2", "0c9c3d3ddb1f6ebe"},
};

static char *path_of(const char *name) {
  return g_strdup_printf(SOURCE_DIR "/tests/worlds/%s.trophic", name);
}

static void test_stored_worlds_go_on(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(stored); i++) {
    g_autofree char *path = path_of(stored[i].name);
    g_autoptr(GError) error = NULL;
    g_autoptr(TrDocument) document = tr_document_read(tr_models, NULL, path, &error);
    g_assert_no_error(error);
    g_autoptr(TrRun) run = tr_document_start(document, 1, &error);
    g_assert_no_error(error);
    g_assert_true(tr_run_step_number(run) == 20 && tr_series_length(document->series) == 21);
    g_autoptr(TrRun) straight = tr_run_new(document->scenario, 1, NULL);
    for (guint step = 0; step <= 20; step++) {
      scene_advance(straight, step > 0);
      gsize size = tr_run_metrics(run)->len * sizeof(double);
      g_assert_cmpmem(tr_run_values(straight), size, tr_series_row(document->series, step), size);
    }
    g_autofree char *hash = scene_hash(run, 40);
    g_autofree char *straight_hash = scene_hash(straight, 40);
    g_assert_cmpstr(hash, ==, straight_hash);
    g_assert_cmpstr(hash, ==, stored[i].hash);
  }
}

static GByteArray *read_stored(const char *name) {
  g_autofree char *path = path_of(name);
  char *contents = NULL;
  gsize size = 0;
  g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
  return g_byte_array_new_take((guint8 *)contents, size);
}

static void mend_checksum(GByteArray *file) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
  g_checksum_update(checksum, file->data, DIGEST_AT);
  g_checksum_update(checksum, file->data + BODY_AT, file->len - BODY_AT);
  g_checksum_get_digest(checksum, file->data + DIGEST_AT, &(gsize){BODY_AT - DIGEST_AT});
}

static TrDocument *parse(const GByteArray *file, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(file->data, file->len);
  return tr_world_file_parse(tr_models, NULL, bytes, "a.trophic", error);
}

static void assert_refused(const GByteArray *file, const char *pattern) {
  g_autoptr(GError) error = NULL;
  g_assert_null(parse(file, &error));
  g_assert_error(error, TR_ERROR, TR_ERROR_INPUT);
  if (!g_pattern_match_simple(pattern, error->message))
    g_error("“%s” is not like “%s”", error->message, pattern);
}

static void test_damaged_cut_or_newer(void) {
  g_autoptr(GByteArray) file = read_stored("hunt-2");
  for (guint at = 0; at < file->len; at += at < BODY_AT ? 1 : 37) {
    file->data[at] ^= 4;
    assert_refused(file, at / 8 == 3 ? "a.trophic: the saved world is *" : "a.trophic: *damaged*");
    file->data[at] ^= 4;
  }
  file->data[VERSION_AT]++;
  mend_checksum(file);
  assert_refused(file, "a.trophic: *newer*format 3*");
  while (file->len > 1)
    assert_refused(
        g_byte_array_set_size(file, file->len > BODY_AT ? file->len * 9 / 10 : file->len - 1),
        "a.trophic: *cut short*");
}

/* A checksum keeps out accidents only. Whatever gets past it is refused, or else runs. */
static void test_forged_worlds_do_no_harm(gconstpointer name) {
  guint n_opened = 0;
  guint count = g_test_slow() ? 100000 : 1500;
  for (guint seed = 0; seed < count; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(GByteArray) file = read_stored(name);
    int start = BODY_AT + (int)strlen((const char *)file->data + BODY_AT);
    for (int i = g_rand_int_range(rand, 1, 4); i > 0; i--)
      file->data[g_rand_int_range(rand, start, (int)file->len)] =
          (guint8)g_rand_int_range(rand, 0, g_rand_boolean(rand) ? 4 : 256);
    mend_checksum(file);
    g_autoptr(TrDocument) document = parse(file, NULL);
    g_autoptr(TrBench) bench = tr_bench_new(1, TR_USUAL_BUDGET);
    if (document == NULL || !tr_bench_open(bench, document, NULL))
      continue;
    n_opened++;
    tr_frame_free(hands_draw(bench, 1));
    hands_advance(bench, 12);
    g_free(scene_report(tr_bench_run(bench), TR_REPORT_ANIMALS));
  }
  g_assert_true(n_opened > count / 10 && n_opened < count * 9 / 10);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/saved/stored", test_stored_worlds_go_on);
  g_test_add_func("/saved/damaged", test_damaged_cut_or_newer);
  for (gsize i = 0; i < G_N_ELEMENTS(stored); i++) {
    g_autofree char *path = g_strconcat("/saved/forged/", stored[i].name, NULL);
    g_test_add_data_func(path, stored[i].name, test_forged_worlds_do_no_harm);
  }
  return g_test_run();
}
