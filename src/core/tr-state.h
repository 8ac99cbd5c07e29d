/* A world's state as named columns of numbers, so that it depends on no struct's layout. The same
 * calls save a world and load it. A state that is being loaded may come from anywhere: the first
 * fault is kept, and later calls do nothing. */
#pragma once

#include <glib.h>

#define TR_STATE_TYPE G_VARIANT_TYPE_VARDICT

/* A number in a struct. Loading refuses one that is outside its range, or not a number. */
typedef struct {
  const char *name; /* NULL ends a list */
  gsize offset;
  char type; /* as in GVariant, with 'c' for gint8 and 'f' for float */
  double min, max;
} TrMember;

// clang-format off
#define TR_MEMBER(name, Struct, member, min, max)                                                  \
  {name, G_STRUCT_OFFSET(Struct, member),                                                          \
   _Generic(((Struct *)NULL)->member, guint8: 'y', gint8: 'c', guint16: 'q', guint32: 'u',         \
            guint64: 't', gint64: 'x', float: 'f', double: 'd'), min, max}
// clang-format on
#define TR_ANY_MEMBER(name, Struct, member)                                                        \
  TR_MEMBER(name, Struct, member, -G_MAXDOUBLE, G_MAXDOUBLE)

typedef struct TrState TrState;

/* To save up to `limit` bytes into, and to load from. */
TrState *tr_state_new(gsize limit);
TrState *tr_state_open(GVariant *columns, guint step);
void tr_state_free(TrState *state);
GVariant *tr_state_end(TrState *state);

/* Of a state that is being loaded. */
guint tr_state_step(const TrState *state);

void tr_state_struct(TrState *state, const char *name, const TrMember *members, gpointer item);
/* Loading adds to the items in `items` the members listed, and makes the items if there are none.
 */
void tr_state_array(TrState *state, const char *name, const TrMember *members, GArray *items);
/* Returns `size` bytes to fill or to read, or NULL after a fault. */
guint8 *tr_state_bytes(TrState *state, const char *name, gsize size);

/* Notes a fault in the part `name` unless `holds`. Returns whether there is still none. */
gboolean tr_state_check(TrState *state, gboolean holds, const char *name);
gboolean tr_state_is_sound(const TrState *state, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrState, tr_state_free)
