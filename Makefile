PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# One more than the cores, since many tests wait for a time limit.
WORKERS ?= $(shell $(PYTHON) -c "import os; print(os.cpu_count() + 1)")

.PHONY: judge test verify report lint bench help

judge: ## judge every solution; needs only Python 3.11 or later
	@$(PYTHON) -m judge run $(ARGS)

test: $(VENV)/.has-dev ## run the tests, and judge the set with time to spare
	$(BIN)/pytest -q -n $(WORKERS) --judge --judge-time-factor 10 $(ARGS)

verify: ## check that the test data is right and strong
	@$(PYTHON) -m judge verify $(ARGS)

report: $(VENV)/.has-dev ## judge every solution and write report.html
	@$(BIN)/judge run --html report.html $(ARGS)

lint: $(VENV)/.has-dev ## ruff on all code, mypy --strict on the source
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict judge solutions testdata benchmarks

bench: $(VENV)/.has-bench ## measure the ratios in docs/benchmarks.md
	@$(BIN)/python -m benchmarks $(ARGS)

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s %s\n", $$1, $$2 }' Makefile
	@echo 'ARGS="..." is passed on to the command, and PYTHON=... names the interpreter.'

# The default editable install adds an import hook, which doubles the start of each of the tests' thousands of Pythons.
$(VENV)/.has-%: pyproject.toml
	@$(PYTHON) -m judge --version
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --config-settings editable_mode=compat --editable '.[$*]'
	@touch $@
