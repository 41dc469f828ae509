"""A peña: one lasting link, its members, tonight's game and the season's table."""
