"""Reading users' files in three steps: bytes to text, text to records, and records to fields."""
