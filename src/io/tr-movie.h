/* Posters of a world as an animated GIF, at ten a second. All get the size of the first. */
#pragma once

#include "draw/tr-poster.h"
#include "io/tr-output.h"

typedef struct TrMovie TrMovie;

TrMovie *tr_movie_new(TrOutput *output);
void tr_movie_add(TrMovie *movie, const TrPoster *poster);
gboolean tr_movie_finish(TrMovie *movie, GError **error);
void tr_movie_free(TrMovie *movie);
