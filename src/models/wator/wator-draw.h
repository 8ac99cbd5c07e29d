#pragma once

#include "core/tr-model.h"

void wator_draw(gconstpointer data, TrFrame *frame);
