#include "models/tr-models.h"

#include "models/forage/forage-model.h"
#include "models/hunt/hunt-model.h"
#include "models/reserve/reserve-model.h"
#include "models/wator/wator-model.h"

const TrModel *const tr_models[] = {
    &hunt_model, &wator_model, &forage_model, &reserve_model, NULL,
};
