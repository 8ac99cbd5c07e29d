#pragma once

#include "core/tr-model.h"

extern const TrModel wator_model;
