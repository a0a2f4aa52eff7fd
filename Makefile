PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile -c constraints.txt

.PHONY: demo test lint judge

demo: $(VENV)/local.stamp
	$(BIN)/driftline demo --out runs/demo

# Many tests start a new process, which would otherwise compile every import again.
test: $(VENV)/dev.stamp
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 2 --dist loadfile

lint: $(VENV)/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rebuilds the judge and the emotion classifier. DATA holds the public sets: see docs/training.md.
judge: $(VENV)/dev.stamp .venv-training/stamp
	$(if $(DATA),,$(error Name the public data's folder: make judge DATA=FOLDER))
	PYTHONPATH=src .venv-training/bin/python -m training.train "$(DATA)"
	$(BIN)/python -m training.calibrate "$(DATA)"
	$(BIN)/python -m training.evaluate "$(DATA)"
	PYTHONPATH=src .venv-training/bin/python -m training.train_emotion "$(DATA)"
	$(BIN)/python -m training.evaluate_emotion "$(DATA)"

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Driftline needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/local.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e ".[local]"
	touch $@

$(VENV)/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e ".[local,dev]"
	touch $@

# A venv of its own, because transformers needs an older tokenizers than Driftline does.
.venv-training/stamp: training/requirements.txt
	$(PYTHON) -m venv .venv-training
	.venv-training/bin/python -m pip install --quiet -r training/requirements.txt
	touch $@
