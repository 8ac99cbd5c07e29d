#pragma once

/* Takes up the user's language. Files and results do not depend on it. */
void tr_locale_init(void);
