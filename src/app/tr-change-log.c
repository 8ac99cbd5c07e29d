#include "app/tr-change-log.h"

#include "app/tr-widgets.h"

#include <glib/gi18n-lib.h>

enum { MOST_ROWS = 12 };

static void go_to_row(TrEngine *engine, GObject *row) {
  tr_engine_seek(engine, GPOINTER_TO_UINT(g_object_get_data(row, "step")));
}

static void refresh(AdwPreferencesGroup *group, TrEngine *engine) {
  const TrBenchView *view = tr_engine_view(engine);
  GPtrArray *rows = g_object_get_data(G_OBJECT(group), "rows");
  g_autoptr(GArray) entries = tr_journal_entries(view->record);
  guint count = 0;
  for (guint i = entries->len; i-- > 0 && count < MOST_ROWS;) {
    const TrEntry *entry = &g_array_index(entries, TrEntry, i);
    if (entry->row < view->n_planned)
      continue;
    if (count == rows->len) {
      g_ptr_array_add(
          rows, g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL));
      tr_listen(rows->pdata[count], "activated", G_CALLBACK(go_to_row), engine);
      adw_preferences_group_add(group, rows->pdata[count]);
    }
    g_autofree char *title = g_strdup_printf(_("After step %u"), entry->step);
    g_autofree char *words = tr_journal_entry_words(view->record, entry);
    g_object_set_data(rows->pdata[count], "step", GUINT_TO_POINTER(entry->step));
    g_object_set(rows->pdata[count++], "title", title, "subtitle", words, NULL);
  }
  while (rows->len > count)
    adw_preferences_group_remove(group, g_ptr_array_steal_index(rows, rows->len - 1));
  gtk_widget_set_visible(GTK_WIDGET(group), count > 0);
}

GtkWidget *tr_change_log_new(TrEngine *engine) {
  GtkWidget *group =
      g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Changes in this run"), "description",
                   _("From the latest; choose one to go to its step"), NULL);
  g_object_set_data_full(G_OBJECT(group), "rows", g_ptr_array_new(),
                         (GDestroyNotify)g_ptr_array_unref);
  tr_listen(engine, "changed", G_CALLBACK(refresh), group);
  refresh(ADW_PREFERENCES_GROUP(group), engine);
  return group;
}
