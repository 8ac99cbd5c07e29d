#include "models/hunt/hunt-report.h"

#include "models/hunt/hunt-world.h"

#include <glib/gi18n-lib.h>

enum {
  FOOD_GAIN_CHART,
  PREDATOR_CHART,
  PREY_CHART,
  GRASS_CHART,
  GROUP_CHART,
  FOOD_CHART,
  DEATH_CHART,
  BIRTH_CHART
};

const TrChartInfo hunt_charts[HUNT_N_CHARTS] = {
    [FOOD_GAIN_CHART] = {N_("Average food gain per iteration"), N_("hit points a step"),
                         "food_gain"},
    [PREDATOR_CHART] = {N_("Predator count"), N_("animals")},
    [PREY_CHART] = {N_("Prey count"), N_("animals")},
    [GRASS_CHART] = {N_("Grass"), N_("hit points")},
    [GROUP_CHART] = {N_("Groups"), N_("groups")},
    [FOOD_CHART] = {N_("Food in each step"), N_("hit points")},
    [DEATH_CHART] = {N_("Deaths in each step"), N_("animals")},
    [BIRTH_CHART] = {N_("Births in each step"), N_("animals")},
};

static const TrMetric all_metrics[] = {
    {"predators", N_("Predators"), N_("Predators alive"), PREDATOR_CHART, "predators.colour",
     TR_METRIC_HEADLINE | TR_METRIC_PHASE_Y | TR_METRIC_VITAL},
    {"prey", N_("Prey"), N_("Prey alive, of all classes"), PREY_CHART, NULL,
     TR_METRIC_HEADLINE | TR_METRIC_PHASE_X},
    {"small_prey", N_("Small"), N_("Small prey alive"), PREY_CHART, "small-prey.colour"},
    {"medium_prey", N_("Medium"), N_("Medium prey alive"), PREY_CHART, "medium-prey.colour"},
    {"large_prey", N_("Large"), N_("Large prey alive"), PREY_CHART, "large-prey.colour"},
    {"groups", N_("Groups"), N_("Groups of two or more predators"), GROUP_CHART, NULL,
     TR_METRIC_HEADLINE},
    {"kills", N_("Prey killed"), N_("Prey killed in this step"), DEATH_CHART},
    {"food_gain", N_("Food gain"), N_("The nutrition of the prey killed in this step"), FOOD_CHART},
    {"average_food_gain", N_("Average food gain"), N_("All food gain so far over the steps so far"),
     FOOD_GAIN_CHART, NULL, TR_METRIC_HEADLINE},
    {"food_eaten", N_("Food eaten"), N_("The part of the food gain that became hit points"),
     FOOD_CHART},
    {"starved", N_("Predators starved"), N_("Predators that starved in this step"), DEATH_CHART},
    {"killed_by_prey", N_("Predators killed"), N_("Predators killed by prey in this step"),
     DEATH_CHART},
    {"grass", N_("Grass"), N_("The grass that stands, in hit points"), GRASS_CHART, NULL,
     TR_METRIC_HEADLINE | TR_METRIC_MAIN, &(const TrColour){TR_COLOUR_GREEN}},
    {"predator_births", N_("Predators born"), N_("Predators born in this step"), BIRTH_CHART,
     "predators.colour"},
    {"prey_births", N_("Prey born"), N_("Prey born in this step"), BIRTH_CHART},
    {"prey_starved", N_("Prey starved"), N_("Prey that starved in this step"), DEATH_CHART},
};

/* The colour's key of the one class of prey that breeds alone in a world, or NULL. */
static const char *only_class(const TrScenario *scenario, const HuntRules *rules) {
  static const char *const keys[HUNT_N_KINDS] = {[HUNT_SMALL] = "small-prey.colour",
                                                 [HUNT_MEDIUM] = "medium-prey.colour",
                                                 [HUNT_LARGE] = "large-prey.colour"};
  const char *key = NULL;
  guint n_classes = 0;
  for (HuntKind kind = 0; kind < HUNT_N_KINDS; kind++)
    if (keys[kind] != NULL && rules->kinds[kind].count > 0 && n_classes++ == 0)
      key = keys[kind];
  return n_classes == 1 && rules->breeds && !rules->spawns &&
                 tr_table_n_rows(tr_scenario_table(scenario, "animal")) == 0
             ? key
             : NULL;
}

void hunt_list_metrics(const TrScenario *scenario, GArray *metrics) {
  HuntRules rules;
  hunt_rules_read(&rules, scenario);
  const char *only = only_class(scenario, &rules);
  for (gsize i = 0; i < G_N_ELEMENTS(all_metrics); i++) {
    TrMetric metric = all_metrics[i];
    gboolean needs_grass = metric.chart == GRASS_CHART || g_str_equal(metric.name, "prey_starved");
    if ((needs_grass && !rules.grass.enabled) || (metric.chart == BIRTH_CHART && !rules.breeds))
      metric.flags = TR_METRIC_UNUSED;
    if (metric.chart == PREY_CHART && (rules.grass.enabled || rules.breeds))
      metric.flags |= TR_METRIC_MAIN;
    if (metric.chart == PREY_CHART && only != NULL) {
      metric.flags = metric.colour_key != NULL ? TR_METRIC_UNUSED : metric.flags;
      metric.colour_key = only;
    }
    g_array_append_val(metrics, metric);
  }
}

void hunt_measure(gconstpointer data, double *values) {
  const HuntWorld *world = data;
  const double measured[G_N_ELEMENTS(all_metrics)] = {
      world->census[HUNT_PREDATOR],
      hunt_prey_count(world),
      world->census[HUNT_SMALL],
      world->census[HUNT_MEDIUM],
      world->census[HUNT_LARGE],
      world->n_groups,
      world->tally[HUNT_KILL],
      world->food_gain,
      world->total_food_gain / MAX(world->step, 1),
      world->food_eaten,
      world->tally[HUNT_STARVE] - world->prey_tally[HUNT_STARVE],
      world->tally[HUNT_MAUL],
      world->grass.standing,
      world->tally[HUNT_BIRTH] - world->prey_tally[HUNT_BIRTH],
      world->prey_tally[HUNT_BIRTH],
      world->prey_tally[HUNT_STARVE],
  };
  memcpy(values, measured, sizeof measured);
}

const char *const hunt_animal_columns[] = {"id",     "kind",  "x",     "y",
                                           "health", "group", "state", NULL};

static const char *const state_names[HUNT_N_STATES] = {
    [HUNT_GRAZING] = "grazing",     [HUNT_FLEEING] = "fleeing",   [HUNT_CHARGING] = "charging",
    [HUNT_SCOUTING] = "scouting",   [HUNT_ESCAPING] = "escaping", [HUNT_CHASING] = "chasing",
    [HUNT_ANSWERING] = "answering", [HUNT_CALLING] = "calling",   [HUNT_STALKING] = "stalking",
    [HUNT_WAITING] = "waiting",     [HUNT_DRIVING] = "driving",   [HUNT_RUSHING] = "rushing",
    [HUNT_FORAGING] = "foraging",   [HUNT_RESTING] = "resting",
};

static TrCell unless_zero(guint64 number) {
  return (TrCell){number != 0 ? (double)number : NAN};
}

static int compare_ids(gconstpointer a, gconstpointer b) {
  guint64 first = (*(const HuntBody *const *)a)->id;
  guint64 second = (*(const HuntBody *const *)b)->id;
  return (first > second) - (first < second);
}

void hunt_list_animals(gconstpointer data, TrRowFunc emit, gpointer user_data) {
  const HuntWorld *world = data;
  g_autoptr(GPtrArray) bodies = g_ptr_array_sized_new(hunt_count_bodies(world));
  for (guint i = 0; i < hunt_count_bodies(world); i++)
    g_ptr_array_add(bodies, hunt_body(world, i));
  g_ptr_array_sort(bodies, compare_ids);

  for (guint i = 0; i < bodies->len; i++) {
    const HuntBody *body = bodies->pdata[i];
    const HuntPredator *predator =
        hunt_kind(body->build) == HUNT_PREDATOR ? bodies->pdata[i] : NULL;
    const TrCell cells[] = {
        {(double)body->id},
        {.text = hunt_kinds[hunt_kind(body->build)].name},
        {body->x},
        {body->y},
        {hunt_health(world, body)},
        unless_zero(predator != NULL ? hunt_group_of(world, predator)->id : 0),
        {.text = state_names[body->state]},
    };
    if (body->state != HUNT_DEAD)
      emit(cells, user_data);
  }
}

const char *const hunt_event_columns[] = {"event", "actor", "target", "x", "y", "group_size", NULL};

static const char *const event_names[HUNT_N_EVENTS] = {
    [HUNT_KILL] = "kill",   [HUNT_HOWL] = "howl",     [HUNT_ATTACK] = "attack",
    [HUNT_MAUL] = "maul",   [HUNT_ESCAPE] = "escape", [HUNT_STARVE] = "starve",
    [HUNT_SPAWN] = "spawn", [HUNT_BIRTH] = "birth",
};

void hunt_list_events(gconstpointer data, TrRowFunc emit, gpointer user_data) {
  const GArray *events = hunt_events(data, 0);
  for (guint i = 0; i < events->len; i++) {
    const HuntEvent *event = &g_array_index(events, HuntEvent, i);
    const TrCell cells[] = {
        {.text = event_names[event->type]},
        {(double)event->actor},
        unless_zero(event->target),
        {event->x},
        {event->y},
        unless_zero(event->group_size),
    };
    emit(cells, user_data);
  }
}
