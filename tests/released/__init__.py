"""The files that users stored with each release, which every later one must open."""
