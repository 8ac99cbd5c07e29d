#include "cli/cli-progress.h"

#include <glib/gi18n-lib.h>
#include <signal.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static volatile sig_atomic_t caught;

static void note_signal(int number) {
  caught = number;
}

CliProgress cli_progress_begin(gboolean visible) {
  static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
  for (gsize i = 0; i < G_N_ELEMENTS(interrupts); i++) {
    struct sigaction before;
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = (int)SA_RESETHAND};
    /* What nohup ignores stays ignored. */
    if (sigaction(interrupts[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
      sigaction(interrupts[i], &action, NULL);
  }
  gint64 now = g_get_monotonic_time();
  return (CliProgress){now, visible && isatty(STDERR_FILENO) ? now + G_USEC_PER_SEC : 0};
}

gboolean cli_progress_update(guint done, guint total, gpointer data) {
  CliProgress *progress = data;
  gint64 now = progress->due > 0 ? g_get_monotonic_time() : 0;
  if (now > progress->due && done > 0) {
    double seconds_left = (double)(now - progress->began) / G_USEC_PER_SEC / done * (total - done);
    g_printerr(CLEAR_LINE);
    g_printerr(_("Step %u of %u, about %.0f s left"), done, total, seconds_left);
    progress->due = now + G_USEC_PER_SEC / 4;
    progress->shown = TRUE;
  }
  return caught == 0;
}

void cli_progress_end(const CliProgress *progress) {
  if (progress->shown)
    g_printerr(CLEAR_LINE);
  if (caught != 0)
    (void)raise(caught);
}
