#pragma once

#include "core/tr-model.h"

extern const TrModel hunt_model;
