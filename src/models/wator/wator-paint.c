#include "core/tr-change.h"
#include "core/tr-error.h"
#include "core/tr-random.h"
#include "draw/tr-mark.h"
#include "models/wator/wator-hands.h"
#include "models/wator/wator-step.h"

#include <glib/gi18n-lib.h>

enum { WIDEST_BRUSH = 4096, LONGEST_PATH = TR_LONGEST_TEXT - 60 };

typedef struct {
  int x, y;
} Cell;

/* In the order of the cells' states. */
static const TrChoice kinds[] = {
    {"water", N_("Water")}, {"fish", N_("Fish")}, {"sharks", N_("Sharks")}, {NULL}};

static const TrParam fields[] = {
    {"kind", N_("Kind"), N_("What fills the cells, with ages as at the start"), NULL,
     TR_PARAM_CHOICE, 0, 0, "fish", 0, kinds},
    {"width", N_("Width"), N_("Of the round brush"), N_("cells"), TR_PARAM_WHOLE, 1, WIDEST_BRUSH,
     "1"},
    {"path", N_("Path"), N_("The cells that it goes through, as X Y, X Y, …"), NULL, TR_PARAM_TEXT},
};

const TrSection wator_paint = {"paint", N_("Paint"), fields, G_N_ELEMENTS(fields)};

void wator_list_tools(const TrScenario *scenario, GArray *tools) {
  const TrTool all[] = {
      {{_("Fish"), FALSE, TR_GLYPH_FISH, (guint)tr_scenario_number(scenario, "fish.colour")},
       TR_GESTURE_BRUSH,
       WATOR_FISH},
      {{_("Sharks"), FALSE, TR_GLYPH_DART, (guint)tr_scenario_number(scenario, "sharks.colour")},
       TR_GESTURE_BRUSH,
       WATOR_SHARK},
      {{_("Erase"), .colour = TR_COLOUR_FAINT}, TR_GESTURE_BRUSH, WATOR_WATER, .erases = TRUE},
  };
  g_array_append_vals(tools, all, G_N_ELEMENTS(all));
}

/* A stroke ends where the brush leaves the ocean, and a long one is split to fit in a value. */
void wator_interpret(gconstpointer data, const TrScenario *scenario, const TrGesture *gesture,
                     GStrvBuilder *changes) {
  const WatorOcean *ocean = data;
  int width = (int)CLAMP(round(gesture->width), 1, WIDEST_BRUSH);
  g_autoptr(GString) path = g_string_new(NULL);
  Cell last = {0};
  for (guint i = 0; i < gesture->path->len; i++) {
    TrPoint at = g_array_index(gesture->path, TrPoint, i);
    Cell cell = {(int)CLAMP(at.x, 0, ocean->width - 1), (int)CLAMP(at.y, 0, ocean->height - 1)};
    gboolean is_in = fabs(at.x - cell.x - 0.5) <= 0.5 && fabs(at.y - cell.y - 0.5) <= 0.5;
    gboolean is_last = i == gesture->path->len - 1;
    int gap = MAX(ABS(cell.x - last.x), ABS(cell.y - last.y));
    if (path->len == 0 ? is_in : gap > (is_last || !is_in ? 0 : width / 8)) {
      g_string_append_printf(path, "%s%d %d", path->len > 0 ? ", " : "", cell.x, cell.y);
      last = cell;
    }
    if (path->len == 0 || (is_in && !is_last && path->len < LONGEST_PATH))
      continue;
    tr_changes_add(changes, TR_VERB_PAINT, "kind=%s width=%d path=%s", kinds[gesture->tool].name,
                   width, path->str);
    g_string_truncate(path, 0);
    if (is_in)
      g_string_printf(path, "%d %d", last.x, last.y);
  }
}

static GArray *read_path(const TrRow *deed, int width, int height, GError **error) {
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Cell));
  g_auto(GStrv) points = tr_names_split(tr_row_value(deed, "path")->text);
  for (char **point = points; *point != NULL; point++) {
    g_autofree char *column = g_strndup(*point, strcspn(*point, " "));
    gint64 x = 0;
    gint64 y = 0;
    if (!g_ascii_string_to_signed(column, 10, 0, width - 1, &x, NULL) ||
        !g_ascii_string_to_signed(g_strchug(*point + strlen(column)), 10, 0, height - 1, &y,
                                  NULL)) {
      tr_refuse(error, _("path: point %u is not a column from 0 to %d and a row from 0 to %d"),
                cells->len + 1, width - 1, height - 1);
      return NULL;
    }
    g_array_append_vals(cells, &(Cell){(int)x, (int)y}, 1);
  }
  if (cells->len == 0)
    tr_refuse(error, _("path: there is no point, as in “path=10 20, 15 20”"));
  return cells->len > 0 ? g_steal_pointer(&cells) : NULL;
}

gboolean wator_validate_deed(const TrScenario *scenario, TrVerb verb, const TrRow *deed,
                             GError **error) {
  g_autoptr(GArray) cells = read_path(deed, (int)tr_scenario_number(scenario, "world.width"),
                                      (int)tr_scenario_number(scenario, "world.height"), error);
  return cells != NULL;
}

/* The columns that a stroke covers in each row, from before `left` to after `right`. */
typedef struct {
  int left, right;
} Span;

static void add_dab(Span *spans, int height, Cell centre, int width) {
  for (int y = MAX(centre.y - width / 2, 0); y <= MIN(centre.y + width / 2, height - 1); y++) {
    int reach = (int)(sqrt(width * width - 4 * (y - centre.y) * (y - centre.y)) / 2);
    spans[y] = (Span){MIN(spans[y].left, centre.x - reach), MAX(spans[y].right, centre.x + reach)};
  }
}

static void paint_line(WatorOcean *ocean, Cell from, Cell to, int width, int state) {
  int top = MAX(MIN(from.y, to.y) - width / 2, 0);
  int bottom = MIN(MAX(from.y, to.y) + width / 2, ocean->height - 1);
  g_autofree Span *spans = g_new0(Span, ocean->height);
  for (int y = 0; y < ocean->height; y++)
    spans[y] = (Span){ocean->width, -1};
  int count = MAX(MAX(ABS(to.x - from.x), ABS(to.y - from.y)) / MAX(width / 16, 1), 1);
  for (int i = 0; i <= count; i++)
    add_dab(spans, ocean->height,
            (Cell){from.x + (to.x - from.x) * i / count, from.y + (to.y - from.y) * i / count},
            width);

  guint breed = state == WATOR_FISH ? ocean->rules.fish_breed : ocean->rules.shark_breed;
  guint64 key = tr_random_key(ocean->seed, ocean->step, WATOR_LUCK_PLACE);
  for (int y = top; y <= bottom; y++)
    for (int x = MAX(spans[y].left, 0); x <= MIN(spans[y].right, ocean->width - 1); x++) {
      guint64 luck = tr_random(key, (guint64)y * ocean->width + x);
      wator_ocean_set(ocean, x, y, (WatorCell){state, 1 + (int)tr_random_below(luck, breed)});
    }
}

void wator_act(gpointer data, const TrScenario *scenario, const TrChange *change) {
  WatorOcean *ocean = data;
  if (change->verb != TR_VERB_PAINT)
    return;
  g_autoptr(GArray) path = read_path(change->row, ocean->width, ocean->height, NULL);
  const Cell *cells = (const Cell *)path->data;
  for (guint i = path->len > 1; i < path->len; i++)
    paint_line(ocean, cells[MAX(i, 1) - 1], cells[i], (int)tr_row_number(change->row, "width"),
               (int)tr_row_number(change->row, "kind"));
}
