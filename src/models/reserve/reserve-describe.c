/* Like the canvas, descriptions tell of the distribution that the next step will make. */
#include "draw/tr-facts.h"
#include "models/reserve/reserve-hands.h"
#include "models/reserve/reserve-world.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { MOST_LISTED = 5 };

typedef struct {
  const ReserveLayout *layout;
  const ReservePopulation *population;
  const ReserveSource *source;
  GString *lines;
  guint count;
} Listing;

static void list_flow(const ReserveFlow *flow, gpointer data) {
  Listing *listing = data;
  const ReservePopulation *population = &listing->layout->populations[flow->population];
  const ReserveSource *source = &listing->layout->sources[flow->source];
  if ((population != listing->population && source != listing->source) ||
      ++listing->count > MOST_LISTED)
    return;
  g_autofree char *label = source == listing->source
                               ? g_strdup_printf(_("To %s"), population->row->name)
                               : g_strdup_printf(_("From %s"), source->row->name);
  tr_facts_number(listing->lines, label, flow->amount);
}

static void describe_population(const ReserveWorld *world, const ReserveMeal *meal, guint place,
                                GString *text) {
  const ReservePopulation *population = &world->layout->populations[place];
  const TrEater *eater = &meal->eaters[place];
  double fullness = reserve_meal_fullness(meal, place);
  tr_facts_line(text, "%s (%s)", population->row->name, population->species->row->name);
  if (eater->size == 0)
    tr_facts_line(text, "%s", _("Has died out"));
  else if (fullness == 1)
    tr_facts_line(text, "%s",
                  population->species->growth > 0 ? _("Fully fed, and growing") : _("Fully fed"));
  else
    tr_facts_line(text, _("Hungry: gets %.0f%% of its need"), floor(fullness * 100));
  tr_facts_number(text, _("Animals"), eater->size);
  tr_facts_number(text, _("Weight in sharing"), eater->dominance * eater->size);
  tr_facts_add(text, _("Food"), _("%s of %s"), tr_figure(eater->share).text,
               tr_figure(population->species->need * eater->size).text);
}

static void describe_source(const ReserveLayout *layout, const ReserveMeal *meal, guint place,
                            GString *text) {
  const ReserveSource *source = &layout->sources[place];
  double rating = meal->ratings[source->audience];
  tr_facts_line(text, "%s (%s)", source->row->name, tr_row_value(source->row, "food")->text);
  if (isnan(rating))
    tr_facts_line(text, "%s", _("Unused: nobody who eats this can reach it"));
  else
    tr_facts_line(text, "%s",
                  meal->eaten[place] < source->output ? _("More than its eaters still need")
                                                      : _("Eaten bare"));
  tr_facts_number(text, _("Output"), source->output);
  tr_facts_number(text, _("Left over"), source->output - meal->eaten[place]);
  if (!isnan(rating))
    tr_facts_number(text, _("Competition rating"), rating);
}

static void describe_tile(const ReserveLayout *layout, TrPoint tile, GString *text) {
  ReserveTerrain terrain = reserve_map_terrain(layout->map, (guint)tile.x, (guint)tile.y);
  const TrRow *rectangle = reserve_find_rectangle(layout, tile);
  if (rectangle != NULL)
    tr_facts_line(text, "%s (%s)", rectangle->name, _(reserve_terrains[terrain].label));
  else
    tr_facts_line(text, "%s", _(reserve_terrains[terrain].label));
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0, count = 0; i < layout->n_species && count <= MOST_LISTED; i++)
    if (layout->species[i].terrains >> terrain & 1)
      g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "",
                             ++count > MOST_LISTED ? "…" : layout->species[i].row->name);
  if (names->len > 0)
    tr_facts_line(text, _("Can be crossed by %s"), names->str);
  else
    tr_facts_line(text, "%s", _("No species can cross it"));
}

void reserve_describe(gconstpointer data, TrSubject subject, GString *text) {
  const ReserveWorld *world = data;
  const ReserveLayout *layout = world->layout;
  g_autoptr(GString) flows = g_string_new(NULL);
  Listing listing = {layout, reserve_find_population(layout, subject),
                     reserve_find_source(layout, subject), flows};
  g_autoptr(ReserveMeal) meal = reserve_forecast(world, list_flow, &listing);
  TrSpot spot;
  reserve_locate(world, subject, &spot);
  if (listing.population != NULL)
    describe_population(world, meal, (guint)(listing.population - layout->populations), text);
  else if (listing.source != NULL)
    describe_source(layout, meal, (guint)(listing.source - layout->sources), text);
  else
    describe_tile(layout, spot.at, text);
  g_string_append(text, flows->str);
  if (listing.count > MOST_LISTED)
    tr_facts_number(text, _("Further flows"), listing.count - MOST_LISTED);
  tr_facts_position(text, floor(spot.at.x), floor(spot.at.y));
}
