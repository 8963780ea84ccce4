// Uses the library beside libm. It is compiled as C and as C++, into programs and a shared library.
#include <rocjitsu.h>

#include <math.h>
#include <string.h>

int main(void) {
  volatile float two = 2;
  return fmaf(two, two, two) != 6 || strcmp(rj_status_string(ROCJITSU_STATUS_SUCCESS), "success");
}
