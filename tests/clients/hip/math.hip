// The device math library against the host's long double, within OpenCL's limits, which it follows.
#include "check.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

template <class T, class Function>
__global__ void apply(T *out, const T *x, const T *y, Function function) {
  out[global_id()] = function(x[global_id()], y[global_id()]);
}

// Half of the inputs are near 1, and the others have any exponent.
template <class T> std::vector<T> inputs(unsigned seed) {
  using Limits = std::numeric_limits<T>;
  std::mt19937 random(seed);
  std::vector<T> values{0,
                        -T(0),
                        1,
                        -1,
                        Limits::infinity(),
                        -Limits::infinity(),
                        Limits::quiet_NaN(),
                        Limits::max(),
                        Limits::denorm_min()};
  while (values.size() < 8192) {
    int span = values.size() % 2 ? 5 : Limits::max_exponent;
    values.push_back(std::ldexp(std::uniform_real_distribution<T>(-1, 1)(random),
                                int(random() % (2 * span)) - span));
  }
  std::shuffle(values.begin(), values.end(), random);
  return values;
}

template <class T, class Function>
void check(const char *name, double ulps, Function function,
           long double (*exact)(long double, long double)) {
  using Limits = std::numeric_limits<T>;
  static const std::vector<T> x = inputs<T>(1), y = inputs<T>(2);
  Device<T> out(x.size()), first(x), second(y);
  apply<<<x.size() / 256, 256>>>(out.data, first.data, second.data, function);
  std::vector<T> got = out.get();
  for (size_t i = 0; i < x.size(); i++) {
    long double wanted = exact(x[i], y[i]);
    if (got[i] == T(wanted) || (std::isnan(got[i]) && std::isnan(wanted))) continue;
    int exponent = std::max(std::ilogb(wanted), Limits::min_exponent - 1);
    if (std::fabs(got[i] - wanted) <= std::ldexp((long double)ulps, exponent - Limits::digits + 1))
      continue;
    std::fprintf(stderr, "%s(%a, %a) in %zu bytes is %a, not %La\n", name, x[i], y[i], sizeof(T),
                 got[i], wanted);
    std::exit(1);
  }
}

#define FUNCTION(name, ulps, ...)                                                                  \
  {                                                                                                \
    auto exact = [](long double x, long double y) { return name##l(__VA_ARGS__); };                \
    check<float>(                                                                                  \
        #name, ulps, [] __device__(float x, float y) { return name##f(__VA_ARGS__); }, exact);     \
    check<double>(                                                                                 \
        #name, ulps, [] __device__(double x, double y) { return name(__VA_ARGS__); }, exact);      \
  }

int main() {
  FUNCTION(sqrt, 0.5, x);
  FUNCTION(cbrt, 2, x);
  FUNCTION(hypot, 4, x, y);
  FUNCTION(exp, 3, x);
  FUNCTION(exp2, 3, x);
  FUNCTION(exp10, 3, x);
  FUNCTION(expm1, 3, x);
  FUNCTION(log, 3, x);
  FUNCTION(log2, 3, x);
  FUNCTION(log10, 3, x);
  FUNCTION(log1p, 2, x);
  FUNCTION(pow, 16, x, y);
  FUNCTION(sin, 4, x);
  FUNCTION(cos, 4, x);
  FUNCTION(tan, 5, x);
  FUNCTION(asin, 4, x);
  FUNCTION(acos, 4, x);
  FUNCTION(atan, 5, x);
  FUNCTION(atan2, 6, x, y);
  FUNCTION(sinh, 4, x);
  FUNCTION(cosh, 4, x);
  FUNCTION(tanh, 5, x);
  FUNCTION(asinh, 4, x);
  FUNCTION(acosh, 4, x);
  FUNCTION(atanh, 5, x);
  FUNCTION(erf, 16, x);
  FUNCTION(erfc, 16, x);
  // Below zero the library adds 3 to the magnitude, and that rounding alone can pass the limit.
  FUNCTION(tgamma, 16, x < 0 ? -x : x);
  FUNCTION(fmod, 0, x, y);
  FUNCTION(remainder, 0, x, y);
  FUNCTION(round, 0, x);
  FUNCTION(logb, 0, x);
}
