"""Words: spelling rules, word files, bundled lists and frequencies."""
