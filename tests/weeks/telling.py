"""What the push service has been sent, held to the model."""

from urllib.parse import urlsplit


def follow(week):
    family, post = week.family, week.family.post
    changed = post.note_changes(family.tables, week.senders, family.now)
    week.senders.clear()
    for endpoint, notice in week.site.notices():
        player = next(each for each in family.players if each.id == notice["player"])
        address, kind = urlsplit(notice["url"]), notice["kind"]
        rooms = family.tables + family.against_bots + family.clubs + family.tournaments
        room = next(each for each in rooms if address.path.endswith(f"/{each.id}"))
        week.story.append(f"  {player} is told of {room}: {notice['title']}")
        subscription = post.subscriptions.get((player, endpoint))
        fault = post.not_entitled(subscription, kind, room) if subscription else "no subscription"
        assert not fault, f"{player} is sent {notice} of {room}: {fault}"
        assert (address.query, notice["name"]) == (f"como={player.id}", player.name), notice
        if changed == [room] and room.by_turns:  # of several, each is counted as it changes
            badge = len(family.waiting_for(player))
            assert notice["waiting"] == badge, f"{badge} games wait for {player}, who is sent {notice}"
        post.note_told(subscription, kind, room)
        week.counts[f"notices of {kind}", "checked"] += 1
    assert not (untold := post.overdue(family.now)), f"These were not told: {untold}"
