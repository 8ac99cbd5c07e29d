#include "core/tr-locale.h"

#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

void tr_locale_init(void) {
  (void)setlocale(LC_ALL, "");
  /* As for gettext's own programs. It serves a build that is not installed. */
  const char *folder = g_getenv("TEXTDOMAINDIR");
  bindtextdomain(GETTEXT_PACKAGE, folder != NULL ? folder : TROPHIC_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
