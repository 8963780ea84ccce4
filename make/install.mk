# Installing and packaging. No installed file names its prefix, so the tree can be moved.

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
PACKAGE := rocjitsu-$(VERSION)-$(shell uname -m)-linux
# Only bash expands a tilde after `PREFIX=`.
TO = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

.PHONY: install package

build/share/made: build/bin/rocjitsu $(wildcard packaging/*) Cargo.toml
	rm -rf build/share && mkdir -p build/share/man
	for file in packaging/*; do sed 's/@VERSION@/$(VERSION)/' $$file > build/share/$${file##*/}; done
	for shell in bash fish zsh; do build/bin/rocjitsu completions $$shell > build/share/$$shell; done
	build/bin/rocjitsu man-pages build/share/man
	@touch $@

# The runtime gets a directory of its own, where it shadows no real ROCm.
install: all build/share/made
	install -D -t "$(TO)/bin" build/bin/rocjitsu
	install -D -t "$(TO)/lib/rocjitsu" build/$(RUNTIME) build/$(SYSTEM) build/lib/rocjitsu/libhsa-alias.so
	ln -sf $(notdir $(RUNTIME)) "$(TO)/lib/rocjitsu/libhsa-runtime64.so"
	install -D -m 644 -t "$(TO)/include" include/*.h include/*.hpp
	install -D -m 644 -t "$(TO)/lib" build/librocjitsu.a
	install -D -m 644 -t "$(TO)/lib/cmake/rocjitsu" build/share/*.cmake
	install -D -m 644 -t "$(TO)/lib/pkgconfig" build/share/rocjitsu.pc
	install -D -m 644 -t "$(TO)/share/man/man1" build/share/man/*
	install -D -m 644 -t "$(TO)/share/doc/rocjitsu" README.md CHANGELOG.md LICENSE
	for part in docs/*; do install -D -m 644 -t "$(TO)/share/doc/rocjitsu/$$part" $$part/* || exit; done
	install -D -m 644 build/share/bash "$(TO)/share/bash-completion/completions/rocjitsu"
	install -D -m 644 build/share/fish "$(TO)/share/fish/vendor_completions.d/rocjitsu.fish"
	install -D -m 644 build/share/zsh "$(TO)/share/zsh/site-functions/_rocjitsu"

package: all build/share/made
	rm -rf build/$(PACKAGE)
	$(MAKE) install DESTDIR= PREFIX=build/$(PACKAGE)
	tar -C build --sort=name --owner=0 --group=0 --numeric-owner -czf build/$(PACKAGE).tar.gz $(PACKAGE)
