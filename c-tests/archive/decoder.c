// Only decodes and prints, so the linker should leave the simulator out.
#include <rocjitsu.h>

int main(void) { return 0; }
