"""What must hold of the database, and at the end of a run."""

from tests.weeks import pages
from tests.weeks.model.games import BOT


def nothing_changed(before, after, what):
    changes = {
        name: (rows - after[name], after[name] - rows) for name, rows in before.items() if rows != after[name]
    }
    assert not changes, f"{what} changed these rows, from and to: {changes}"


def answered_again(first, again, act):
    is_fine = again.status == first.status or (act.again == "refused" and again.status < 500)
    assert is_fine, f"A repeat of {act} is answered {again}"
    if again.status < 300 and isinstance(first.body, dict):
        for key in first.body.keys() & {"table", "sheet", "club", "seat"}:
            assert first.body[key] == again.body[key], f"A repeat of {act} gives another {key}"


def no_trace(family, site):
    """Of those who are forgotten. And nobody else has gone with them."""
    words, stored = family.nowhere(), site.rows()
    gone = [each for each in family.players if not each.forgotten and each.id not in str(stored["players"])]
    assert not gone, f"{gone} did not ask to be forgotten"
    for table, rows in stored.items():
        for row in map(str, rows):
            assert not (found := [word for word in words if word in row]), f"{found} stays in {table}: {row}"


def rebuilt_the_same(site):
    before = site.rows()
    site.rebuild()
    nothing_changed(before, site.rows(), "admin rebuild")


def same_games_on_all_devices(week):
    """They are the games that the person played, and each against bots counts once in their progress."""
    listed = pages.own_games(week.family)
    for player in week.family.players:
        seen = [what_it_shows(week, device) for device in player.devices if not device.dead]
        assert all(each == seen[0] for each in seen), f"The devices of {player} differ: {seen}"
        for shown in seen[:1]:
            for path in ("/me/games", "/me/sheets"):
                games, played = pages.take_own_games(pages.unnumbered(shown[path])), listed[player, path]
                assert len(games) == len(shown[path]["games"]), f"{path} of {player} has a game twice"
                assert games == played, f"{player} has the games {games}\n and played {played}"
            wins = list(player.progress.values())
            rung = next(each for each in shown["/progress"]["rivals"] if each["level"] == BOT)
            records = shown["/progress"]["records"]
            counted = shown["/progress"]["games"], records["rounds"], rung["won"], rung["lost"]
            expected = len(wins), len(wins), wins.count(True), wins.count(False)  # each has one round
            assert counted == expected, f"The progress of {player} counts {counted}, not {expected}"
            assert any(wins) <= records["best_run"] <= sum(wins), f"{player} has the records {records}"
        week.counts["devices", "compared"] += len(seen)


def what_it_shows(week, device):
    shown = {path: week.ask(device, "GET", path) for path in ("/me/games", "/me/sheets")}
    return shown | {"/progress": week.ask(device, "POST", "/progress", notes=device.notes)}


def clubs_credit_who_played(week):
    """In every season. No other game is there, and so none from a device."""
    for club in week.family.clubs:
        devices = [device for member in club.members for device in member.devices if not device.dead]
        shown, after = {}, ""
        while devices and (games := week.ask(devices[0], "GET", f"{club.path}/games{after}")["games"]):
            for game in games:
                game_id = game["table"] or game["sheet"]
                shown[game_id] = list(map(pages.fields("member", "guest", "place"), game["players"]))
            after = f"?after={game_id}"
        for game in week.family.ended(club) if devices else ():
            places = [place for _, place, _ in pages.lines(game)]
            seats = zip(game.credited, game.seats, places, strict=True)
            played = [(pages.id_of(member), seat in game.guests, place) for member, seat, place in seats]
            assert (credits := shown.pop(game.id, None)) == played, f"{game} credits {credits}, not {played}"
            week.counts["credits", "compared"] += 1
        assert not shown, f"{club} has games that it never played: {shown}"
