"""The facts that could make it worse to throw one card than another, the most particular first."""

from collections.abc import Iterator, Sequence

from chinchon.analysis.outs import PROMISING, Outs, are_kin
from chinchon.analysis.phrasing import Phrase, counted
from chinchon.analysis.suspect import Suspect, gone, idle
from chinchon.analysis.what_if import Decision
from chinchon.bots.counting import thirds
from chinchon.core.cards import Card
from chinchon.core.formats.card_names import spoken
from chinchon.core.hands.arranging import best_split, without, worth
from chinchon.core.hands.groups import is_run
from chinchon.core.play.view import View
from chinchon.core.wording import Text

_RIVAL = Text("your rival", "tu rival")
_NEXT_PLAYER = Text("the next player", "el siguiente jugador")


class Throws:
    """One card was thrown face up where another should have been."""

    def __init__(self, view: View, thrown: Card, spare: Card) -> None:
        self._view, self._rules, self._outs = view, view.rules, Outs(view)
        self._thrown, self._spare, self._card = thrown, spare, spoken([thrown])
        self._held, self._ideal = without(view.hand, thrown), without(view.hand, spare)
        self._left, self._best = best_split(self._held, view.rules), best_split(self._ideal, view.rules)
        self._unlinked = idle(thrown, view.rules.value(spare if view.rules.is_joker(thrown) else thrown))

    def suspects(self) -> Iterator[Suspect]:
        if self._rules.is_joker(self._thrown):
            gain = [Phrase("keep_joker"), *self._saving()]
            yield Suspect("joker", Phrase("threw_joker"), gain, [self._thrown], self._unlinked)
        else:
            yield from self._group()
            yield from self._chinchon()
            yield from self._feeding()
        yield from self._dead_pair()
        yield from self._limit()
        pairs = [] if self._rules.is_joker(self._thrown) else list(self._pair())
        yield from pairs
        yield from self._closer()
        yield from self._points(pairs[0] if pairs else None)

    def _saving(self) -> list[Phrase]:
        before, after = self._left.points, self._best.points
        return [Phrase("saves_points", before=before, after=after)] if after < before else []

    def _sparing(self) -> list[Phrase]:
        """Why the other card can go, in words that all speak for throwing it."""
        card = spoken([self._spare])
        if self._spare not in self._left.loose:
            made = [group for group in self._best.groups if set(group) & set(self._left.loose)]
            if made:
                return [Phrase("regroup", cards=spoken(made[0]))]
            intact = len(self._best.loose) <= len(self._left.loose) + 1
            return [Phrase("spare_grouped", card=card)] if intact else []
        if not self._outs.joining(self._held, self._spare):
            return [Phrase("spare_idle", card=card)]
        mine, yours = (self._outs.copies(self._outs.grouping(hand)) for hand in (self._ideal, self._held))
        return [Phrase("more_outs", more=mine, fewer=yours)] if mine > yours else []

    def _group(self) -> Iterator[Suspect]:
        group = next((group for group in self._best.groups if self._thrown in group), None)
        if group and (len(self._left.loose) > len(self._best.loose) or self._saving()):
            shape = "run" if is_run(group, self._rules) else "set"
            code = f"broke_{shape}" if len(self._left.loose) > len(self._best.loose) + 1 else f"cut_{shape}"
            if not any(set(group) <= set(shown) for shown in best_split(self._view.hand, self._rules).groups):
                code = "could_group"
            fault = Phrase(code, card=self._card, others=spoken(without(group, self._thrown)))
            gain = self._saving() or [Phrase("more_grouped")]
            yield Suspect("broke_group", fault, gain, group, self._unlinked)

    def _chinchon(self) -> Iterator[Suspect]:
        part = self._outs.chinchon_part(self._ideal, self._thrown)
        rest = max(len(self._outs.chinchon_part(self._held, card)) for card in self._held)
        if len(part) >= PROMISING and len(part) > rest:
            gain = [Phrase("towards_chinchon", count=len(part))]
            yield Suspect("lost_chinchon", Phrase("threw_suit", card=self._card), gain, part, self._unlinked)

    def _feeding(self) -> Iterator[Suspect]:
        view, rules = self._view, self._rules
        rival = min(view.playing, key=lambda seat: (seat - (view.seat or 0) - 1) % len(view.scores))
        known = view.known_cards[rival]

        def kin_of(card: Card) -> list[Card]:
            return [each for each in known if are_kin(each, card, rules)]

        if len(kin := kin_of(self._thrown)) > len(safer := kin_of(self._spare)):
            name = _NEXT_PLAYER if len(view.playing) > 2 else _RIVAL
            fault = Phrase("fed", card=self._card, rival=name, taken=spoken(kin))
            gain = [Phrase("safer" if safer else "safe", card=spoken([self._spare])), *self._saving()]
            yield Suspect("fed_rival", fault, gain, [self._thrown, *kin], lambda each: each.with_unseen(kin))

    def _dead_pair(self) -> Iterator[Suspect]:
        pairs = [pair for pair in self._outs.pairs(self._left.loose) if self._spare in pair.cards]
        if pairs and not pairs[0].live:
            cards, _, dead, _ = pairs[0]
            fault = Phrase("kept_dead", len(dead), pair=spoken(cards), gone=spoken(dead))
            gain = self._saving() or self._sparing()
            yield Suspect("dead_cards", fault, gain, [*cards, *dead], lambda each: each.with_unseen(dead))

    def _limit(self) -> Iterator[Suspect]:
        total, limit = self._view.scores[self._view.seat or 0], self._rules.limit
        if total + self._left.points > limit >= total + self._best.points:
            fault = Phrase("risked_limit", total=total, points=self._left.points, limit=limit)
            gain = [Phrase("under_limit", points=self._best.points)]
            yield Suspect("near_limit", fault, gain, self._left.loose, Decision.with_room)

    def _pair(self) -> Iterator[Suspect]:
        outs, thrown, rules = self._outs, self._thrown, self._rules
        useful = outs.grouping(self._held)
        joining = outs.joining(self._ideal, thrown) if thrown in self._best.loose else []
        if lost := joining or [card for card in outs.grouping(self._ideal) if card not in useful]:
            loose = [card for card in self._best.loose if card != thrown]
            partners = [card for card in loose if set(thirds(card, thrown, rules)) & set(lost)]
            # A joker can free other cards for it; beside its partners, only their own thirds are named.
            named = [card for card in lost if any(card in thirds(each, thrown, rules) for each in partners)]
            named = named or lost
            details = {
                "card": self._card,
                "outs": counted(named, outs),
                "other": spoken(partners or [thrown]),
            }
            fault = Phrase("split_pair" if partners else "lost_outs", **details)
            gain = self._sparing() or self._saving() or [Phrase("keeps_wait")]
            suspect = Suspect("broke_pair", fault, gain, [thrown, *partners, *named], gone(lost))
            yield from (suspect, suspect._replace(removed=self._unlinked))

    def _closer(self) -> Iterator[Suspect]:
        outs, thrown = self._outs, self._thrown
        ways, left = outs.closing(self._ideal), outs.closing(self._held)
        if len(ways) > len(left):
            lost = [card for card in ways if card not in left]
            low = self._rules.value(thrown) <= self._rules.close_max and thrown in self._best.loose
            fault = Phrase("lost_closer" if low else "lost_close", card=self._card, outs=counted(lost, outs))
            gain = [Phrase("could_close", outs=counted(ways, outs))]
            yield Suspect("further_from_close", fault, gain, [thrown, *lost], gone(lost))

    def _points(self, pair: Suspect | None) -> Iterator[Suspect]:
        value, spare = self._rules.value, self._spare
        if not (gain := self._saving()):
            return
        waiting = next((each for each in self._outs.pairs(self._left.loose) if spare in each.cards), None)
        cards: Sequence[Card] = [spare]
        if spare not in self._left.loose:
            cards = [card for card in self._left.loose if card not in self._best.loose] or self._left.loose
            fault = Phrase("kept_loose", cards=spoken(cards))
            gain = [*self._sparing(), *gain]
        elif waiting and waiting.live:
            cards = waiting.cards
            fault = Phrase("kept_dear_pair", pair=spoken(cards), points=worth(cards, self._rules))
        else:
            fault = Phrase("kept_dear", card=spoken(cards), points=value(spare))
        yield Suspect("kept_points", fault, gain, cards, idle(spare, value(self._thrown)))
        # A dear card in place of the one thrown also takes away whatever that one went with.
        if pair:
            fault, cards = Phrase("and", first=fault, second=pair.fault), [*cards, *pair.cards]
        yield Suspect("kept_points", fault, gain, cards, idle(self._thrown, value(spare)))
