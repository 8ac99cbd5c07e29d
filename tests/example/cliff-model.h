#pragma once

#include "core/tr-model.h"

extern const TrModel cliff_model;
