#pragma once

#include "core/tr-model.h"

extern const TrModel reserve_model;
