"""The analyst's bench: strategies beside the optimum."""
