// Only decodes and prints, so the linker should leave the simulator and the patcher out.
#include <rocjitsu.h>

#include <string.h>

int main(void) {
  const uint32_t word = 0xbf810000;
  rj_code_inst_t inst;
  char text[32];
  return rj_code_inst_decode(ROCJITSU_CODE_TARGET_GFX950, &word, sizeof word, &inst) ||
         rj_code_inst_print(&inst, text, sizeof text, NULL) || strcmp(text, "s_endpgm");
}
