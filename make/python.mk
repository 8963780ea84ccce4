# The Python tools of the tests and the linters, in an environment of their own.

VENV := build/venv
PYTHON_TOOLS := $(VENV)/installed

$(PYTHON_TOOLS): make/requirements.txt | test-tools
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check -r $<
	@touch $@
