#include "lab/tr-factor.h"

#include "core/tr-error.h"
#include "core/tr-number.h"
#include "io/tr-sheet.h"

#include <glib/gi18n-lib.h>

#define DIGITS "0123456789"
/* Sums of two such numbers still fit. */
#define MOST_UNITS G_GINT64_CONSTANT(1000000000000000000)

enum { MOST_PLACES = 18 };

/* `units` over ten to the power of `places`. */
typedef struct {
  gint64 units;
  int places;
} Decimal;

static void clear_varied(gpointer varied) {
  g_free(((TrVaried *)varied)->name);
}

TrFactor *tr_factor_new(void) {
  TrFactor *factor = g_new(TrFactor, 1);
  *factor = (TrFactor){g_array_new(FALSE, FALSE, sizeof(TrVaried)), g_ptr_array_new(),
                       g_string_chunk_new(4096), .lines = g_array_new(FALSE, FALSE, sizeof(guint))};
  g_array_set_clear_func(factor->keys, clear_varied);
  return factor;
}

void tr_factor_free(TrFactor *factor) {
  g_array_unref(factor->keys);
  g_ptr_array_unref(factor->values);
  g_string_chunk_free(factor->texts);
  g_free(factor->text);
  g_free(factor->source);
  g_array_unref(factor->lines);
  g_free(factor);
}

void tr_factor_add_key(TrFactor *factor, const TrScenario *scenario, const TrKey *key) {
  g_autoptr(TrScenario) with_row = tr_scenario_copy(scenario);
  TrVaried varied = {tr_row_key(tr_scenario_edit_row(with_row, key), key->param->key), *key};
  g_array_append_val(factor->keys, varied);
}

static gboolean is_plain_decimal(const char *text) {
  text += *text == '-';
  gsize whole = strspn(text, DIGITS);
  gsize fraction = text[whole] == '.' ? strspn(text + whole + 1, DIGITS) : 0;
  return whole > 0 && text[whole + (fraction > 0) + fraction] == '\0';
}

gboolean tr_factor_add_value(TrFactor *factor, const char *text, GError **error) {
  const TrVaried *varied =
      &g_array_index(factor->keys, TrVaried, factor->values->len % factor->keys->len);
  const TrParam *param = varied->key.param;
  TrValue value;
  if (!tr_param_parse(param, text, &value, error)) {
    g_prefix_error(error, "%s: ", varied->name);
    return FALSE;
  }
  g_autofree char *spelt =
      tr_param_is_number(param) && is_plain_decimal(text) ? NULL : tr_param_format(param, &value);
  g_free(value.text);
  g_ptr_array_add(factor->values,
                  g_string_chunk_insert(factor->texts, spelt != NULL ? spelt : text));
  return TRUE;
}

static gboolean shift_to(Decimal *number, int places) {
  for (; number->places < places && ABS(number->units) < MOST_UNITS / 10; number->places++)
    number->units *= 10;
  return number->places >= places && number->places <= MOST_PLACES;
}

/* `text` is a number. FALSE if it has too many digits. */
static gboolean read_decimal(const char *text, Decimal *number) {
  *number = (Decimal){0};
  gboolean is_in_fraction = FALSE;
  const char *at = text + strspn(text, "+-");
  for (; *at != '\0' && g_ascii_tolower(*at) != 'e'; at++) {
    if (number->units >= MOST_UNITS / 10)
      return FALSE;
    if (g_ascii_isdigit(*at))
      *number = (Decimal){number->units * 10 + (*at - '0'), number->places + is_in_fraction};
    is_in_fraction |= !g_ascii_isdigit(*at);
  }
  gint64 exponent = *at != '\0' ? g_ascii_strtoll(at + 1, NULL, 10) : 0;
  number->places -= (int)CLAMP(exponent, -1000, 1000);
  number->units *= *text == '-' ? -1 : 1;
  return shift_to(number, 0);
}

static char *format_decimal(Decimal number) {
  for (; number.places > 0 && number.units % 10 == 0; number.places--)
    number.units /= 10;
  GString *text = g_string_new(number.units < 0 ? "-" : "");
  g_string_append_printf(text, "%0*" G_GINT64_FORMAT, number.places + 1, ABS(number.units));
  if (number.places > 0)
    g_string_insert_c(text, (gssize)text->len - number.places, '.');
  return g_string_free(text, FALSE);
}

/* Gives FROM, TO and STEP the same places. */
static gboolean read_range(const char *text, Decimal range[3], GError **error) {
  g_auto(GStrv) parts = g_strsplit(text, ":", -1);
  if (g_strv_length(parts) != 3)
    return tr_refuse(error, _("a range is written FROM:TO:STEP"));
  gboolean fits = TRUE;
  int places = 0;
  for (guint i = 0; i < 3; i++) {
    if (!tr_number_parse(g_strstrip(parts[i]), FALSE, &(double){0}, error))
      return FALSE;
    fits &= read_decimal(parts[i], &range[i]);
    places = MAX(places, range[i].places);
  }
  for (guint i = 0; i < 3; i++)
    fits = fits && shift_to(&range[i], places);
  if (!fits)
    return tr_refuse(error, _("the numbers of a range have at most %d digits"), MOST_PLACES);
  if (range[2].units <= 0)
    return tr_refuse(error, _("the step of a range has to be above zero"));
  return range[0].units <= range[1].units ||
         tr_refuse(error,
                   _("this range goes backward; write FROM:TO:STEP, with the lower end first"));
}

static gboolean add_range(TrFactor *factor, const char *text, GError **error) {
  const char *name = g_array_index(factor->keys, TrVaried, 0).name;
  Decimal range[3] = {{0}, {0}, {1}};
  if (!read_range(text, range, error)) {
    g_autofree char *excerpt = tr_excerpt(text);
    g_prefix_error(error, "%s=%s: ", name, excerpt);
    return FALSE;
  }
  if ((range[1].units - range[0].units) / MAX(range[2].units, 1) + factor->values->len >=
      TR_MOST_LEVELS)
    return tr_refuse(error, _("%s: a key takes at most %d values"), name, TR_MOST_LEVELS);
  for (Decimal at = range[0]; at.units <= range[1].units; at.units += range[2].units) {
    g_autofree char *value = format_decimal(at);
    if (!tr_factor_add_value(factor, value, error))
      return FALSE;
  }
  return TRUE;
}

TrFactor *tr_factor_parse(const TrScenario *scenario, const char *text, GError **error) {
  g_autofree char *name = NULL;
  g_autofree char *list = NULL;
  TrKey key;
  if (!tr_key_split_assignment(text, &name, &list, error))
    return NULL;
  if (!tr_key_parse(tr_scenario_model(scenario), name, &key, error)) {
    g_autofree char *excerpt = tr_excerpt(name);
    g_prefix_error(error, "%s: ", excerpt);
    return NULL;
  }
  g_autoptr(TrFactor) factor = tr_factor_new();
  factor->text = g_strdup(text);
  tr_factor_add_key(factor, scenario, &key);
  g_auto(GStrv) items = tr_sheet_split(list, ',');
  if (*items == NULL) {
    tr_refuse(error, _("%s: the values are missing; write 1,2,5 or FROM:TO:STEP"), name);
    return NULL;
  }
  for (char **item = items; *item != NULL; item++)
    if (!(tr_param_is_number(key.param) && strchr(*item, ':') != NULL
              ? add_range(factor, *item, error)
              : tr_factor_add_value(factor, *item, error)))
      return NULL;
  return g_steal_pointer(&factor);
}
