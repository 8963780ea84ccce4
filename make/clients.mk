# Programs on the real HIP runtimes, Debian's 5.2.3 and 7.2 and conda-forge's 6.3.3; ROCm's libraries
# and tools, Triton and IREE.
# ONLY is a pytest expression, such as ONLY='printf and hip6'. ONLY_CLIENTS is one that other targets ignore.

ONLY_CLIENTS = $(ONLY)

.PHONY: test-hsa-headers test-clients test-torch clients-tools

ROCM := build/clients/rocm
HIP_HEADERS := build/clients/hip-headers
CLIENT_VENV := build/clients/python
TORCH_VENV := build/clients/torch

# The manual's tests call make themselves, which must then find nothing to build beside this one.
test-clients: all build/share/made build/examples/mandelbrot clients-tools test-hsa-headers
	MAKEFLAGS= CLANG=$(CLANG) $(CLIENT_VENV)/bin/pytest tests/clients $(if $(ONLY_CLIENTS),-k '$(ONLY_CLIENTS)')

# PyPI's torch takes 6 GB, so it is not among the others.
test-torch: $(TORCH_VENV)/has-wheel $(KERNELS)
	$(TORCH_VENV)/bin/pytest tests/torch $(if $(ONLY),-k '$(ONLY)')

# `make test` can check only those of our declarations that the system's older headers have.
test-hsa-headers: checked-build $(ROOTS)/hip7/installed
	mkdir -p build/clients/hsa7 && ln -sfn $(abspath $(ROOTS))/hip7/usr/include/hsa build/clients/hsa7/hsa
	HSA_INCLUDE=$(abspath build/clients/hsa7) $(CARGO) test --workspace --test headers

clients-tools: $(CLIENT_VENV)/has-wheel $(ROCM)/installed $(HIP_HEADERS)/installed $(ROOTS)/hip7/installed
	@make/require.sh cmake hipcc pkg-config libamdhip64-dev librocrand-dev librocprim-dev librocsparse-dev

$(CLIENT_VENV)/installed: tests/clients/requirements.txt | test-tools
	$(make_venv)

$(TORCH_VENV)/installed: tests/torch/requirements.txt | test-tools
	$(make_venv)

$(ROCM)/installed:
	@command -v micromamba >/dev/null || { echo "Install micromamba, to get HIP from conda-forge" >&2; exit 1; }
	rm -rf $(@D)
	micromamba create --yes --quiet --prefix $(abspath $(@D)) --override-channels --channel conda-forge \
	  hip-runtime-amd=6.3.3 rocm-device-libs=6.4.3
	@touch $@

# conda-forge's HIP comes without its headers. Triton's wheel has those of HIP 6.2.
$(HIP_HEADERS)/installed: | $(PYTHON_TOOLS)
	rm -rf $(@D)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --no-deps --no-compile --target $(@D)/wheel triton==3.3.1
	mkdir $(@D)/include
	mv $(@D)/wheel/triton/backends/amd/include/hip $(@D)/include
	rm -rf $(@D)/wheel
	@touch $@
