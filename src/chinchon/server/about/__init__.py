"""What a server says of itself, and of its pages to other programs."""
