"""What `master` has learned: beliefs about hidden cards, and the chance of winning with a hand."""
