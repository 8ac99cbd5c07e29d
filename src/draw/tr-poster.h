/* Pictures that stand by themselves, as in a report: on white, with a title and a legend. */
#pragma once

#include "draw/tr-chart.h"
#include "draw/tr-painter.h"
#include "draw/tr-response.h"

/* Of a world if it has a frame, of an experiment if it has a response, and otherwise of charts. It
 * owns nothing. */
typedef struct {
  const TrScenario *scenario; /* for the title, the seed and the colours */
  guint step;

  const TrFrame *frame;

  TrChartScope scope; /* with its metrics */
  TrChartPage page;
  GHashTable *hidden; /* the labels of lines to leave out, or NULL */

  const TrResponse *response;
} TrPoster;

/* A camera on the whole world, with the layers that the model shows at first. */
TrCamera tr_poster_camera(const TrModel *model, double width, double height);

/* What a poster shows of a frame: a view of the whole world is cut down to it. */
TrView tr_poster_view(const TrFrame *frame);

void tr_poster_measure(const TrPoster *poster, int *width, int *height);
/* See tr_paint_frame() for the sprites. */
void tr_poster_paint(const TrPoster *poster, cairo_t *cr, TrSprites *sprites);
