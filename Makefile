PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint docs flights

demo: .venv/installed
	@$(BIN)/lfc chat flights < examples/flights-demo.txt

test: lint
	$(BIN)/python -m pytest -n 2

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/installed-dev
	$(BIN)/sphinx-build -q -W docs docs/_build

flights: .venv/installed
	$(BIN)/lfc train grammar/library/flights.lex -o grammar/library/flights.lfc \
		--data examples/flight-dialogues.jsonl --data examples/flight-short-turns.jsonl
	$(BIN)/lfc test flights

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install -q -e '.[dev]'
	touch $@
