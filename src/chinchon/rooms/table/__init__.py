"""A table: its log, the decisions that add to it, what bots and clocks do, and what each seat sees."""
