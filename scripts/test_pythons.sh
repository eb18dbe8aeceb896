#!/usr/bin/env bash
# Run the tests on the oldest and newest Python that the package claims. It needs micromamba.
# Usage: scripts/test_pythons.sh [PYTEST ARGUMENTS]; PYTHONS="3.12" chooses others.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

for version in ${PYTHONS:-3.11 3.15}; do
  micromamba create -q -y -p "$folder/$version" -c conda-forge "python=$version" pip
  "$folder/$version/bin/python" -m pip install -q -e '.[dev]'
  "$folder/$version/bin/python" -m pytest -n auto "$@"
done
