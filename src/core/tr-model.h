/* The model interface. A model is one const TrModel; nothing outside its folder names it. */
#pragma once

#include "core/tr-param.h"
#include "core/tr-workers.h"

typedef struct TrScenario TrScenario;
typedef struct TrFrame TrFrame;

typedef enum {
  TR_METRIC_HEADLINE = 1 << 0, /* read out beside the canvas */
  TR_METRIC_PHASE_X = 1 << 1,
  TR_METRIC_PHASE_Y = 1 << 2,
} TrMetricFlags;

typedef struct {
  const char *name; /* its CSV column */
  const char *label;
  const char *help;
  guint chart;            /* its place in TrModel.charts */
  const char *colour_key; /* the parameter that gives its colour, if one does */
  TrMetricFlags flags;
} TrMetric;

typedef struct {
  const char *title;
  const char *unit;
  const char *smoothed; /* a metric whose moving average is drawn too, or NULL */
} TrChartInfo;

/* One cell of a reported row: text if that is not NULL, else a number, which is empty if NaN. */
typedef struct {
  double number;
  const char *text;
} TrCell;

typedef void (*TrRowFunc)(const TrCell *cells, gpointer data);

/* A table with rows for each step. The step itself is not among the columns. */
typedef struct {
  const char *const *columns; /* ends with NULL */
  void (*list)(gconstpointer world, TrRowFunc emit, gpointer data);
} TrReport;

typedef enum { TR_REPORT_ANIMALS, TR_REPORT_EVENTS, TR_N_REPORTS } TrReportKind;

/* A part of the drawing that the user can switch on and off. */
typedef struct {
  const char *label;
  gboolean shown;
} TrLayer;

typedef struct {
  const char *name;
  const char *label;
  const TrSection *sections;
  guint n_sections;
  const TrChartInfo *charts;
  guint n_charts;
  const TrLayer *layers;
  guint n_layers;
  TrReport reports[TR_N_REPORTS];

  /* Checks what the ranges of single values cannot; see tr_scenario_refuse(). */
  gboolean (*validate)(const TrScenario *scenario, GError **error);
  /* Appends TrMetric items, whose strings are static or interned. */
  void (*list_metrics)(const TrScenario *scenario, GArray *metrics);

  gpointer (*create)(const TrScenario *scenario, GError **error);
  void (*free)(gpointer world);
  /* Takes up the live parameters of `scenario`, between steps. */
  void (*apply)(gpointer world, const TrScenario *scenario);
  void (*step)(gpointer world, TrWorkers *workers);
  void (*measure)(gconstpointer world, double *values);
  /* Fills `frame` for its view. Drawing must not affect the run. */
  void (*draw)(gconstpointer world, TrFrame *frame);

  /* The rest is optional. */
  gboolean (*has_ended)(gconstpointer world);
  /* A warning about a value that is allowed but unwise, or NULL. */
  char *(*advise)(const TrScenario *scenario, const char *key);
  /* Gives a row that the user has just added the values that have no default. */
  void (*prepare_row)(TrScenario *scenario, const char *row_key);
} TrModel;

/* Looks `name` up in a NULL-terminated list. */
const TrModel *tr_model_find(const TrModel *const *models, const char *name, GError **error);

/* A scenario's sections: [scenario], then the model's own, then the list of changes. */
guint tr_model_n_sections(const TrModel *model);
const TrSection *tr_model_section(const TrModel *model, guint place);

extern const TrSection tr_section_scenario;
extern const TrSection tr_section_change;
