"""The compiled code. docs/search.md explains each bound.

The library imports only `calls` and `state`; the rest is source for the compiler. Where a loop
adds or multiplies by a comparison, that avoids a branch which the processor could not predict.
"""
