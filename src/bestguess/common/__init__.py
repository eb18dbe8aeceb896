"""What every room uses: choices, errors, results, users' files and the cache."""
