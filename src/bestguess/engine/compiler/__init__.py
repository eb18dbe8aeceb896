"""All that needs numba. Only kernels' sources and the process that compiles them import it."""
