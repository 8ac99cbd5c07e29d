#include "core/tr-locale.h"

#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

void tr_locale_init(void) {
  (void)setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, TROPHIC_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
