"""The web server: it hosts the rooms of `chinchon.rooms` for many people."""
