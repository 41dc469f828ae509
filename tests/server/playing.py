"""A player who needs nothing but the view, and who finishes games."""


def choose(view):
    legal = view["legal_moves"]
    if len(legal) == 1 or "reenter" in legal:
        return legal[0]
    if "draw" in legal:
        top = view["top_discard"]
        ranks = [card[:-1] for card in view["loose"]]
        return "take" if ranks.count(top[:-1]) == 2 and len(view["history"]) % 3 else "draw"
    if view["closes"]:
        return f"close {view['closes'][0]['card']}"
    loose = view["loose"] or view["hand"]

    def keenness_to_throw(card):
        rank = int(card[:-1] or 0)
        partners = sum(
            other[:-1] == card[:-1] or (other[-1] == card[-1] and abs(int(other[:-1]) - rank) == 1)
            for other in loose
            if other != "J"
        )
        return card != "J", -partners, rank

    return f"discard {max(loose, key=keenness_to_throw)}"
