"""Playing with people one does not know: the queue, the open tables, the rating and good manners."""
