"""What both games need: kernels, bounds, the shared table and threads."""
