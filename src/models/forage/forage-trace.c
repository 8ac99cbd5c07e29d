/* The classic trace. It goes from the list straight to a world, as a scenario's rows would cost
 * more than the run. */
#include "core/tr-number.h"
#include "io/tr-output.h"
#include "models/forage/forage-list.h"
#include "models/forage/forage-model.h"
#include "models/forage/forage-world.h"

enum { BLOCK_SIZE = 1 << 16, LONGEST_LINE = 2 * FORAGE_LONGEST_NUMBER + 64 };

#define PREFIX "Creature "
#define TEN(a) a "0" a "1" a "2" a "3" a "4" a "5" a "6" a "7" a "8" a "9"

static const char pairs[] =
    TEN("0") TEN("1") TEN("2") TEN("3") TEN("4") TEN("5") TEN("6") TEN("7") TEN("8") TEN("9");

/* Up to four digits, without a branch on their number. It writes past its end. */
static inline char *put_leading(char *text, guint value) {
  guint16 high = 0;
  guint16 low = 0;
  memcpy(&high, pairs + value / 100 * 2, sizeof high);
  memcpy(&low, pairs + value % 100 * 2, sizeof low);
  guint zeros = (guint)(value < 1000) + (value < 100) + (value < 10);
  guint32 word =
      GUINT32_TO_LE((GUINT16_FROM_LE(high) | (guint32)GUINT16_FROM_LE(low) << 16) >> 8 * zeros);
  memcpy(text, &word, sizeof word);
  return text + 4 - zeros;
}

static inline char *put_whole(char *text, guint64 value) {
  if (value < 10000)
    return put_leading(text, (guint)value);
  text = value < 100000000 ? put_leading(text, (guint)(value / 10000))
                           : put_whole(text, value / 10000);
  memcpy(text, pairs + value % 10000 / 100 * 2, 2);
  memcpy(text + 2, pairs + value % 100 * 2, 2);
  return text + 4;
}

/* A hundred times the significand fits in 64 bits, so the rounding to even is exact. */
char *forage_trace_number(char *text, double number) {
  guint64 bits = 0;
  memcpy(&bits, &number, sizeof bits);
  int shift = 1075 - (int)(bits >> 52 & 0x7ff);
  if (G_UNLIKELY(shift < 1))
    return text + strlen(g_ascii_formatd(text, FORAGE_LONGEST_NUMBER, "%.2f", number));
  const guint64 one = 1;
  guint64 scaled = ((bits & ((one << 52) - 1)) | one << 52) * 100;
  shift = MIN(shift, 63);
  guint64 hundredths = (scaled + (one << (shift - 1)) - 1 + (scaled >> shift & 1)) >> shift;
  *text = '-';
  text = put_whole(text + (bits >> 63), hundredths / 100);
  *text = '.';
  memcpy(text + 1, pairs + hundredths % 100 * 2, 2);
  return text + 3;
}

static inline char *put_line(char *text, const ForageCreature *creature) {
  memcpy(text, PREFIX "-", sizeof PREFIX);
  text = put_whole(text + strlen(PREFIX) + (creature->id < 0), (guint64)ABS(creature->id));
  *text++ = ':';
  *text++ = ' ';
  text = forage_trace_number(text, creature->at.x);
  *text++ = ',';
  *text++ = ' ';
  text = forage_trace_number(text, creature->at.y);
  *text++ = '\n';
  return text;
}

static ForageWorld *read_world(const char *text, const char *source, GError **error) {
  g_autoptr(GArray) records = forage_list_read(text, source, error);
  if (records == NULL)
    return NULL;
  g_autoptr(TrScenario) defaults = tr_scenario_new(&forage_model);
  ForageWorld *world = forage_world_new_empty(defaults);
  for (guint i = 0; i < records->len; i++) {
    const ForageRecord *record = &g_array_index(records, ForageRecord, i);
    const double *values = record->values;
    TrPoint at = {values[0], values[1]};
    if (record->kind == FORAGE_CREATURE)
      forage_add_creature(world, (gint64)record->id, at, (gint64)values[2]);
    else
      forage_add_food(world,
                      &(ForageFood){at, (gint64)record->id, (gint64)values[2], (gint64)values[3]});
  }
  forage_world_sort(world);
  return world;
}

gboolean forage_trace(const char *text, const char *source, TrOutput *output, GError **error) {
  g_autoptr(ForageWorld) world = read_world(text, source, error);
  if (world == NULL)
    return FALSE;
  g_autofree char *block = g_malloc(BLOCK_SIZE + LONGEST_LINE);
  char *end = block;
  for (; world->living->len > 0 && !tr_output_has_failed(output); forage_step(world)) {
    const ForageCreature *last = forage_creature(world, world->creatures->len - 1);
    for (const ForageCreature *creature = forage_creature(world, 0); creature <= last; creature++) {
      end = put_line(end, creature);
      if (end - block < BLOCK_SIZE)
        continue;
      /* Whole blocks pass the stream's buffer by. */
      tr_output_write(output, block, BLOCK_SIZE);
      end -= BLOCK_SIZE;
      memcpy(block, block + BLOCK_SIZE, end - block);
    }
  }
  tr_output_write(output, block, end - block);
  return TRUE;
}
