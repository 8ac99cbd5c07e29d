#include "draw/tr-facts.h"
#include "models/hunt/hunt-hands.h"

#include <glib/gi18n-lib.h>

static const char *const doings[HUNT_N_STATES] = {
    [HUNT_GRAZING] = N_("Grazing"),
    [HUNT_FLEEING] = N_("Running from predators"),
    [HUNT_CHARGING] = N_("Charging a group that is too small to kill it"),
    [HUNT_SCOUTING] = N_("Scouting for prey"),
    [HUNT_ESCAPING] = N_("Escaping after an attack"),
    [HUNT_CHASING] = N_("Chasing prey"),
    [HUNT_ANSWERING] = N_("Answering a howl"),
    [HUNT_CALLING] = N_("Shadowing prey, and howling for help"),
    [HUNT_STALKING] = N_("Stalking to its place in the hunt"),
    [HUNT_WAITING] = N_("Waiting in the ring"),
    [HUNT_DRIVING] = N_("Driving prey toward the others"),
    [HUNT_RUSHING] = N_("Rushing in for the kill"),
};

static void describe_predator(const HuntWorld *world, const HuntPredator *predator, GString *text) {
  const HuntRules *rules = &world->rules;
  const HuntSighting *quarry = &predator->intent.quarry;
  guint group_size = hunt_group_of(world, predator)->size;
  tr_facts_add(text, _("Health"), _("%s of %s"), tr_figure(round(predator->health)).text,
               tr_figure(rules->resilience).text);
  tr_facts_add(text, _("Group"), "%s", group_size > 1 ? tr_figure(group_size).text : _("alone"));
  if (quarry->id != 0) {
    tr_facts_add(text, _("Quarry"), "%s %" G_GUINT64_FORMAT,
                 _(hunt_kinds[hunt_kind(quarry->build)].label), quarry->id);
    if (rules->prizes[quarry->build].party > 1)
      tr_facts_add(text, _("Hunters on it"), _("%u, and it takes %u"), predator->intent.party,
                   rules->prizes[quarry->build].party);
  }
  tr_facts_number(text, _("Sight"), rules->sight);
}

static void describe_prey(const HuntWorld *world, const HuntBody *body, GString *text) {
  guint pursuers = 0;
  for (guint i = 0; i < world->predators->len; i++)
    pursuers += hunt_predator(world, i)->intent.quarry.id == body->id &&
                hunt_predator(world, i)->body.state != HUNT_DEAD;
  tr_facts_number(text, _("Hunted by"), pursuers);
  tr_facts_number(text, _("Hunters to kill it"), world->rules.prizes[body->build].hunters);
  tr_facts_number(text, _("Nutrition"), world->rules.prizes[body->build].nutrition);
  tr_facts_number(text, _("Flight distance"), world->rules.flight_distance);
}

void hunt_describe(gconstpointer data, TrSubject subject, GString *text) {
  const HuntWorld *world = data;
  const HuntBody *body = hunt_find(world, subject);
  g_assert(body != NULL);
  gboolean lies_in_wait = body->state == HUNT_WAITING && world->rules.tactic == HUNT_AMBUSH;
  tr_facts_line(text, "%s %" G_GUINT64_FORMAT, _(hunt_kinds[hunt_kind(body->build)].label),
                body->id);
  tr_facts_line(text, "%s", lies_in_wait ? _("Lying in ambush") : _(doings[body->state]));
  if (hunt_kind(body->build) == HUNT_PREDATOR)
    describe_predator(world, (const HuntPredator *)body, text);
  else
    describe_prey(world, body, text);
  tr_facts_position(text, body->x, body->y);
}
