#pragma once

#include "models/wator/wator-ocean.h"

/* The purposes of random numbers. */
enum { WATOR_LUCK_PLACE, WATOR_LUCK_ROWS, WATOR_LUCK_ACT };

void wator_step(WatorOcean *ocean, TrWorkers *workers);

/* Lets the animals of one row act, and adds what happens to `tally`. These are wator-row.c,
 * compiled for each instruction set, and give the same result. */
typedef void WatorRowFunc(const WatorOcean *ocean, int y, guint64 luck, WatorTally *tally);
WatorRowFunc wator_row_baseline, wator_row_avx2;
