#pragma once

#include <adwaita.h>

/* Call this before GTK starts. */
GtkApplication *tr_application_new(void);
