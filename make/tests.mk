# The Rust tests, the GoogleTest suites, and the checks of the shipped archive.

.PHONY: test test-rust test-c test-archive test-command test-examples test-hsa test-tables
.PHONY: coverage test-coverage test-full test-kernels test-some-kernels test-jit test-valgrind test-package
.PHONY: test-python test-pip-install test-interface interface test-fresh

# `cargo test` and the GoogleTest suites share one build, which has overflow checks and assertions.
# Cargo picks features by the packages named, so a full run names the same ones for both.
TEST_ARCHIVE := $(CARGO_TARGET_DIR)/debug/librocjitsu.a
TEST_PACKAGES := -p rocjitsu-static

# SUITES='vm/access*' compiles only c-tests/vm/access*_test.cpp, and FILTER is a GoogleTest filter.
SUITES := */*
FILTER :=
TEST_OBJECTS := $(patsubst %.cpp,build/%.o,$(filter-out c-tests/hsa/%,$(wildcard c-tests/$(SUITES)_test.cpp)))
$(if $(TEST_OBJECTS),,$(error no file matches c-tests/$(SUITES)_test.cpp))
HSA_TEST_OBJECTS := $(patsubst %.cpp,build/%.o,$(wildcard c-tests/hsa/*_test.cpp))
GTEST_LIBRARIES := -lgtest_main -lgtest -pthread -ldl
GTEST_FLAGS := --gtest_brief=1 $(if $(FILTER),--gtest_filter='$(FILTER)')

# The long sweeps, and all targets but two.
SLOW_TESTS := */gfx90*:*/gfx942*:*/gfx10*:*/gfx11*:*wave64:*.Every*:*Damaged*:*Determinism*
SLOW_TESTS := $(SLOW_TESTS):*SpinLock*:*HalfAMegabyte*:*.AProbeMay*:*.AProbeAt*:*.NoDepth*:PatchRun*/gfx12*

# The parts do not wait for each other, so `make -j` keeps every core busy.
test: test-coverage test-archive test-hsa test-command test-some-kernels test-jit
test: test-python test-examples test-probes test-interface test-package
test-full: test test-kernels test-valgrind test-tables test-pip-install
test-full: export FULL_SWEEPS := 1
test test-full test-coverage coverage: TEST_PACKAGES := $(ALL_PACKAGES)

test-coverage: build/coverage.md
	diff docs/reference/coverage.md $<

coverage: build/coverage.md
	cp $< docs/reference

build/coverage.md: test-rust test-c
	cat $(^:%=build/%.instructions) | $(CARGO_TARGET_DIR)/debug/rocjitsu-coverage > $@

# These two suites list the instructions that they check, each in a file.
test-rust test-c: export TESTED_INSTRUCTIONS = $(CURDIR)/build/$@.instructions

test-rust: checked-build | test-tools
	@mkdir -p build && : > "$$TESTED_INSTRUCTIONS"
	$(CARGO) test --workspace --no-fail-fast

test-c: build/c-tests/checked $(KERNELS)
	@: > "$$TESTED_INSTRUCTIONS"
	$< $(GTEST_FLAGS)

# Without FULL_SWEEPS it leaves out the slow tests, which `test-c` runs on the same sources.
test-archive: build/c-tests/shipped $(KERNELS)
	CC='$(CC)' CXX='$(CXX)' CLANG='$(CLANG)' tests/package/check.sh
	$< --gtest_brief=1 --gtest_filter='$(or $(FILTER),$(if $(FULL_SWEEPS),*,-$(SLOW_TESTS)))'

# The suites that run kernels, with all of their code compiled.
test-jit: build/c-tests/checked build/c-tests/hsa/suite $(CHECKED_PRODUCT) $(KERNELS)
	export ROCJITSU_ENGINE=jit; $< --gtest_brief=1 --gtest_filter='$(or $(FILTER),*Vm*:*Patch*)' && \
	build/checked/bin/rocjitsu run --gpu gfx90a -- build/c-tests/hsa/suite $(GTEST_FLAGS)

# Valgrind sees inside the archive, which AddressSanitizer would not. It rounds and flushes floats
# in one way only, takes a thread's old stack for dead, and has no AVX-512. It is also slow, so it
# leaves out the slow tests unless given SLOW_TESTS=.
VALGRIND_FILTER := -VmBackend*:Stack.*:VmJit*:$(SLOW_TESTS)
test-valgrind: build/c-tests/shipped $(KERNELS)
	valgrind --quiet --fair-sched=yes --error-exitcode=1 $< \
	  --gtest_brief=1 --gtest_filter='$(or $(FILTER),$(VALGRIND_FILTER))'

test-package: package $(KERNELS)
	@make/require.sh cmake pkg-config
	tests/package/package.sh build/$(PACKAGE).tar.gz

test-interface interface: all | test-tools
	CLANG=$(CLANG) python3 tests/released/interface.py $(if $(filter interface,$@),--record)

test-hsa: build/c-tests/hsa/suite $(CHECKED_PRODUCT) $(KERNELS)
	build/checked/bin/rocjitsu run --gpu gfx90a -- $< $(GTEST_FLAGS)

# ONLY is a pytest expression.
test-command: $(CHECKED_PRODUCT) $(KERNELS) $(PYTHON_TOOLS)
	CLANG=$(CLANG) $(VENV)/bin/pytest tools/cli/tests $(if $(ONLY),-k '$(ONLY)')

# The wheel, as users have it once it is installed.
test-python: $(WHEEL_VENV)/has-wheel $(KERNELS)
	CLANG=$(CLANG) $(WHEEL_VENV)/bin/pytest ffi/python/tests $(if $(ONLY),-k '$(ONLY)')

# pip builds the last commit from nothing, and the same tests run on that.
test-pip-install: $(KERNELS)
	set -e; box=$$(mktemp -d); trap 'rm -rf $$box' EXIT; python3 -m venv $$box; \
	$$box/bin/pip install --quiet --disable-pip-version-check -r ffi/python/tests/requirements.txt 'git+file://$(CURDIR)'; \
	CLANG=$(CLANG) $$box/bin/pytest ffi/python/tests -k 'not manylinux'

# SEEDS=1000:3000 tries other random kernels.
test-some-kernels: SAMPLE := SEEDS=0:30 TARGETS=gfx942,gfx1201,gfx1250
test-kernels test-some-kernels: $(CHECKED_PRODUCT) $(KERNELS) $(PYTHON_TOOLS)
	CLANG=$(CLANG) $(SAMPLE) $(VENV)/bin/pytest tests/random

# The README shows examples/saxpy.c whole.
test-examples: demo build/examples/saxpy
	build/examples/saxpy
	sed -n '/^```c$$/,/^```$$/{/^```/!p}' README.md | diff - examples/saxpy.c

# The README's first commands and then the tests, on a machine that has nothing.
test-fresh:
	make/fresh-root.sh "$$(grep '^make ' README.md; echo make -j$$(nproc) test)"

# The committed instruction tables must be what LLVM gives today.
test-tables: test-tools
	$(CARGO) run --quiet --release -p rocjitsu-isa-gen -- --check

$(TEST_ARCHIVE): FORCE | test-tools
	$(CARGO) build $(TEST_PACKAGES)

COMPILE_TEST = $(CXX) -std=c++17 $(WARNINGS) -Wno-missing-field-initializers -ffp-contract=off \
  -Iinclude -Ic-tests -DKERNEL_DIRECTORY='"$(CURDIR)/build/kernels"' $(CXXFLAGS)

# Parsing GoogleTest's header takes longer than most suites do, so that is done once.
PRECOMPILED := build/c-tests/precompiled.h
$(PRECOMPILED).gch: | test-tools
	@mkdir -p $(@D)
	@echo '#include <gtest/gtest.h>' > $(PRECOMPILED)
	@$(COMPILE_TEST) -x c++-header $(PRECOMPILED) -o $@

build/c-tests/%.o: c-tests/%.cpp $(PRECOMPILED).gch
	@mkdir -p $(@D)
	@$(COMPILE_TEST) -include $(PRECOMPILED) -MMD -MP -c $< -o $@

build/c-tests/checked: $(TEST_OBJECTS) $(TEST_ARCHIVE) FORCE
	@$(CXX) $(filter-out FORCE,$^) $(GTEST_LIBRARIES) -o $@

build/c-tests/shipped: $(TEST_OBJECTS) build/librocjitsu.a FORCE
	@$(CXX) $(filter-out FORCE,$^) $(GTEST_LIBRARIES) -o $@

build/c-tests/hsa/suite: $(HSA_TEST_OBJECTS) build/checked/$(RUNTIME)
	@$(CXX) $(HSA_TEST_OBJECTS) $(TEST_ARCHIVE) -Lbuild/checked/lib/rocjitsu -lhsa-runtime64 $(GTEST_LIBRARIES) -o $@

-include $(TEST_OBJECTS:.o=.d) $(HSA_TEST_OBJECTS:.o=.d)
