PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: demo test lint docs benchmark

demo: .venv/.installed
	$(BIN)/shatterproof demo

test: .venv/.installed-dev
	$(BIN)/python -m pytest --numprocesses auto --dist loadfile

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.installed-dev
	$(BIN)/python docs/generate.py

benchmark: .venv/.installed-dev
	$(BIN)/python benchmarks/exercises.py
	$(BIN)/python benchmarks/start_up.py
	$(BIN)/python benchmarks/assigning.py
	$(BIN)/python benchmarks/answer_files.py
	$(BIN)/python benchmarks/practice_load.py
	$(BIN)/python benchmarks/published_site.py
	$(BIN)/python benchmarks/notebooks.py
	$(BIN)/python benchmarks/marking_week.py
	$(BIN)/python benchmarks/lookalikes.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable '.[dev]'
	touch $@ .venv/.installed
