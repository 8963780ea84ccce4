# The Python tools of the tests and the linters, and what the wheel's tests need, each in an
# environment of its own.

VENV := build/venv
PYTHON_TOOLS := $(VENV)/installed
WHEEL_VENV := build/wheel-tests

# Makes the environment of the target, with the requirements that are its first prerequisite.
define make_venv
python3 -m venv $(@D)
$(@D)/bin/pip install --quiet --disable-pip-version-check --no-compile -r $<
@touch $@
endef

$(PYTHON_TOOLS): make/requirements.txt | test-tools
	$(make_venv)

$(WHEEL_VENV)/installed: ffi/python/tests/requirements.txt | test-tools
	$(make_venv)
