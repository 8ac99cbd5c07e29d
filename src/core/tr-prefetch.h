#pragma once

/* Has the processor fetch memory that will soon be read. */
static inline void tr_prefetch(const void *address) {
  __builtin_prefetch(address);
  /* Without this, GCC drops a loop that does nothing else. */
  __asm__ volatile("");
}
