# Fuzzing with libFuzzer, which CI does not do. The corpus and what is found stay in build/fuzz.

FUZZ_TARGETS := elf bundle metadata patch translate assemble decode execute time aql sdma
FUZZ_SECONDS := 600
HOST_TRIPLE = $(shell rustc --print host-tuple)
FUZZER = $(CARGO_TARGET_DIR)/$(HOST_TRIPLE)/debug/fuzz
COVERAGE := -Cpasses=sancov-module $(addprefix -Cllvm-args=-sanitizer-coverage-, \
  level=3 inline-8bit-counters pc-table trace-compares)

.PHONY: fuzz fuzzer $(FUZZ_TARGETS:%=fuzz-%)

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

# Naming the host as the target keeps the counters out of build scripts.
fuzzer: $(KERNELS)
	RUSTFLAGS='$(COVERAGE)' $(CARGO) build -p rocjitsu-fuzz --features libfuzzer-sys --target $(HOST_TRIPLE)
	python3 tests/fuzz/seed.py build/kernels build/fuzz

$(FUZZ_TARGETS:%=fuzz-%): fuzz-%: fuzzer
	FUZZ_TARGET=$* $(FUZZER) build/fuzz/$* -artifact_prefix=build/fuzz/$*- -max_total_time=$(FUZZ_SECONDS) \
	  -timeout=10 -rss_limit_mb=2048 -verbosity=0 -print_final_stats=1
