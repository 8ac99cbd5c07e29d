#pragma once

#include "core/tr-model.h"

extern const TrModel forage_model;
