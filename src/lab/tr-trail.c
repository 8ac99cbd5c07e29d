#include "lab/tr-trail.h"

enum { LENGTH = 40 };

#define LONGEST_REPLAY 0.04

struct TrTrail {
  TrSubject subject;
  guint count;
  TrPoint points[LENGTH]; /* from the newest */
};

TrTrail *tr_trail_new(void) {
  return g_new0(TrTrail, 1);
}

void tr_trail_free(TrTrail *trail) {
  g_free(trail);
}

void tr_trail_clear(TrTrail *trail) {
  trail->subject = 0;
  trail->count = 0;
}

void tr_trail_follow(TrTrail *trail, const TrRun *run) {
  TrSpot spot;
  if (trail->subject == 0 ||
      !tr_run_model(run)->locate(tr_run_unsettled_world(run), trail->subject, &spot))
    return;
  memmove(trail->points + 1, trail->points, sizeof trail->points - sizeof *trail->points);
  trail->points[0] = spot.at;
  trail->count = MIN(trail->count + 1, LENGTH);
}

void tr_trail_watch(TrTrail *trail, TrSubject subject, const TrHistory *history) {
  if (subject == trail->subject)
    return;
  *trail = (TrTrail){subject};
  guint present = tr_run_step_number(tr_history_run(history));
  guint first = present - MIN(present, LENGTH);
  g_autoptr(TrRun) past =
      subject != 0 && present > 0 ? tr_history_fork(history, first, LONGEST_REPLAY) : NULL;
  for (; past != NULL && tr_run_step_number(past) < present; tr_run_step(past))
    if (tr_run_step_number(past) >= first)
      tr_trail_follow(trail, past);
  tr_trail_follow(trail, tr_history_run(history));
}

/* Each line starts at its older end, and the newest follows the subject as it glides. */
void tr_trail_draw(const TrTrail *trail, TrFrame *frame) {
  for (guint age = 1; age < trail->count; age++) {
    TrVec from = tr_frame_locate(frame, trail->points[age]);
    TrVec to = tr_frame_locate(frame, age > 1 ? trail->points[age - 1] : frame->spot.at);
    tr_frame_add_shape(
        frame, &(TrShape){.at = from,
                          .reach = frame->is_plane ? tr_vec_sub(to, from)
                                                   : tr_space_offset(&frame->space, from, to),
                          .reach_moved = age == 1 ? frame->spot_moved : (TrVec){0, 0},
                          .width = 2.5F,
                          .type = TR_SHAPE_TRAIL,
                          .colour = TR_COLOUR_INK,
                          .age = (guint8)age,
                          .duration = LENGTH + 8});
  }
}
