"""The compiled heart of `master`: the rules again on bit sets, the network and the search.

Importing a module of this package compiles it, or loads it from Numba's cache. Nothing here is public.
"""
