# Kernels that the tests of the HSA runtime and of the command need in a form of their own.

# clang's driver forbids the undefined symbol that this kernel is about.
$(KERNEL_TARGETS:%=build/kernels/imports.%.hsaco): build/kernels/imports.%.hsaco: build/kernels/imports.%.o
	@$(AMDGCN) -mcpu=$* -Qunused-arguments -Wl,-z,undefs $< -o $@

KERNELS += build/kernels/lone.hipfb
build/kernels/lone.hipfb: c-tests/kernels/vector_add.hip $(KERNEL_HEADERS) | build/kernels
	@$(HIP) --offload-arch=gfx942:xnack+ --cuda-device-only
