"""Chinchón as a PettingZoo AEC environment; it needs the extra `rl`. docs/arena.md gives the encoding."""

from collections import Counter
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from chinchon.bots.arena.match import MAX_ROUNDS
from chinchon.core.cards import CARDS, HAND_SIZE, Card, in_pack_order, texts
from chinchon.core.errors import NotationError, quoted
from chinchon.core.play.game import Game
from chinchon.core.play.moves import CLOSES, DISCARDS, DRAW, REENTER, RETIRE, TAKE
from chinchon.core.play.round import MAX_TURNS
from chinchon.core.play.view import View
from chinchon.core.rules import CLASICO, Rules, cards_for
from chinchon.core.scoring.sheet import Row

__all__ = ["MOVES", "env", "observe", "raw_env"]

# An action is a move's index here. Trained policies depend on this order, so it can never change.
MOVES = (DRAW, TAKE, *DISCARDS.values(), *CLOSES.values(), REENTER, RETIRE)
_ACTIONS = {move: action for action, move in enumerate(MOVES)}
_MOST_COPIES = 4  # of the joker, in two packs

Observation = dict[str, NDArray[Any]]


def observe(view: View) -> Observation:
    """What the environment shows an agent with this view, so that a trained policy can play as a bot."""
    mask = np.zeros(len(MOVES), np.int8)
    mask[[_ACTIONS[move] for move in view.legal_moves]] = 1
    return {"observation": _encoded(view), "action_mask": mask}


def env(
    players: int = 2,
    rules: Rules = CLASICO,
    max_rounds: int = MAX_ROUNDS,
    render_mode: str | None = None,
    one_round: bool = False,
) -> Any:
    """`raw_env` wrapped as PettingZoo's classic games are: an illegal action loses the episode."""
    game = wrappers.TerminateIllegalWrapper(
        raw_env(players, rules, max_rounds, render_mode, one_round),
        illegal_reward=-_forfeit(rules) if one_round else -1,
    )
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(game))


class raw_env(AECEnv):  # type: ignore[misc]  # PettingZoo has no types, and wants this name
    """An episode is a whole game, or its first round. An illegal action raises and changes nothing."""

    metadata = {"name": "chinchon_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        players: int = 2,
        rules: Rules = CLASICO,
        max_rounds: int = MAX_ROUNDS,
        render_mode: str | None = None,
        one_round: bool = False,
    ) -> None:
        super().__init__()
        cards_for(rules, players)
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {quoted(render_mode)}")
        self.render_mode, self._one_round = render_mode, one_round
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._rules, self._max_rounds, self._deals = rules, max_rounds, Random()
        size = len(_encoded(Game(players, rules, seed=0).view(0)))
        self.action_spaces = {agent: spaces.Discrete(len(MOVES)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    "observation": spaces.Box(-_MOST_COPIES, _MOST_COPIES, (size,), np.float32),
                    "action_mask": spaces.Box(0, 1, (len(MOVES),), np.int8),
                }
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed also fixes the games of the later resets that give none."""
        if seed is not None:
            self._deals.seed(int(seed))
        self._game = Game(len(self.possible_agents), self._rules, self._deals.getrandbits(128))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select()

    def view(self, agent: str) -> View:
        """What the agent may know, for a bot or an encoding of your own."""
        return self._game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        return observe(self.view(agent))

    def step(self, action: Any) -> None:
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        if not self.action_spaces[mover].contains(action):
            raise NotationError("not_a_move", text=quoted(action))
        game, sheet = self._game, self._game.state.sheet
        game.play(MOVES[int(action)])
        self._cumulative_rewards[mover] = 0.0
        self._clear_rewards()
        for agent in self.agents:
            seat = self.possible_agents.index(agent)
            if self._one_round and sheet.rows:
                self.terminations[agent], self.rewards[agent] = True, _lead(sheet.rows[0], seat, self._rules)
            elif game.winner is not None or (seat not in sheet.playing and seat not in sheet.offers):
                self.terminations[agent] = True
                self.rewards[agent] = 1.0 if seat == game.winner else -1 / (game.players - 1)
            elif game.round > self._max_rounds:
                self.truncations[agent] = True
        self._accumulate_rewards()
        self._select()
        self._deads_step_first()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table with every hand open: for the researcher's eyes, not an agent's."""
        table = self._game.view(None)
        lines = [f"round {table.round}, stock {table.stock_size}, face up {table.top_discard or '-'}"]
        for seat, agent in enumerate(self.possible_agents):
            hand = " ".join(texts(in_pack_order(self.view(agent).hand))) or "out"
            lines.append(f"{'>' if seat == table.turn else ' '} {agent} {table.scores[seat]:4}  {hand}")
        if self.render_mode == "human":
            print(*lines, sep="\n")
            return None
        return "\n".join(lines)

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        if self._game.turn is not None:
            self.agent_selection = self.possible_agents[self._game.turn]


def _forfeit(rules: Rules) -> int:
    """As much as any hand can score."""
    return HAND_SIZE * max(rules.card_values.values())


def _lead(row: Row, seat: int, rules: Rules) -> float:
    """The others' mean points less the seat's own. A chinchón that wins counts as the whole limit."""
    points = [each or 0 for each in row.points]
    if row.chinchon and rules.chinchon_points is None and row.closer is not None:
        points[row.closer] = -rules.limit
    return (sum(points) - points[seat]) / (len(points) - 1) - points[seat]


def _encoded(view: View) -> NDArray[np.float32]:
    players, me, known = len(view.scores), view.seat or 0, view.known_cards
    thrown: list[Counter[Card]] = [Counter() for _ in range(players)]
    for action, seat, card in view.history:
        if seat is not None and card and action == "discard":
            thrown[seat][card] += 1
    numbers: list[float] = [
        *_counts(Counter(view.hand)),
        *_counts(Counter(view.discards[-1:])),
        *_counts(Counter(view.discards)),
        view.stock_size / 100,
        sum(cards.total() for cards in thrown) / MAX_TURNS,
    ]
    allowed = view.rules.reentries
    for seat in ((me + step) % players for step in range(players)):
        numbers += [*_counts(Counter(known[seat])), *_counts(thrown[seat])]
        numbers += [view.scores[seat] / view.rules.limit, seat in view.playing]
        numbers += [seat == view.turn, seat == view.dealer]
        numbers.append(_MOST_COPIES if allowed is None else allowed - view.reentries_used[seat])
    return np.array(numbers, np.float32).clip(-_MOST_COPIES, _MOST_COPIES)


def _counts(cards: Counter[Card]) -> list[int]:
    return [cards.get(card, 0) for card in CARDS]
