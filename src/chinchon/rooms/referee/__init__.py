"""Answers that store nothing: cards read, hands judged, rounds settled, rules illustrated."""
