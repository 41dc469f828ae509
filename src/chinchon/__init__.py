"""Chinchón, the Spanish card game. What this module and `chinchon.bots` export is kept in every release."""

from chinchon.core.cards import JOKER, Card
from chinchon.core.errors import (
    ChinchonError,
    HandError,
    IllegalMoveError,
    NotationError,
    RecordError,
    RulesError,
)
from chinchon.core.game import Game
from chinchon.core.hands import Arrangement, Close, arrange
from chinchon.core.moves import Action, Move
from chinchon.core.notation import parse_cards
from chinchon.core.record import Record
from chinchon.core.rules import Rules
from chinchon.core.showdown import Settlement, settle
from chinchon.core.view import View

__all__ = [
    "JOKER",
    "Action",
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
    "View",
    "arrange",
    "parse_cards",
    "settle",
]
