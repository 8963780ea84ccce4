# make            build/librocjitsu.a, build/bin/rocjitsu and the HSA runtime in build/lib
# make demo       run a kernel from C; needs only Rust and a C compiler
# make test       the tests. Parts: test-rust, test-c and test-hsa [FILTER='Suite.*'], test-command,
#                 test-python, test-page, test-archive
# make test-full      those, all random kernels, Valgrind, and the instruction tables against LLVM
# make test-fresh     the README's commands and the tests, in a new Debian root
# make test-clients   programs on real ROCm libraries, which it downloads [ONLY=printf]
# make test-torch     kernels and Triton on the tensors of torch, which it downloads
# make test-rocm      a sample of ROCm 7's own test suites, which it downloads [ROCM_OPTIONS=--full]
# make test-timing    the model of time against measurements of GPUs [MEASUREMENTS=folder]
# make lint       formatters and linters; `make format` applies the formatters
# make bench      speed against native C [FILTER=matmul]
# make probes     rebuild the committed probes of `rocjitsu run --tool`
# make header     regenerate include/rocjitsu.h
# make fuzz       every fuzz target, or fuzz-elf for one [FUZZ_SECONDS=600]
# make install    into PREFIX
# make package    the same as a tarball in build, which works wherever it is unpacked
# make wheel      the Python package, with all of that, as a wheel in build

PREFIX ?= /usr/local
CARGO ?= cargo
OBJCOPY ?= objcopy
NM ?= nm
CLANG ?= clang-22
CLANG_FORMAT ?= clang-format-22
CARGO_TARGET_DIR ?= target
WARNINGS := -Wall -Wextra -Wpedantic -Werror

MAKEFLAGS += --no-builtin-rules --no-print-directory
# Cargo counts the cores itself, and would warn that the job server of make is closed to it.
export CARGO_MAKEFLAGS :=
.DELETE_ON_ERROR:
.PHONY: all demo example-kernels header lint format clean test-tools lint-tools FORCE
.PHONY: bench bench-decode bench-patch bench-translate bench-simulator bench-hsa bench-scaling bench-debugger bench-triton bench-python bench-rocm bench-rccl bench-tools

.DEFAULT_GOAL := all

include make/archive.mk make/hsa.mk make/kernels.mk make/probes.mk make/python.mk make/install.mk make/wheel.mk
include make/tests.mk make/rocm.mk make/clients.mk make/timing.mk make/page.mk make/fuzz.mk

all: $(PRODUCT) build/librocjitsu.a

demo: build/examples/mandelbrot
	$< examples/kernels/mandelbrot.hsaco

build/examples/%: examples/%.c build/librocjitsu.a
	@mkdir -p $(@D)
	$(CC) -std=c11 -O2 -ffp-contract=off -Wall -Wextra -Iinclude $^ -pthread -lm -o $@

# The examples' code objects are committed, so that the demo needs no GPU compiler.
example-kernels: test-tools
	for source in examples/kernels/*.c; do \
	  $(AMDGCN) -mcpu=gfx950 -O2 -ffp-contract=off $$source -o $${source%.c}.hsaco || exit; \
	  chmod -x $${source%.c}.hsaco; \
	done

# BENCH=simulator runs one benchmark, and FILTER is a regular expression for its cases.
BENCH := decode patch translate simulator hsa scaling debugger triton python rocm rccl
bench:
	$(MAKE) -j1 $(BENCH:%=bench-%)

bench-simulator: bench-tools
bench-decode bench-patch bench-translate bench-simulator: bench-%: test-tools
	CLANG=$(CLANG) $(CARGO) bench -p rocjitsu-bench --bench $* -- $(if $(FILTER),'$(FILTER)')

bench-hsa: $(PRODUCT) build/kernels/hsa.gfx942.hsaco
	$(CC) -O2 $(WARNINGS) bench/hsa.c build/$(RUNTIME) -o build/bench-hsa
	build/bin/rocjitsu run --gpu gfx942 -- build/bench-hsa build/kernels/hsa.gfx942.hsaco

bench-triton: build/bin/rocjitsu $(CLIENT_VENV)/installed
	OPENBLAS_NUM_THREADS=1 PYTHONPATH=$(CURDIR)/tests/clients TRITON_CACHE_DIR=$(CURDIR)/build/clients/triton \
	  $(CLIENT_VENV)/bin/python bench/triton_programs.py $<

bench-python: $(TORCH_VENV)/has-wheel
	export PYTHONPATH=$(CURDIR)/tests/clients TRITON_CACHE_DIR=$(CURDIR)/build/clients/triton TRITON_DEFAULT_FP_FUSION=1; \
	$(TORCH_VENV)/bin/python bench/python_launch.py && $(TORCH_VENV)/bin/python bench/triton_interpreter.py

bench-rocm: all rocm-tools
	python3 bench/rocm_programs.py build/bin/rocjitsu $(ROOTS)

bench-rccl: all $(ROOTS)/rccl/installed
	@make/require.sh iproute2
	$(IN_RCCL) hipcc -O2 --offload-arch=gfx942 bench/all_reduce.hip -lrccl -o build/bench-all-reduce
	@printf '\n## RCCL\n\n| GPUs | Times as long as the CPU | An all-reduce | The first | Start-up |\n|---|---|---|---|---|\n'
	@for devices in 2 8; do tests/rocm/own_network.sh $(IN_RCCL) env NCCL_SOCKET_IFNAME=lo \
	  build/bin/rocjitsu run --gpu mi300x --devices $$devices -- build/bench-all-reduce || exit; done

bench-scaling bench-debugger: bench-%: build/bin/rocjitsu test-tools
	CLANG=$(CLANG) python3 bench/$*.py $<

header:
	@mkdir -p build
	$(CARGO) run --quiet -p header-gen > build/rocjitsu.h
	@cmp -s build/rocjitsu.h include/rocjitsu.h || cp build/rocjitsu.h include/rocjitsu.h

C_SOURCES = $(shell find bench c-tests examples ffi host tests tools include/rocjitsu_p*.h include/*.hpp \
  -path tests/released/include -prune -false -o -name '*.c' -o -name '*.cpp' -o -name '*.h' -o -name '*.hpp' -o -name '*.hip')

lint: lint-tools
	$(CARGO) fmt --all --check
	@$(CLANG_FORMAT) --dry-run --Werror $(C_SOURCES)
	$(CARGO) clippy --workspace --all-targets --locked -- -D warnings
	$(VENV)/bin/ruff format --check --quiet
	$(VENV)/bin/ruff check --quiet
	$(VENV)/bin/mypy

format: lint-tools
	$(CARGO) fmt --all
	@$(CLANG_FORMAT) -i $(C_SOURCES)
	$(VENV)/bin/ruff format --quiet

test-tools:
	@make/require.sh g++ clang-22 clang-tools-22 lld-22 llvm-22 llvm-22-dev libgtest-dev libhsa-runtime-dev \
	  gdb graphviz python3-venv valgrind

bench-tools:
	@make/require.sh pocl-opencl-icd ocl-icd-opencl-dev

lint-tools: $(PYTHON_TOOLS)
	@make/require.sh clang-format-22

clean:
	rm -rf build
	$(CARGO) clean
