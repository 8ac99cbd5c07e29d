#define _GNU_SOURCE
#include "core/tr-machine.h"

#include <math.h>
#include <sched.h>
#include <sys/resource.h>

#define CGROUPS "/sys/fs/cgroup"
/* The addresses of a thread's stack and of its heap, which count though they are not used. */
#define THREAD_ADDRESSES (72.0 * (1 << 20))

guint tr_machine_cores(void) {
#ifdef __linux__
  /* GLib 2.74 counts the cores that the process is barred from too. */
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0)
    return CPU_COUNT(&cores);
#endif
  return g_get_num_processors();
}

/* The number that follows `label` in a file, or NaN, which fmin() passes over. */
static double read_number(const char *folder, const char *name, const char *label) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *text = NULL;
  const char *found = g_file_get_contents(path, &text, NULL, NULL) ? strstr(text, label) : NULL;
  if (found == NULL)
    return NAN;
  char *end = NULL;
  double number = g_ascii_strtod(found + strlen(label), &end);
  return end > found + strlen(label) ? number : NAN;
}

/* The limit of every group above this one holds too. Cached files give way, so they are not use. */
static double spare_in_group(const char *root, char *group, const char *limit, const char *use) {
  double spare = INFINITY;
  for (char *end = group + strlen(group); end != NULL; end = strrchr(group, '/')) {
    *end = '\0';
    g_autofree char *folder = g_strconcat(root, group, NULL);
    spare = fmin(spare, read_number(folder, limit, "") - read_number(folder, "memory.stat", use));
  }
  return spare;
}

static double spare_in_groups(void) {
  g_autofree char *text = NULL;
  g_auto(GStrv) lines =
      g_strsplit(g_file_get_contents("/proc/self/cgroup", &text, NULL, NULL) ? text : "", "\n", -1);
  double spare = INFINITY;
  for (char **line = lines; *line != NULL; line++) {
    char *group = strchr(*line, '/');
    if (group != NULL && g_str_has_prefix(*line, "0::"))
      spare = fmin(spare, spare_in_group(CGROUPS, group, "memory.max", "anon "));
    else if (group != NULL && strstr(*line, ":memory:") != NULL)
      spare = fmin(spare,
                   spare_in_group(CGROUPS "/memory", group, "memory.limit_in_bytes", "total_rss "));
  }
  return spare;
}

static double spare_under_limit(int resource, const char *use) {
  struct rlimit limit;
  return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY
             ? (double)limit.rlim_cur - 1024 * fmax(read_number("/proc/self", "status", use), 0)
             : INFINITY;
}

double tr_machine_spare_memory(guint threads) {
  double limited =
      fmin(spare_under_limit(RLIMIT_AS, "VmSize:"), spare_under_limit(RLIMIT_DATA, "VmData:"));
  return fmin(fmin(1024 * read_number("/proc", "meminfo", "MemAvailable:"), spare_in_groups()),
              limited - threads * THREAD_ADDRESSES);
}

void tr_machine_yield_priority(void) {
#ifdef __linux__
  /* Elsewhere this would apply to the whole process. */
  (void)setpriority(PRIO_PROCESS, 0, PRIO_MAX - 1);
#endif
}
