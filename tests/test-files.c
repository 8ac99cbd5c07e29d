/* Scenario text and CSV cells. Encodings and failing disks are tested through the command line. */
#include "io/tr-csv.h"
#include "io/tr-scenario-file.h"
#include "models/tr-models.h"
#include "support/scene.h"

static char *reformat(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(TrScenario) scenario = tr_scenario_parse(tr_models, NULL, text, "a.ini", &error);
  g_assert_no_error(error);
  return tr_scenario_format(scenario);
}

static void test_typed_like_clean(void) {
  g_autofree char *clean = reformat("[predators]\ncount = 4\nspeed = 2.5\ntactic = chase\n"
                                    "[spawn]\nenabled = false\n[animal.elk]\nx = 1\ny = 2\n");
  g_autofree char *typed =
      reformat("# mine\r\n\r\n  [ Predators ] ; wolves\r\n\tCOUNT=4 ; few\r\n"
               "  speed =  2,5\r\nTactic = \"Chase\"\r\n[SPAWN]\r\nenabled = No\r\n"
               "[Animal.elk]\r\ny=2\r\n   x=1");
  g_assert_cmpstr(typed, ==, clean);
}

static void test_any_text_survives_saving(void) {
  static const char *const titles[] = {"a ; b",         " \"quoted\" ", "#1: 100% <b>&",
                                       "two\nlines\\n", "Élan 🐺",       ""};
  for (gsize i = 0; i < G_N_ELEMENTS(titles); i++) {
    g_autoptr(TrScenario) scenario = scene_ring();
    g_assert_true(tr_scenario_set(scenario, "scenario.title", titles[i], NULL));
    g_autofree char *saved = tr_scenario_format(scenario);
    g_autoptr(TrScenario) read = tr_scenario_parse(tr_models, NULL, saved, "a.ini", NULL);
    g_autofree char *title = tr_scenario_text(read, "scenario.title");
    g_autofree char *again = tr_scenario_format(read);
    g_assert_cmpstr(title, ==, titles[i]);
    g_assert_cmpstr(again, ==, saved);
  }
}

static void test_refusals_name_the_place(void) {
  static const char *const cases[][2] = {
      {"[predators]\n\ncuont = 4", "a.ini:3: predators.cuont:*count*"},
      {"[predator]\ncount = 4", "a.ini:1:*predators*"},
      {"[predators]\ncount = 4\ncount = 5", "a.ini:3: predators.count:*line 2*"},
      {"[predators]\ncount = -1", "a.ini:2: predators.count:*0 to 10000000*"},
      {"[predators]\ncount = 1 000", "a.ini:2: predators.count:*"},
      {"[predators]\nspeed = nan", "a.ini:2: predators.speed:*0 to 100*"},
      {"[predators]\nspeed =", "a.ini:2: predators.speed:*missing*"},
      {"[predators]\ntactic = suround", "a.ini:2: predators.tactic:*surround*"},
      {"[predators]\ncolour = green", "a.ini:2: predators.colour:*small-prey.colour*"},
      {"[predators]\nresilience = 4\n\v x", "a.ini:3: “x” is neither*"},
      {"[predators]\ncount", "a.ini:2:*"},
      {"count = 4", "a.ini:1:*"},
      {"[scenario]\nmodel = hnut", "a.ini:2:*hunt*"},
      {"[world]\nwidth = 16385", "a.ini:2: world.width:*16384*"},
      {"[world]\nwidth = 3\nheight = 3", "a.ini:2: world.width:*tiles*"},
      {"[animal.a]\nx = 500\ny = 1", "a.ini:2: animal.a.x:*0 to 119*"},
      {"\n[animal.a]\nx = 5", "a.ini:2: animal.a.y:*missing*"},
      {"[animal.a]\nx = 5\ny = 5\n[animal.b]\nx = 5\ny = 5", "a.ini:5: animal.b.x:*share*"},
      {"[change.1]\nstep = 5\nset = world.width=9", "a.ini:3: change.1.set:*during a run*"},
      {"[change.1]\nstep = 5\nset = predators.speed=-1", "a.ini:3: change.1.set:*0 to 100*"},
      {"; nothing\n", "a.ini:*no settings*"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    scene_assert_refused(cases[i][0], "a.ini", cases[i][1]);
}

static void test_cells_stay_text(void) {
  g_autofree char *path = scene_scratch_path("a.csv");
  g_autoptr(TrOutput) output = tr_output_open(path, NULL);
  g_autoptr(TrCsv) csv = tr_csv_new(output, TR_CSV_SEMICOLONS);
  tr_csv_add_text(csv, "=1+1");
  tr_csv_add_text(csv, "a;\"b\"");
  tr_csv_add_number(csv, -1.5);
  tr_csv_end_row(csv);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  g_assert_true(tr_output_commit(output, NULL));
  g_autofree char *text = scene_take_file(path);
  g_assert_cmpstr(text, ==, "'=1+1;\"a;\"\"b\"\"\";-1,5\r\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scenario/typed-like-clean", test_typed_like_clean);
  g_test_add_func("/scenario/any-text", test_any_text_survives_saving);
  g_test_add_func("/scenario/refusals", test_refusals_name_the_place);
  g_test_add_func("/csv/cells-stay-text", test_cells_stay_text);
  return g_test_run();
}
