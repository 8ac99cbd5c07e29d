#include "models/hunt/hunt-score.h"

void hunt_events_begin_step(HuntWorld *world) {
  g_array_set_size(hunt_events(world, 0), 0);
  memset(world->tally, 0, sizeof world->tally);
  memset(world->prey_tally, 0, sizeof world->prey_tally);
  world->food_gain = world->food_eaten = 0;
}

HuntEvent hunt_event(HuntEventType type, guint64 actor, guint64 target, const HuntBody *place,
                     guint group_size) {
  return (HuntEvent){actor, target, group_size, place->x, place->y, (guint8)type, place->build};
}

void hunt_count_event(HuntWorld *world, const HuntEvent *event) {
  world->tally[event->type]++;
  world->prey_tally[event->type] += hunt_kind(event->build) != HUNT_PREDATOR;
}

void hunt_record(HuntWorld *world, HuntEvent event) {
  g_array_append_val(hunt_events(world, 0), event);
  hunt_count_event(world, &event);
  if (event.type == HUNT_KILL || event.type == HUNT_MAUL || event.type == HUNT_STARVE)
    world->census[hunt_kind(event.build)]--;
  if (event.type == HUNT_KILL) {
    world->food_gain += world->rules.prizes[event.build].nutrition;
    world->total_food_gain += world->rules.prizes[event.build].nutrition;
    hunt_score_kill(world, &event);
  }
}

void hunt_ledger_add(HuntLedger *ledger, HuntEvent event) {
  if (ledger->events == NULL)
    ledger->events = g_array_new(FALSE, FALSE, sizeof(HuntEvent));
  g_array_append_val(ledger->events, event);
}

void hunt_record_ledgers(HuntWorld *world, guint n_bands) {
  for (guint band = 0; band < n_bands; band++) {
    HuntLedger *ledger = &world->ledgers[band];
    if (ledger->events == NULL)
      continue;
    for (guint i = 0; i < ledger->events->len; i++)
      hunt_record(world, g_array_index(ledger->events, HuntEvent, i));
    world->food_eaten += ledger->food_eaten;
    ledger->food_eaten = 0;
    g_array_set_size(ledger->events, 0);
  }
}
