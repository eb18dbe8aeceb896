name: site

on:
  schedule:
    - cron: "17 10 * * *" # soon after the new day starts anywhere
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install -c constraints.txt '.[site]'
      # The answers that were fetched before, so that each day is asked for once.
      - uses: actions/cache@v4
        with:
          path: ~/.local/share/bestguess
          key: past-${{ github.run_id }}
          restore-keys: past-
      - run: bestguess wordle past update
      - run: bestguess site public --full
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
