# The archive that ships.

RUST_ARCHIVE := $(CARGO_TARGET_DIR)/release/librocjitsu.a

# Cargo knows what is out of date, and leaves the file alone when nothing is.
$(RUST_ARCHIVE): FORCE
	$(CARGO) build --release -p rocjitsu-static

# Rust's own archive defines weak copies of libm's functions, which would displace the program's,
# and clashes with other Rust archives. So link it into one object with only rj_* global.
# binutils cannot read the bitcode that comes with Rust's prebuilt objects.
build/librocjitsu.a: $(RUST_ARCHIVE) include/rocjitsu.h
	@mkdir -p $(@D)
	grep -v '^ *//' include/rocjitsu.h | grep -o '\brj_[a-z0-9_]*(' | tr -d '(' \
	  | grep -v '_t$$' | sort -u > build/exports.txt
	$(LD) -r --gc-sections $$(sed 's/^/--require-defined=/' build/exports.txt) $< -o build/rocjitsu.o
	$(OBJCOPY) -R .llvmbc -R .llvmcmd --strip-debug --keep-global-symbols=build/exports.txt \
	  build/rocjitsu.o
	$(OBJCOPY) --discard-locals $$($(NM) -u build/rocjitsu.o | awk '{ print "--strip-unneeded-symbol=" $$2 }') \
	  build/rocjitsu.o
	rm -f $@
	$(AR) rcsD $@ build/rocjitsu.o
