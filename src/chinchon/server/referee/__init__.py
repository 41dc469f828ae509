"""The routes of the referee, the rules page and the lesson."""
