/* The example of docs/adding-a-model.md: lemmings wander along a cliff, and some fall off. */
#include "example/cliff-model.h"

#include "core/tr-random.h"
#include "core/tr-scenario.h"
#include "core/tr-state.h"
#include "draw/tr-frame.h"

enum { WIDTH = 40, MOST_LEMMINGS = 100 };
enum { STRIDE_PURPOSE };

typedef struct {
  guint32 lane;
  double x;
} Lemming;

typedef struct {
  guint64 seed;
  guint step;
  double stride;
  GArray *lemmings;
} Cliff;

static const TrParam lemmings[] = {
    {"count", "Count", "They start in the middle", NULL, TR_PARAM_WHOLE, 0, MOST_LEMMINGS, "20"},
    {"stride", "Stride", "The most that one moves", "tiles", TR_PARAM_REAL, 0, 9, "2",
     TR_PARAM_LIVE},
};

static const TrSection sections[] = {{"lemmings", "Lemmings", lemmings, G_N_ELEMENTS(lemmings)}};
static const TrChartInfo charts[] = {{"Lemmings", "animals"}};

static gboolean validate(const TrScenario *scenario, GError **error) {
  return TRUE;
}

static void list_metrics(const TrScenario *scenario, GArray *metrics) {
  TrMetric alive = {"alive", "Alive", "Those on the cliff",
                    .flags = TR_METRIC_HEADLINE | TR_METRIC_VITAL};
  g_array_append_val(metrics, alive);
}

static void apply(gpointer world, const TrScenario *scenario) {
  ((Cliff *)world)->stride = tr_scenario_number(scenario, "lemmings.stride");
}

static Cliff *new_empty(const TrScenario *scenario, guint step) {
  Cliff *cliff = g_new(Cliff, 1);
  *cliff = (Cliff){(guint64)tr_scenario_number(scenario, "scenario.seed"), step,
                   .lemmings = g_array_new(FALSE, TRUE, sizeof(Lemming))};
  apply(cliff, scenario);
  return cliff;
}

static gpointer create(const TrScenario *scenario, GError **error) {
  Cliff *cliff = new_empty(scenario, 0);
  for (guint lane = 0; lane < tr_scenario_number(scenario, "lemmings.count"); lane++)
    g_array_append_vals(cliff->lemmings, &(Lemming){lane, WIDTH / 2.0}, 1);
  return cliff;
}

static void free_cliff(gpointer world) {
  g_array_unref(((Cliff *)world)->lemmings);
  g_free(world);
}

static void step(gpointer world, TrWorkers *workers) {
  Cliff *cliff = world;
  guint64 key = tr_random_key(cliff->seed, ++cliff->step, STRIDE_PURPOSE);
  for (guint i = cliff->lemmings->len; i-- > 0;) {
    Lemming *lemming = &g_array_index(cliff->lemmings, Lemming, i);
    lemming->x += cliff->stride * (2 * tr_random_unit(tr_random(key, lemming->lane)) - 1);
    if (lemming->x < 0 || lemming->x > WIDTH)
      g_array_remove_index(cliff->lemmings, i);
  }
}

static void measure(gconstpointer world, double *values) {
  values[0] = ((const Cliff *)world)->lemmings->len;
}

static void draw(gconstpointer world, TrFrame *frame) {
  const GArray *all = ((const Cliff *)world)->lemmings;
  TrSpace space = tr_space_make(WIDTH, MOST_LEMMINGS, FALSE);
  tr_frame_begin(frame, &space, all->len);
  for (guint i = 0; i < all->len; i++) {
    const Lemming *lemming = &g_array_index(all, Lemming, i);
    tr_frame_add_mark(frame, &(TrMark){{(float)lemming->x, (float)lemming->lane + 0.5F},
                                       .facing = {1, 0},
                                       .size = 1,
                                       .glyph = TR_GLYPH_DROP,
                                       .colour = TR_COLOUR_ORANGE});
  }
}

/* The same call saves and loads. */
static void exchange(gpointer world, TrState *state) {
  static const TrMember members[] = {TR_MEMBER("lane", Lemming, lane, 0, MOST_LEMMINGS - 1),
                                     TR_MEMBER("x", Lemming, x, 0, WIDTH),
                                     {NULL}};
  tr_state_array(state, "lemmings", members, ((Cliff *)world)->lemmings);
}

static gpointer load(const TrScenario *scenario, TrState *state, GError **error) {
  Cliff *cliff = new_empty(scenario, tr_state_step(state));
  exchange(cliff, state);
  return cliff;
}

const TrModel cliff_model = {
    .name = "cliff",
    .label = "Lemmings on a cliff",
    .sections = sections,
    .n_sections = G_N_ELEMENTS(sections),
    .charts = charts,
    .n_charts = G_N_ELEMENTS(charts),
    .validate = validate,
    .list_metrics = list_metrics,
    .create = create,
    .free = free_cliff,
    .apply = apply,
    .step = step,
    .measure = measure,
    .draw = draw,
    .save = exchange,
    .load = load,
};
