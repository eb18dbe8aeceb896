site_name: bestguess
site_dir: docs-site
theme: { name: readthedocs, highlightjs: false }
hooks: [scripts/api_reference.py]
validation:
  omitted_files: warn
  anchors: warn
  unrecognized_links: warn
markdown_extensions: [pymdownx.superfences]
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            filters: ["!^_"]
            members_order: source
            separate_signature: true
            show_root_heading: true
            show_root_full_path: false
            show_source: false
not_in_nav: CHANGELOG.md # the README links to it
nav:
  - README.md
  - Playing: [playing.md, advice.md, review.md, par.md, journal.md, hangman.md, web.md]
  - Analysing: [word-lists.md, grading.md, search.md, openers.md, analysis.md, results.md, benchmarks.md]
  - Programming: [scripting.md, formats.md]
  - API reference:
      - api.md
      - api/bestguess.wordle.md
      - api/bestguess.hangman.md
      - api/bestguess.player.md
      - api/bestguess.web.md
      - api/bestguess.md
  - Developing: [CONTRIBUTING.md, architecture.md]
