"""What later releases must keep: the public surface, and the files that users have stored."""
