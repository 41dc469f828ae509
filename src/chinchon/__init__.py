"""Chinchón, the Spanish card game. docs/library.md describes these names, which every release keeps."""

from chinchon.core.cards import JOKER, Card
from chinchon.core.errors import (
    ArgumentError,
    ChinchonError,
    HandError,
    IllegalMoveError,
    NotationError,
    RecordError,
    RulesError,
)
from chinchon.core.formats.notation import parse_cards
from chinchon.core.formats.position_text import parse_position, position_text
from chinchon.core.formats.record import Record
from chinchon.core.hands.arranging import Arrangement, Close, Throw, arrange, best_throws
from chinchon.core.hands.showdown import Settlement, settle
from chinchon.core.play.game import Game
from chinchon.core.play.moves import Action, Move
from chinchon.core.play.view import View
from chinchon.core.rules import Rules

__all__ = [
    "JOKER",
    "Action",
    "ArgumentError",
    "Arrangement",
    "Card",
    "ChinchonError",
    "Close",
    "Game",
    "HandError",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "Settlement",
    "Throw",
    "View",
    "arrange",
    "best_throws",
    "parse_cards",
    "parse_position",
    "position_text",
    "settle",
]
