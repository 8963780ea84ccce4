# The wheel. Its data is what `make install` installs, so a virtual environment becomes a prefix.

WHEEL_DATA := build/wheel-data
# Stands for the wheel, whose own name maturin chooses.
WHEEL := build/wheel-made
MATURIN := build/maturin/bin/maturin

.PHONY: wheel wheel-data

wheel: $(WHEEL)

wheel-data: all build/share/made
	rm -rf $(WHEEL_DATA)
	$(MAKE) install DESTDIR= PREFIX=$(WHEEL_DATA)/data
	mv $(WHEEL_DATA)/data/bin $(WHEEL_DATA)/scripts

$(WHEEL): wheel-data $(MATURIN)
	rm -f build/rocjitsu-*.whl
	$(MATURIN) build --quiet --release --locked --out build
	@touch $@

$(MATURIN):
	@python3 -c 'import ensurepip' 2> /dev/null || make/require.sh python3-venv
	python3 -m venv build/maturin
	build/maturin/bin/pip install --quiet --disable-pip-version-check 'maturin>=1.9.4,<2'

# Installs the wheel in the virtual environment that is the argument.
install_wheel = $1/bin/pip install --quiet --disable-pip-version-check --force-reinstall --no-deps build/rocjitsu-*.whl
