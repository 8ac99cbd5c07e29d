#include "draw/tr-facts.h"
#include "models/hunt/hunt-hands.h"

#include <glib/gi18n-lib.h>

static const char *const doings[HUNT_N_STATES] = {
    [HUNT_GRAZING] = N_("Grazing"),
    [HUNT_FORAGING] = N_("Walking to better grass"),
    [HUNT_FLEEING] = N_("Running from predators"),
    [HUNT_CHARGING] = N_("Charging a group that is too small to kill it"),
    [HUNT_SCOUTING] = N_("Scouting for prey"),
    [HUNT_RESTING] = N_("Resting after a meal"),
    [HUNT_ESCAPING] = N_("Escaping after an attack"),
    [HUNT_CHASING] = N_("Chasing prey"),
    [HUNT_ANSWERING] = N_("Answering a howl"),
    [HUNT_CALLING] = N_("Shadowing prey, and howling for help"),
    [HUNT_STALKING] = N_("Stalking to its place in the hunt"),
    [HUNT_WAITING] = N_("Waiting in the ring"),
    [HUNT_DRIVING] = N_("Driving prey toward the others"),
    [HUNT_RUSHING] = N_("Rushing in for the kill"),
};

static void describe_life(const HuntWorld *world, const HuntBody *body, GString *text) {
  const HuntKindRules *own = &world->rules.kinds[hunt_kind(body->build)];
  if (!isnan(hunt_health(world, body)))
    tr_facts_add(text, _("Health"), _("%s of %s"), tr_figure(round(hunt_health(world, body))).text,
                 tr_figure(own->resilience).text);
  if (!world->rules.breeds || own->breed_age == 0)
    return;
  guint age = hunt_kind(body->build) == HUNT_PREDATOR
                  ? ((const HuntPredator *)body)->age
                  : hunt_life(world, (guint)(body - hunt_prey(world, 0)))->age;
  if (age < own->breed_age)
    tr_facts_number(text, _("Steps until it can breed"), own->breed_age - age);
  else
    tr_facts_add(text, _("Breeds"), "%s", _("once it has food and room"));
}

static void describe_predator(const HuntWorld *world, const HuntPredator *predator, GString *text) {
  const HuntRules *rules = &world->rules;
  const HuntSighting *quarry = &predator->intent.quarry;
  guint group_size = hunt_group_of(world, predator)->size;
  tr_facts_add(text, _("Group"), "%s", group_size > 1 ? tr_figure(group_size).text : _("alone"));
  if (rules->shares_by_rank && group_size > 1)
    tr_facts_add(text, _("Rank"), _("%s of %s"),
                 tr_figure(hunt_rank_in_group(world, predator)).text, tr_figure(group_size).text);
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

static void describe_tile(const HuntWorld *world, HuntTile tile, GString *text) {
  HuntGround ground = hunt_land_ground(&world->land, tile);
  if (ground != HUNT_OPEN_LAND) {
    tr_facts_line(text, "%s", _(hunt_grounds[ground].label));
    tr_facts_line(text, "%s", _("Nobody can cross it"));
    return;
  }
  const HuntPatch *patch = hunt_patch_at(&world->grass, (TrVec){(float)tile.x, (float)tile.y});
  double most = world->rules.grass.capacity * patch->soil;
  guint grazers = 0;
  for (guint i = 0; i < world->prey->len; i++)
    grazers += hunt_is_calm(hunt_prey(world, i)) &&
               hunt_patch_at(&world->grass,
                             hunt_centre(&world->rules.space, hunt_prey(world, i))) == patch;
  tr_facts_line(text, "%s", _("Patch of grass"));
  tr_facts_line(text, "%s",
                most == 0                    ? _("Nothing grows here")
                : grazers > 0                ? _("Being grazed")
                : patch->grass < 0.99 * most ? _("Growing back")
                                             : _("Fully grown"));
  tr_facts_add(text, _("Grass"), _("%s of %s"), tr_figure(round(patch->grass)).text,
               tr_figure(round(most)).text);
  tr_facts_number(text, _("Prey on it"), grazers);
}

void hunt_describe(gconstpointer data, TrSubject subject, GString *text) {
  const HuntWorld *world = data;
  HuntTile tile;
  if (hunt_subject_tile(subject, &tile)) {
    describe_tile(world, tile, text);
    tr_facts_position(text, tile.x, tile.y);
    return;
  }
  const HuntBody *body = hunt_find(world, subject);
  g_assert(body != NULL);
  gboolean lies_in_wait = body->state == HUNT_WAITING && world->rules.tactic == HUNT_AMBUSH;
  tr_facts_line(text, "%s %" G_GUINT64_FORMAT, _(hunt_kinds[hunt_kind(body->build)].label),
                body->id);
  tr_facts_line(text, "%s", lies_in_wait ? _("Lying in ambush") : _(doings[body->state]));
  describe_life(world, body, text);
  if (hunt_kind(body->build) == HUNT_PREDATOR)
    describe_predator(world, (const HuntPredator *)body, text);
  else
    describe_prey(world, body, text);
  tr_facts_position(text, body->x, body->y);
}
