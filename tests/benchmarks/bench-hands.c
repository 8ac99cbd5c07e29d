/* Times inspecting, editing, rewinding, saving and pictures, on small and very large worlds.
 * With a number of seconds as its argument, it runs a crowd for that long and watches the memory.
 */
#include "lab/tr-export.h"
#include "models/tr-models.h"
#include "support/hands.h"
#include "support/scene.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static gint64 began;

static double lap(void) {
  gint64 before = began;
  began = g_get_monotonic_time();
  return (double)(began - before) / 1000;
}

/* As in the window, every command ends with a view and a frame. */
static void show(TrBench *bench, const char *what, TrSubject subject) {
  tr_bench_view_free(tr_bench_view(bench));
  tr_frame_free(hands_draw(bench, subject));
  g_print("  %-28s %9.1f ms\n", what, lap());
}

static void time_rewinds(TrBench *bench, guint last, guint count) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  double worst = 0;
  double sum = 0;
  for (guint i = 0; i < count; i++) {
    lap();
    hands_seek(bench, g_rand_int_range(rand, 0, (int)last + 1));
    tr_frame_free(hands_draw(bench, 0));
    double took = lap();
    worst = MAX(worst, took);
    sum += took;
  }
  g_print("  %-28s %9.1f ms, at worst %.1f of %u; checkpoints %.1f MiB\n", "rewind", sum / count,
          worst, count, (double)tr_bench_memory(bench) / (1 << 20));
}

static void time_picture(const TrPoster *poster, const char *name) {
  g_autofree char *path = scene_scratch_path(name);
  g_autoptr(TrOutput) output = tr_output_open(path, NULL);
  TrPictureType type = 0;
  lap();
  g_assert_true(tr_picture_type(path, &type, NULL) &&
                tr_picture_write(poster, type, output, NULL) && tr_output_commit(output, NULL));
  GStatBuf status;
  g_stat(path, &status);
  g_print("  %-28s %9.1f ms, %ld kB\n", name, lap(), (long)status.st_size / 1000);
  scene_remove_scratch(path);
}

static void time_pictures(TrBench *bench) {
  g_autoptr(TrBenchView) view = tr_bench_view(bench);
  g_autoptr(TrFrame) frame = hands_draw(bench, 0);
  TrPoster charts = {view->now, view->step};
  tr_bench_view_fill_scope(view, &charts.scope);
  time_picture(&(TrPoster){view->now, view->step, frame}, "world.png");
  time_picture(&(TrPoster){view->now, view->step, frame}, "world.svg");
  time_picture(&charts, "charts.png");
  time_picture(&charts, "charts.pdf");
}

static void time_world(const char *name, TrScenario *scenario, guint steps, const char *tool,
                       const char *change) {
  g_print("%s\n", name);
  lap();
  g_autoptr(TrBench) bench = hands_open(scenario, TR_USUAL_BUDGET);
  tr_scenario_free(scenario);
  show(bench, "open", 0);
  g_autoptr(TrFrame) frame = hands_draw(bench, 0);
  TrPoint at = {frame->world.right * 0.31, frame->world.bottom * 0.52};
  lap();
  g_assert_true(hands_use(bench, tool, at, at));
  show(bench, "edit before the run", 0);
  hands_advance(bench, steps);
  g_print("  %-28s %9.3f ms, of %u\n", "step", lap() / steps, tr_bench_target(bench));
  TrRun *run = tr_bench_run(bench);
  show(bench, "inspect", tr_run_model(run)->pick(tr_run_world(run), at, 1000));
  hands_seek(bench, steps - 1);
  show(bench, "step back", 0);
  time_rewinds(bench, steps, steps > 10000 ? 1000 : 4);
  hands_seek(bench, steps - 2);
  lap();
  hands_edit(bench, change);
  show(bench, "branch by the form", 0);
  g_assert_true(hands_use(bench, tool, at, (TrPoint){at.x + 1, at.y}));
  show(bench, "edit on the canvas", 0);
  hands_undo(bench, FALSE);
  show(bench, "undo", 0);
  hands_save_and_reopen(bench);
  show(bench, "save and open again", 0);
  time_pictures(bench);
}

static TrScenario *with(TrScenario *scenario, const char *settings) {
  scene_set(scenario, "%s", settings);
  return scenario;
}

static void watch_memory(int seconds) {
  g_autoptr(TrScenario) crowd = scene_crowd(1);
  g_autoptr(TrBench) bench = hands_open(crowd, TR_USUAL_BUDGET);
  gint64 start = g_get_monotonic_time();
  for (int part = 0; part <= 6; part++) {
    while (g_get_monotonic_time() < start + (gint64)seconds * part * G_USEC_PER_SEC / 6) {
      hands_advance(bench, 10);
      tr_bench_view_free(tr_bench_view(bench));
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_print("%5d s, step %7u: checkpoints %3.0f MiB, the process at most %3ld MiB\n",
            seconds * part / 6, tr_bench_target(bench), (double)tr_bench_memory(bench) / (1 << 20),
            usage.ru_maxrss >> 10);
  }
  time_rewinds(bench, tr_bench_target(bench), 5);
}

int main(int argc, char **argv) {
  if (argc > 1) {
    watch_memory((int)strtol(argv[1], NULL, 10));
    return 0;
  }
  time_world("scouts.ini", scene_lasting_scouts(), 100000, "Predator", "set=predators.speed=3");
  time_world("1,350,000 animals", scene_crowd(100), 60, "Predator", "set=predators.speed=3");
  time_world("Wa-Tor, 350 x 200", scene_new("wator"), 20000, "Fish", "set=fish.breed=4");
  time_world("Wa-Tor, 8192 x 8192", with(scene_new("wator"), "world.width=8192 world.height=8192"),
             200, "Fish", "set=fish.breed=4");
  time_world("Wa-Tor, 16,384 x 16,384",
             with(scene_new("wator"), "world.width=16384 world.height=16384"), 20, "Fish",
             "set=fish.breed=4");
  time_world("Foraging, built in",
             tr_scenario_new_built_in(tr_model_find(tr_models, "forage", NULL)), 200, "Food",
             "set=rules.eat-radius=2");
  time_world("1,000,000 foragers",
             with(scene_new("forage"),
                  "creatures.count=1000000 world.width=10000 world.height=10000 supply.rate=1"),
             38, "Creature", "set=rules.eat-radius=2");
  time_world("The built-in reserve",
             tr_scenario_new_built_in(tr_model_find(tr_models, "reserve", NULL)), 20000, "Sand",
             "set=species.hare.need=2");
  time_world("10,000 sources", scene_reserve(1), 500, "Sand", "set=source.7.x=3");
  time_world("100,000 sources", scene_reserve(10), 100, "Sand", "set=source.7.x=3");
  return 0;
}
