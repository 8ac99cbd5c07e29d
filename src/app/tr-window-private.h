/* What the main window shares with the files of its actions. */
#pragma once

#include "app/tr-canvas.h"
#include "app/tr-window.h"

struct _TrWindow {
  AdwApplicationWindow parent;
  TrEngine *engine;
  TrDraft *draft;
  TrCanvas *canvas;
  GtkWindow *statistics;
  GtkNativeDialog *chooser;
  char *path;         /* of the scenario's file, or NULL */
  char *opening_path; /* of the one that is being built */
  guint kept_step;    /* the run has been saved or exported up to here */

  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  GtkWidget *reset_button;
  AdwButtonContent *run_content;
  GtkRange *speed;
  GtkLabel *speed_label;
  GtkViewport *form;
  GtkBox *stage, *toolbar, *layers;
};

/* tr-window.c */
void tr_window_notify(TrWindow *window, const char *text);
/* The statistics window if that is where the user is, and otherwise the main one. */
GtkWindow *tr_window_front(TrWindow *window);
void tr_window_show_title(TrWindow *window);

/* tr-window-actions.c */
void tr_window_add_actions(TrWindow *window);

/* tr-window-files.c */
void tr_window_open_path(TrWindow *window, const char *path);
/* Takes over `scenario`. Asks first if that would discard a run. */
void tr_window_open_scenario(TrWindow *window, TrScenario *scenario, const char *path);
void tr_window_choose_and_open(TrWindow *window);
void tr_window_choose_and_save(TrWindow *window);
void tr_window_choose_and_export(TrWindow *window);
