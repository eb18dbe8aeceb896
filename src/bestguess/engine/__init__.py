"""What both games need: compiling, lanes, the bounds table and threads."""
