from tests.weeks.acting import Ask, act
from tests.weeks.acts.people import not_a_player
from tests.weeks.model.notices import KINDS, USUAL, Subscription
from tests.weeks.model.people import Device


def some_browser(week, who):
    """Their own, or now and then one that they share with somebody else."""
    shared = week.dice.choice([each for player in week.family.players for each in player.devices])
    return week.site.browser(shared if week.dice.random() < 0.2 or not isinstance(who, Device) else who)


def said_by(week, who, endpoint, kinds):
    subscription = week.family.post.subscriptions.get((who.player, endpoint))
    if subscription and not subscription.device.dead:
        subscription.device, subscription.kinds = who, kinds
    else:
        week.family.post.subscriptions[who.player, endpoint] = Subscription(who, endpoint, kinds)


def subscriptions(family):
    return [each for each in family.post.subscriptions.values() if not each.device.dead]


@act(again="same", then=["subscribe", "change_kinds"])
def subscribe(week, who):
    """With what the browser gives and no more, or to the chat too."""
    browser, kinds = some_browser(week, who), week.dice.choice([None, KINDS])
    body = browser.subscription | ({"kinds": kinds} if kinds else {})
    is_told = any(each.player is who.player for each in subscriptions(week.family))
    yield Ask("PUT", "/me/push", body, not_a_player(who), is_told)
    said_by(week, who, browser.endpoint, kinds or USUAL)


@act(on=subscriptions, again="same")
def change_kinds(week, who, subscription):
    """From any of the player's devices, whose subscription it then is."""
    if who.player in (None, subscription.player):
        kinds = tuple(kind for kind in KINDS if week.dice.random() < 0.7)
        body = week.site.subscription_at(subscription.endpoint) | {"kinds": kinds}
        yield Ask("PUT", "/me/push", body, not_a_player(who))
        said_by(week, who, subscription.endpoint, kinds)


@act(on=subscriptions, again="same", then=["subscribe"])
def unsubscribe(week, who, subscription):
    """Someone else who knows the endpoint ends only their own."""
    body = {"endpoint": subscription.endpoint}
    yield Ask("DELETE", "/me/push", body, not_a_player(who), who.player is subscription.player)
    week.family.post.subscriptions.pop((who.player, subscription.endpoint), None)
