"""A club, as its members' programs use it."""

from tests.server.clients import ok
from tests.server.people import Person

SHORT = {"limit": 25, "reentries": 0}


class Club:
    def __init__(self, api, names=("Ana", "Bea", "Cris"), name="Los domingos", rules=SHORT):
        self.api, self.people = api, [Person(api, each) for each in names]
        self.link = ok(self.people[0].ask("POST", "/clubs", name=name))["club"]
        self.id = ok(self.ask(self.people[0], "PATCH", rules=rules))["id"]
        for person in self.people[1:]:
            ok(self.ask(person, "POST", "/members"))

    def ask(self, person, method="GET", route="", **body):
        return person.ask(method, f"/clubs/{self.link}{route}", **body)

    def view(self, person=None):
        return ok(self.ask(person or self.people[0]))

    def standing(self, player, viewer=None):
        return next(row for row in self.view(viewer)["standings"] if row["player"] == player)

    def sit(self, person, **body):
        return person.at(ok(self.ask(person, "POST", "/seats", **body))["table"])

    def challenge(self, person, *rivals, **terms):
        """With no rivals, a table by turns for whoever sits down."""
        members = {"members": [rival.id for rival in rivals]} if rivals else {}
        return person.at(ok(self.ask(person, "POST", "/turns", **members, **terms))["table"])

    def game_by_turns(self, *people, **terms):
        """Their seats, once all have accepted."""
        host = self.challenge(*people, **terms)
        return [host, *(person.sit(host.table) for person in people[1:])]

    def score(self, winner, *others, keeper=None, chinchon=False):
        """A game with real cards, over in one round. The players are placed as they are given."""
        keeper = keeper or self.people[0]
        sheet = ok(self.ask(keeper, "POST", "/sheets", members=[winner, *others]))["sheet"]
        points = [0 if chinchon else each for each in (1, *range(30, 30 + len(others)))]
        ok(keeper.ask("POST", f"/sheets/{sheet}/rounds", id="r", points=points, closer=0, chinchon=chinchon))
        return sheet

    def way_back(self, player, by=None):
        return ok(self.ask(by or self.people[0], "POST", f"/members/{player}/return"))["secret"]
