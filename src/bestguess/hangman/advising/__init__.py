"""Which letter to call, from fixed orders to the search and the letter model."""
