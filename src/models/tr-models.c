#include "models/tr-models.h"

#include "models/hunt/hunt-model.h"

const TrModel *const tr_models[] = {
    &hunt_model,
    NULL,
};
