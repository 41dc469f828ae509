"""Every action of the rooms. The server and the pocket both mount these."""

from chinchon.rooms import choices, daily, lesson
from chinchon.rooms.actions import declared_in
from chinchon.rooms.board import positions, practice
from chinchon.rooms.progress import notes, summary
from chinchon.rooms.referee import answers, commands
from chinchon.rooms.scorekeeper import export, keeping, sequels
from chinchon.rooms.table import (
    absence,
    arriving,
    by_turns,
    catching_up,
    hints,
    lobby,
    play,
    rematch,
    replay,
    review,
    tempo,
)
from chinchon.rooms.tournament import entrants, organising, plan, stages
from chinchon.rooms.tournament import export as standings

ACTIONS = declared_in(
    *(play, arriving, lobby, absence, tempo, by_turns, catching_up, hints, rematch, replay, review),
    *(keeping, sequels, export),
    *(organising, stages, entrants, plan, standings),
    *(daily, notes, summary, answers, commands, lesson, choices, positions, practice),
)
