# The command and the libraries that it preloads, laid out as they are installed: in build for the release, and in
# build/checked with overflow checks, for the tests.

RUNTIME := lib/rocjitsu/libhsa-runtime64.so.1
SYSTEM := lib/rocjitsu/librocjitsu_system.so
PRODUCT := $(addprefix build/,bin/rocjitsu $(RUNTIME) $(SYSTEM))
CHECKED_PRODUCT := $(PRODUCT:build/%=build/checked/%)
ALL_PACKAGES := --workspace --lib --bins --tests

# The C library's functions that the runtime hides from ThreadSanitizer.
HIDDEN := $(shell sed -n '/^hidden! {/,/^}/s/^ *\([a-z0-9_]*\)(.*);/-Wl,--wrap=\1/p' ffi/hsa/src/sanitizer.rs)

.PHONY: release-build checked-build

# With the archive, so that one call keeps all cores busy.
release-build:
	$(CARGO) build --release -p rocjitsu-cli -p rocjitsu-hsa -p rocjitsu-system -p rocjitsu-static

# With the tests' own packages, so that Cargo picks the same features and builds nothing twice.
checked-build: | test-tools
	$(CARGO) build $(ALL_PACKAGES)

# The runtime's threads may outlive a dlclose, so it is never unloaded. The alias, when preloaded,
# answers to the name without ".1", even for a caller whose RPATH has another library of that name.
define product_rules
$(addprefix $(CARGO_TARGET_DIR)/$2/,rocjitsu librocjitsu_hsa.a librocjitsu_system.so): $3 ;

$1/bin/rocjitsu: $(CARGO_TARGET_DIR)/$2/rocjitsu
	install -D $$< $$@

$1/$(SYSTEM): $(CARGO_TARGET_DIR)/$2/librocjitsu_system.so
	install -D $$< $$@

$1/$(RUNTIME): $(CARGO_TARGET_DIR)/$2/librocjitsu_hsa.a ffi/hsa/exports.map
	@mkdir -p $$(@D)
	$(CC) -shared -o $$@ -Wl,-soname,$$(@F),--version-script=ffi/hsa/exports.map \
	  -Wl,-z,nodelete,-z,defs,--gc-sections,--strip-debug,--as-needed $(HIDDEN) \
	  -Wl,--whole-archive $$< -Wl,--no-whole-archive -pthread -ldl -lm $(LDFLAGS)
	ln -sf $$(@F) $$(@D)/libhsa-runtime64.so
	$(CC) -shared -nostdlib -o $$(@D)/libhsa-alias.so -Wl,-soname,libhsa-runtime64.so,--no-as-needed $$@
endef
$(eval $(call product_rules,build,release,release-build))
$(eval $(call product_rules,build/checked,debug,checked-build))
