# The wheel. Its data is what `make install` installs, so a virtual environment becomes a prefix.

WHEEL_DATA := build/wheel-data
# Stands for the wheel, whose own name maturin chooses.
WHEEL := build/wheel-made
MATURIN := build/maturin/bin/maturin
# The module's other crates are the command's too, so a change in them shows in $(PRODUCT).
WHEEL_SOURCES := pyproject.toml Cargo.lock ffi/python/Cargo.toml README.md CHANGELOG.md \
  $(wildcard include/* docs/*/*) $(shell find ffi/python/src ffi/python/rocjitsu -type f ! -name '*.pyc')

.PHONY: wheel wheel-data

wheel: $(WHEEL)

wheel-data: all build/share/made
	rm -rf $(WHEEL_DATA)
	$(MAKE) install DESTDIR= PREFIX=$(WHEEL_DATA)/data
	mv $(WHEEL_DATA)/data/bin $(WHEEL_DATA)/scripts

$(WHEEL): $(PRODUCT) build/librocjitsu.a build/share/made $(WHEEL_SOURCES) $(MATURIN)
	$(MAKE) wheel-data
	rm -f build/rocjitsu-*.whl
	MATURIN_NO_MISSING_BUILD_BACKEND_WARNING=1 $(MATURIN) build --quiet --release --locked --out build
	@touch $@

$(MATURIN):
	@make/require.sh python3-venv
	python3 -m venv build/maturin
	build/maturin/bin/pip install --quiet --disable-pip-version-check 'maturin>=1.9.4,<2'

# A virtual environment with the wheel in it.
%/has-wheel: %/installed $(WHEEL)
	$*/bin/pip install --quiet --disable-pip-version-check --force-reinstall --no-deps build/rocjitsu-*.whl
	@touch $@
