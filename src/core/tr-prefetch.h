#pragma once

/* With fewer animals than this, fetching ahead only costs time. */
enum { TR_FITS_IN_CACHE = 16384 };

/* Has the processor fetch memory that will soon be read. */
static inline void tr_prefetch(const void *address) {
  __builtin_prefetch(address);
  /* Without this, GCC drops a loop that does nothing else. */
  __asm__ volatile("");
}
