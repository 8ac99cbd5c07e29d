/* A table of field data, as researchers publish it. Only the columns that are chosen have to hold
 * numbers. */
#pragma once

#include "core/tr-model.h"
#include "core/tr-observed.h"

typedef struct {
  char *name;
  GArray *values;  /* of doubles, one for each row; NaN where missing */
  guint n_numbers; /* sound or not */
  char *fault;     /* about its first cell that is neither a number nor missing, or NULL */
} TrSurveyColumn;

typedef struct {
  char *source;
  GArray *columns; /* of TrSurveyColumn */
  GArray *lines;   /* of the rows */
} TrSurvey;

TrSurvey *tr_survey_read(const char *path, GError **error);
void tr_survey_free(TrSurvey *survey);

static inline const TrSurveyColumn *tr_survey_column(const TrSurvey *survey, guint place) {
  return &g_array_index(survey->columns, TrSurveyColumn, place);
}

/* tr-survey-choice.c */
/* Which column lies over which metric. */
typedef struct {
  guint column;
  const char *metric; /* its name */
} TrPairing;

/* By its name in any letter case, or else by its number from 1. */
gboolean tr_survey_find(const TrSurvey *survey, const char *name, guint *column, GError **error);
guint tr_survey_usual_time(const TrSurvey *survey);
/* Gives metrics to the pairings that have none: the metric of the column's name, or else the
 * prey's to the more numerous and the predators' to the other. With no pairings at all, it takes
 * the first two columns of numbers. */
gboolean tr_survey_pair_up(const TrSurvey *survey, guint time, const GArray *metrics,
                           GArray *pairings, GError **error);
/* It starts at step 0, and spans about `steps`. */
TrObserved *tr_survey_choose(const TrSurvey *survey, guint time, const GArray *pairings,
                             guint steps, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrSurvey, tr_survey_free)
