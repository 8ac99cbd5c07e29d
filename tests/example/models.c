/* Stands in for the list of models, so that the real programs are linked with the example. */
#include "example/cliff-model.h"
#include "models/tr-models.h"

const TrModel *const tr_models[] = {&cliff_model, NULL};
