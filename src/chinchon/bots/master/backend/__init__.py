"""The two ways to run the kernel: as the plain Python that it is, or as machine code made by Numba."""
