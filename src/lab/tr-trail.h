/* Where the subject on the canvas has been in the last steps. */
#pragma once

#include "core/tr-history.h"
#include "draw/tr-frame.h"

typedef struct TrTrail TrTrail;

TrTrail *tr_trail_new(void);
void tr_trail_free(TrTrail *trail);
void tr_trail_clear(TrTrail *trail);

/* Takes up another subject, or none. Its past is replayed, where that takes no time to speak of. */
void tr_trail_watch(TrTrail *trail, TrSubject subject, const TrHistory *history);
/* After each step. */
void tr_trail_follow(TrTrail *trail, const TrRun *run);
/* Into a frame that has the subject's spot. */
void tr_trail_draw(const TrTrail *trail, TrFrame *frame);
