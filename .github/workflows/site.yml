name: site

on:
  schedule:
    # Today's answer must be on the site before tomorrow begins anywhere, which is at 10:00 UTC.
    # GitHub may start a run hours late, and stops the schedule after 60 days with no commit.
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install -c constraints.txt '.[site,dev]'
      # The answers that were fetched before, so that each day is asked for once.
      - uses: actions/cache@v5
        with:
          path: ~/.local/share/bestguess
          key: past-${{ github.run_id }}
          restore-keys: past-
      - name: Work as of tomorrow, for the visitors whose day begins first
        run: echo "BESTGUESS_TODAY=$(date -u -d tomorrow +%F)" >>"$GITHUB_ENV"
      - name: Fetch the latest answers, and go on without them if that fails
        run: |
          if ! bestguess wordle past update 2>why.txt; then
            echo "::warning title=The site lacks the latest answers::$(tail -n 1 why.txt)"
          fi
      - run: bestguess site public --full
      - name: Play on the site that is to be published
        run: pytest tests/web/test_site.py
        env:
          BESTGUESS_TEST_SITE: public
      - uses: actions/upload-pages-artifact@v4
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
        uses: actions/deploy-pages@v5
