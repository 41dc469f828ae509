"""What people gather round, as state, decisions and views. A host adds storage, time, chance and a way in."""
