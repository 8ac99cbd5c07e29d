#include "lab/tr-estimate.h"

#include <math.h>

/* The normal distribution's 97.5% point. */
#define Z 1.959963984540054

/* Of Student's distribution. Past the table, Fisher's expansion is right to seven digits. Neither
 * needs libm, so all systems print the same. */
static double t_point(guint freedom) {
  static const double points[] = {
      12.7062047362, 4.3026527297, 3.1824463053, 2.7764451052, 2.5705818356, 2.4469118511,
      2.3646242516,  2.3060041352, 2.2621571628, 2.2281388520, 2.2009851601, 2.1788128297,
      2.1603686565,  2.1447866879, 2.1314495456, 2.1199052992, 2.1098155778, 2.1009220402,
      2.0930240544,  2.0859634473, 2.0796138447, 2.0738730679, 2.0686576104, 2.0638985616,
      2.0595385528,  2.0555294386, 2.0518305165, 2.0484071418, 2.0452296421, 2.0422724563,
  };
  if (freedom <= G_N_ELEMENTS(points))
    return points[freedom - 1];
  double square = Z * Z;
  const double terms[] = {
      (square + 1) / 4,
      ((5 * square + 16) * square + 3) / 96,
      (((3 * square + 19) * square + 17) * square - 15) / 384,
      ((((79 * square + 776) * square + 1482) * square - 1920) * square - 945) / 92160,
  };
  double sum = 0;
  for (gsize i = G_N_ELEMENTS(terms); i-- > 0;)
    sum = (sum + terms[i]) / freedom;
  return Z * (1 + sum);
}

TrEstimate tr_estimate_mean(const TrMoments *moments) {
  TrDigest digest = tr_moments_digest(moments);
  double margin = moments->count > 1
                      ? t_point(moments->count - 1) * digest.deviation / sqrt(moments->count)
                      : NAN;
  return (TrEstimate){digest.mean, digest.mean - margin, digest.mean + margin};
}

TrEstimate tr_estimate_share(guint events, guint runs) {
  if (runs == 0)
    return (TrEstimate){NAN, NAN, NAN};
  double middle = (events + Z * Z / 2) / (runs + Z * Z);
  double margin = Z * sqrt((double)events * (runs - events) / runs + Z * Z / 4) / (runs + Z * Z);
  return (TrEstimate){(double)events / runs, events > 0 ? middle - margin : 0,
                      events < runs ? middle + margin : 1};
}

double tr_estimate_quantile(const double *sorted, guint count, double share) {
  double place = share * (count - 1);
  guint below = (guint)place;
  return sorted[below] + (place - below) * (sorted[MIN(below + 1, count - 1)] - sorted[below]);
}
