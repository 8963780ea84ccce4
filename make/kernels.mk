# The tests' GPU code. Each c-tests/kernels/NAME.{hip,c,s} becomes, in build/kernels:
#
#   NAME.TARGET.hsaco   a code object for each target
#   NAME.TARGET.o       the same before linking (.c and .s)
#   NAME.o              a host object with all targets in .hip_fatbin (.hip)
#   NAME.hipfb          a bare offload bundle (.hip)
#   NAME.ccob2, .ccob3  that bundle compressed, in format versions 2 and 3 (.hip)
#
# A line "// targets: gfx908 gfx950" in the source replaces the default targets, and a line
# "// flags: -O0" adds compiler flags. Assembly goes through the C preprocessor.

KERNEL_TARGETS := gfx90a gfx942 gfx950
KERNEL_HEADERS := $(wildcard c-tests/kernels/*.h)
KERNEL_SOURCES := $(wildcard $(addprefix c-tests/kernels/*.,hip c s))

directive = $(shell sed -n 's|^// $1: ||p' $2)
targets_of = $(or $(call directive,targets,$1),$(KERNEL_TARGETS))
stem_of = build/kernels/$(basename $(notdir $1))
forms_of = $(foreach target,$(call targets_of,$1),$(target).hsaco $(if $(filter %.hip,$1),,$(target).o)) \
  $(if $(filter %.hip,$1),o hipfb ccob2 ccob3)

KERNELS := $(foreach source,$(KERNEL_SOURCES),$(addprefix $(call stem_of,$(source)).,$(call forms_of,$(source))))

AMDGCN = $(CLANG) --target=amdgcn-amd-amdhsa -nogpulib -nostdlibinc
HIP = $(CLANG) -x hip -O2 -fPIC -nogpuinc -nogpulib $(call directive,flags,$<) -c $< -o $@
HIP_ALL_TARGETS = $(HIP) $(addprefix --offload-arch=,$(call targets_of,$<))

define target_rules
build/kernels/%.$1.hsaco: c-tests/kernels/%.hip $(KERNEL_HEADERS) | build/kernels
	@$$(HIP) --offload-arch=$1 --cuda-device-only --no-gpu-bundle-output
build/kernels/%.$1.o: c-tests/kernels/%.c $(KERNEL_HEADERS) | build/kernels
	@$$(AMDGCN) -mcpu=$1 -O2 $$(call directive,flags,$$<) -c $$< -o $$@
build/kernels/%.$1.o: c-tests/kernels/%.s $(KERNEL_HEADERS) | build/kernels
	@$$(AMDGCN) -mcpu=$1 -x assembler-with-cpp -Qunused-arguments $$(call directive,flags,$$<) -c $$< -o $$@
build/kernels/%.$1.hsaco: build/kernels/%.$1.o
	@$$(AMDGCN) -mcpu=$1 -Qunused-arguments $$< -o $$@
endef
$(foreach target,$(sort $(foreach source,$(KERNEL_SOURCES),$(call targets_of,$(source)))), \
  $(eval $(call target_rules,$(target))))

build/kernels/%.o: c-tests/kernels/%.hip $(KERNEL_HEADERS) | build/kernels
	@$(HIP_ALL_TARGETS)
build/kernels/%.hipfb: c-tests/kernels/%.hip $(KERNEL_HEADERS) | build/kernels
	@$(HIP_ALL_TARGETS) --cuda-device-only
build/kernels/%.ccob2: c-tests/kernels/%.hip $(KERNEL_HEADERS) | build/kernels
	@COMPRESSED_BUNDLE_FORMAT_VERSION=2 $(HIP_ALL_TARGETS) --cuda-device-only --offload-compress
build/kernels/%.ccob3: c-tests/kernels/%.hip $(KERNEL_HEADERS) | build/kernels
	@COMPRESSED_BUNDLE_FORMAT_VERSION=3 $(HIP_ALL_TARGETS) --cuda-device-only --offload-compress

build/kernels: | test-tools
	@mkdir -p $@

# clang's driver forbids the undefined symbol that this kernel is about.
$(KERNEL_TARGETS:%=build/kernels/imports.%.hsaco): build/kernels/imports.%.hsaco: build/kernels/imports.%.o
	@$(AMDGCN) -mcpu=$* -Qunused-arguments -Wl,-z,undefs $< -o $@

# A bundle with one target, which names a feature.
KERNELS += build/kernels/lone.hipfb
build/kernels/lone.hipfb: c-tests/kernels/vector_add.hip $(KERNEL_HEADERS) | build/kernels
	@$(HIP) --offload-arch=gfx942:xnack+ --cuda-device-only
