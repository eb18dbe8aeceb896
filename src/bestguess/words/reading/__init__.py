"""Users' files: text to records, and records to words."""
