#include "models/wator/wator-hands.h"

#include "draw/tr-facts.h"
#include "models/wator/wator-ocean.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static gboolean is_in(const WatorOcean *ocean, TrPoint at) {
  return at.x >= 0 && at.y >= 0 && at.x < ocean->width && at.y < ocean->height;
}

TrSubject wator_pick(gconstpointer data, TrPoint at, double reach) {
  return is_in(data, at) ? (TrSubject)(at.y + 1) << 32 | (guint)at.x : 0;
}

gboolean wator_locate(gconstpointer data, TrSubject subject, TrSpot *spot) {
  *spot = (TrSpot){{(guint32)subject + 0.5, (double)(subject >> 32) - 0.5}, 1};
  return is_in(data, spot->at);
}

static const char *doing_of(const WatorRules *rules, WatorCell cell, const guint around[3]) {
  if (cell.state == WATOR_WATER)
    return _("Nothing is in this cell");
  gboolean is_shark = cell.state >= WATOR_SHARK;
  if (is_shark && around[WATOR_FISH] > 0)
    return _("Has a fish within reach");
  if (is_shark && cell.state - WATOR_SHARK >= rules->starve)
    return _("Starves unless a fish comes near");
  if (around[WATOR_WATER] == 0)
    return _("Has no room to move");
  if (cell.age >= (is_shark ? rules->shark_breed : rules->fish_breed))
    return _("Breeds at its next move");
  return is_shark ? _("Searching for fish") : _("Swimming at random");
}

void wator_describe(gconstpointer data, TrSubject subject, GString *text) {
  const char *const names[] = {_("Water"), C_("one", "Fish"), _("Shark")};
  const WatorOcean *ocean = data;
  int x = (int)(guint32)subject;
  int y = (int)(subject >> 32) - 1;
  WatorCell cell = wator_ocean_get(ocean, x, y);
  guint around[3] = {0};
  for (int way = 0; way < 9; way++) {
    int dx = way % 3 - 1;
    int dy = way / 3 - 1;
    int state = wator_ocean_get(ocean, (x + dx + ocean->width) % ocean->width,
                                (y + dy + ocean->height) % ocean->height)
                    .state;
    around[MIN(state, WATOR_SHARK)] +=
        ABS(dx) + ABS(dy) == 1 || (dx * dy != 0 && ocean->rules.neighbours == 8);
  }
  tr_facts_line(text, "%s", names[MIN(cell.state, WATOR_SHARK)]);
  tr_facts_line(text, "%s", doing_of(&ocean->rules, cell, around));
  if (cell.state != WATOR_WATER)
    tr_facts_number(text, _("Age"), cell.age);
  if (cell.state >= WATOR_SHARK)
    tr_facts_add(text, _("Hunger"), _("%s of %s"), tr_figure(cell.state - WATOR_SHARK).text,
                 tr_figure(ocean->rules.starve).text);
  tr_facts_number(text, _("Fish next to it"), around[WATOR_FISH]);
  tr_facts_number(text, _("Sharks next to it"), around[WATOR_SHARK]);
  tr_facts_position(text, x, y);
}
