"""The facts that could make it worse to throw one card than another, the most particular first."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chinchon.analysis.outs import PROMISING, Outs, are_kin, most_grouped
from chinchon.analysis.phrasing import Phrase, counted, hopes, in_points, none_of
from chinchon.analysis.reasons import completing, regrouping, sparing
from chinchon.analysis.sentences import NEXT_PLAYER, RIVAL
from chinchon.analysis.shown import Shown, Split
from chinchon.analysis.suspect import Suspect, gone, idle
from chinchon.analysis.what_if import Decision
from chinchon.bots.counting import thirds
from chinchon.core.cards import Card
from chinchon.core.formats.card_names import spoken
from chinchon.core.hands.arranging import without, worth
from chinchon.core.hands.groups import is_group, is_run
from chinchon.core.play.view import View

_MOST_GAINS = 2


class Throws:
    """One card was thrown face up where another should have been."""

    def __init__(self, view: View, thrown: Card, spare: Card) -> None:
        self._view, self._rules, self._outs = view, view.rules, Outs(view)
        self._thrown, self._spare, self._card = thrown, spare, spoken([thrown])
        self._held, self._ideal = without(view.hand, thrown), without(view.hand, spare)
        self._shown = Shown(view.hand, view.rules)
        self._left, self._best = self._shown.after_throwing(thrown), self._shown.after_throwing(spare)
        self._unlinked = idle(thrown, view.rules.value(spare if view.rules.is_joker(thrown) else thrown))

    def suspects(self) -> Iterator[Suspect]:
        # A better move that seems to break a group makes no sense until the new one is told.
        anew = regrouping(self._view, self._spare)
        return (each._replace(gain=[*anew, *each.gain][:_MOST_GAINS]) for each in self._suspects())

    def _suspects(self) -> Iterator[Suspect]:
        if self._rules.is_joker(self._thrown):
            kept = self._rules.jokers_per_group != 0 and not self._rules.is_joker(self._spare)
            gain = [*[Phrase("keep_joker")] * kept, *self._saving()]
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
        if useless := sparing(self._view, self._spare):
            return useless
        outs, unseen = self._outs, [*self._outs.live, *self._outs.jokers]
        mine, yours = (outs.copies(outs.grouping(hand, unseen)) for hand in (self._ideal, self._held))
        return [Phrase("more_outs", mine, more=mine, fewer=yours)] if mine > yours else []

    def _group(self) -> Iterator[Suspect]:
        thrown, rules = self._thrown, self._rules
        more = most_grouped(self._ideal, rules) > most_grouped(self._held, rules)
        gain = self._saving() or [Phrase("more_grouped")] * more
        group = next((group for group in self._best.groups if thrown in group), None)
        if not (group and gain):
            return
        if (shown := self._shown.split.group_of(thrown)) and set(group) <= set(shown):
            group, shape = shown, "run" if is_run(shown, rules) else "set"
            code = f"cut_{shape}" if is_group(without(shown, thrown), rules) else f"broke_{shape}"
        elif group.count(thrown) > self._held.count(thrown):
            code = "could_group"
        else:
            return
        fault = Phrase(code, card=self._card, others=spoken(without(group, thrown)))
        yield Suspect("broke_group", fault, gain, group, self._unlinked)

    def _chinchon(self) -> Iterator[Suspect]:
        part = self._outs.nearest_chinchon(self._ideal)
        if len(part) >= PROMISING and len(part) > len(self._outs.nearest_chinchon(self._held)):
            gain = [Phrase("towards_chinchon", count=len(part))]
            yield Suspect("lost_chinchon", Phrase("threw_suit", card=self._card), gain, part, self._unlinked)

    def _feeding(self) -> Iterator[Suspect]:
        view, rules = self._view, self._rules
        rival = min(view.playing, key=lambda seat: (seat - (view.seat or 0) - 1) % len(view.scores))
        known = view.known_cards[rival]

        def kin_of(card: Card) -> list[Card]:
            return [each for each in known if are_kin(each, card, rules)]

        def could_group(card: Card) -> bool:
            """With a third card that the rival has, or may have."""
            return any(is_group((card, self._thrown, new), rules) for new in (*without(known, card), *unseen))

        unseen = list(self._outs.unseen)
        if len(kin := list(filter(could_group, kin_of(self._thrown)))) > len(safer := kin_of(self._spare)):
            name = NEXT_PLAYER if len(view.playing) > 2 else RIVAL
            fault = Phrase("fed", card=self._card, rival=name, taken=spoken(kin))
            code = "safer" if safer or any(map(rules.is_joker, known)) else "safe"
            gain = [Phrase(code, card=spoken([self._spare]), rival=name)] * (not rules.is_joker(self._spare))
            gain += self._saving()
            yield Suspect("fed_rival", fault, gain, [self._thrown, *kin], lambda each: each.with_unseen(kin))

    def _dead_pair(self) -> Iterator[Suspect]:
        pairs = [
            pair for pair in self._outs.pairs(self._still_loose(self._left)) if self._spare in pair.cards
        ]
        if pairs and not pairs[0].live:
            cards, _, dead, _ = pairs[0]
            fault = Phrase("kept_dead", len(dead), pair=spoken(cards), gone=spoken(dead))
            gain = self._saving() or self._sparing()
            yield Suspect("dead_cards", fault, gain, [*cards, *dead], lambda each: each.with_unseen(dead))

    def _still_loose(self, after: Split) -> list[Card]:
        """The cards that are shown loose, and that a throw leaves so."""
        return list((Counter(after.loose) & Counter(self._shown.split.loose)).elements())

    def _limit(self) -> Iterator[Suspect]:
        total, limit = self._view.scores[self._view.seat or 0], self._rules.limit
        if total + self._left.points > limit >= total + self._best.points:
            fault = Phrase("risked_limit", total=total, points=self._left.points, limit=limit)
            gain = [Phrase("under_limit", points=self._best.points)]
            yield Suspect("near_limit", fault, gain, self._left.loose, Decision.with_room)

    def _pair(self) -> Iterator[Suspect]:
        outs, thrown, rules = self._outs, self._thrown, self._rules
        pairs = [
            pair for pair in outs.pairs(self._still_loose(self._best)) if thrown in pair.cards and pair.live
        ]
        if thrown in self._held:  # its twin still pairs with the others
            pairs = [pair for pair in pairs if pair.cards == (thrown, thrown)]
        helpful, useful = outs.grouping(self._ideal), outs.grouping(self._held)
        lost = [card for card in helpful if card not in useful]
        if partners := list(dict.fromkeys(without(pair.cards, thrown)[0] for pair in pairs)):
            named = [card for card in outs.live if any(card in thirds(p, thrown, rules) for p in partners)]
            details = {"card": self._card, "other": spoken(partners), "outs": counted(named, outs)}
            fault, waits = Phrase("split_pair", len(partners), **details), [completing(pairs[0], self._view)]
        elif named := lost:
            fault, waits = none_of("lost_outs", lost, thrown, outs), hopes(self._ideal, outs)
        else:
            return
        gain = self._sparing() or self._saving() or waits
        removed = gone(dict.fromkeys((*named, *lost)))
        suspect = Suspect("broke_pair", fault, gain, [thrown, *partners, *named], removed)
        yield from (suspect, suspect._replace(removed=self._unlinked))

    def _closer(self) -> Iterator[Suspect]:
        outs, thrown = self._outs, self._thrown
        ways, left = outs.closing(self._ideal), outs.closing(self._held)
        if outs.copies(list(ways)) > outs.copies(list(left)):
            lost = [card for card in ways if card not in left]
            if all(thrown in ways[card].loose for card in lost):
                fault = Phrase("lost_closer", outs=counted(lost, outs))
            else:
                fault = none_of("lost_close", lost, thrown, outs)
            gain = [Phrase("could_close", outs=counted(list(ways), outs))]
            yield Suspect("further_from_close", fault, gain, [thrown, *lost], gone(lost))

    def _points(self, pair: Suspect | None) -> Iterator[Suspect]:
        value, spare = self._rules.value, self._spare
        if not (gain := self._saving()):
            return
        waiting = next(
            (each for each in self._outs.pairs(self._still_loose(self._left)) if spare in each.cards), None
        )
        cards: Sequence[Card] = [spare]
        if spare not in self._left.loose:
            if not (cards := [card for card in self._left.loose if card not in self._best.loose]):
                return
            fault = Phrase("kept_loose", cards=spoken(cards))
            gain = [*sparing(self._view, spare), *gain]
        elif waiting and waiting.live:
            cards = waiting.cards
            fault = Phrase("kept_dear_pair", pair=spoken(cards), points=in_points(worth(cards, self._rules)))
        else:
            fault = Phrase("kept_dear", card=spoken(cards), points=in_points(value(spare)))
        yield Suspect("kept_points", fault, gain, cards, idle(spare, value(self._thrown)))
        # A dear card in place of the one thrown also takes away whatever that one went with.
        if pair:
            fault, cards = Phrase("and", first=fault, second=pair.fault), [*cards, *pair.cards]
        yield Suspect("kept_points", fault, gain, cards, idle(self._thrown, value(spare)))
