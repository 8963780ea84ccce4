# The probes of `rocjitsu run --tool`. They are committed, so that the command builds without clang.

PROBE_BUILDS := gfx9-generic.64 gfx908.64 gfx90a.64 gfx9-4-generic.64 gfx1250.32 gfx1251.32 \
  $(foreach family,10-1 10-3 11 12,gfx$(family)-generic.32 gfx$(family)-generic.64)
PROBES := $(PROBE_BUILDS:%=build/probes/%.hsaco)

.PHONY: probes test-probes

build/probes/%.hsaco: host/instrument/probes/tools.c include/rocjitsu_probe.h | test-tools
	@mkdir -p $(@D)
	@$(AMDGCN) -mcpu=$(basename $*) $(if $(filter %.64,$*),-mwavefrontsize64) -O2 $(WARNINGS) \
	  -fno-ident -fstack-size-section -Iinclude $< -o $@
	@llvm-objcopy-22 -R .comment $@ && chmod -x $@

probes: $(PROBES)
	cp $^ host/instrument/probes

test-probes: $(PROBES)
	for built in $^; do cmp $$built host/instrument/probes/$${built##*/} || exit; done
