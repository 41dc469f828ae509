/** The ways to a game that a person has. Two are in sight, and the rest wait behind "Más opciones". */
import { useEffect } from "preact/hooks";
import { links } from "../../addresses";
import { later } from "../../components/controls/later";
import { useSetupText } from "../../components/setup/text";
import { useStrangerWords } from "../../components/strangers/text";
import { borrowed } from "../../device/borrowed";
import { me, people, perhapsMe, shutOut } from "../../device/people";
import { HAS_SERVER } from "../../device/site";
import { storedFlag } from "../../device/store";
import { movedClubs, myClubs, useMyClubs, useOpenTables } from "../../transport/clubs";
import { isSearching, search } from "../../transport/queue";
import { hasRoom, usePublicTables } from "../../transport/strangers";
import { dotted, type Game, type Games, linkTo, playersOf } from "./games";
import type { Way } from "./Step";
import { fewOf, useHomeText } from "./text";

const AlsoMine = later(async () => (await import("./AlsoMine")).AlsoMine);
// For so long a peña's page offers a table as tonight's.
const EVENING_MS = 6 * 3600_000;

/** Without `turns`, which is fetched apart, a game that waits is offered as any other. */
export function useWays(lists: Games, turns?: typeof import("./turnWays")) {
  const t = useHomeText();
  const { waiting, resting, unfinished } = lists;
  const [latest] = turns ? unfinished : [...waiting, ...unfinished, ...resting];
  const [back, clubs, friends, strangers] = [useWayBack(), useClubs(), useFriends(), useStrangers()];
  const lent = Object.entries(borrowed.use()).flatMap(([table, { name, over }]): Way[] =>
    name && !over
      ? [{ href: links.table(table), icon: "deck", title: t.gameOf(name), note: t.borrowed }]
      : [],
  );
  // A peña's table is offered once: by the peña while it gathers, and in the peña's stead once it has started.
  const tonights = latest && Date.now() - latest.seen < EVENING_MS;
  const known = myClubs.use();
  const clubOf = (game?: Game) => known.find(({ id }) => id === game?.club && !game.byTurns);
  const [at, awaitedAt] = [tonights ? clubOf(latest) : undefined, turns && clubOf(waiting[0])];
  const game: Way[] =
    latest && !(at && latest.lobby)
      ? [
          {
            href: linkTo(latest),
            icon: latest.sheet ? "sheet" : "deck",
            title: t.carryOn,
            note: dotted(at?.name, latest.sheet && t.sheet, playersOf(latest), turns?.gently(latest)),
          },
        ]
      : [];
  const moved = movedClubs
    .use()
    .map(({ id, name }): Way => ({ href: links.club(id), icon: "home", title: name, note: t.movedClub }));
  // A game on this phone alone does not take the place of one with people elsewhere.
  const apart = latest?.solo || latest?.tokens;
  const left = apart ? unfinished.filter(({ open, lobby }) => open && !lobby && !open.your_turn) : [];
  const { turn = [], ended = [], rest = [] } = turns?.waysTo(lists, left) ?? {};
  const games = tonights && !apart ? [...game, ...rest] : [...rest, ...game];
  const own = [...turn, ...ended, ...back, ...lent, ...games, ...moved, ...clubs];
  const all = [...own, friends, ...strangers];
  // One is always with their own people: the peña where somebody is, or the newest, or else a game with them.
  const seatedAt = awaitedAt ?? at;
  const its = clubs.find(({ href }) => seatedAt && href === links.club(seatedAt.club));
  const crowded = ended.length > 0 || (tonights && game.length > 0);
  const company =
    (its && ((awaitedAt ? turn : game)[0] ?? its)) ??
    clubs.find(({ live }) => live) ??
    clubs.at(-1) ??
    ((crowded && (turn[0] ?? rest[0])) || friends);
  const other = all.find((way) => way !== company && way !== its);
  const inSight = all.filter((way) => way === company || way === other);
  // What waits for somebody else is no next step.
  const before = inSight.filter((way) => own.includes(way) && !rest.includes(way));
  const unread = resting.some(({ unread }) => unread) && !inSight.some((way) => rest.includes(way));
  return {
    before,
    after: inSight.filter((way) => !before.includes(way)),
    // "Más opciones" has lists of the games.
    folded: all.filter((way) => ![...inSight, ...turn, ...games].includes(way)),
    /** An end or a message that has no room on the page. */
    foldedNews: unread || ended.some((way) => !inSight.includes(way)),
  };
}

/** For a device that has lost its player. An iPhone's installed app is not always handed Safari's cookie. */
function useWayBack(): Way[] {
  const t = useHomeText();
  const [person, present, lost] = [me.use(), people.use(), shutOut.use()];
  const { earlier = "", now } = perhapsMe.use() ?? {};
  if (present.some(({ player }) => player === earlier) && now === person?.player)
    return [
      {
        icon: "phone",
        title: t.wasItYou,
        note: t.wasItYouNote,
        opens: (close) => <AlsoMine earlier={earlier} onClose={close} />,
      },
    ];
  if (!HAS_SERVER || person || !(lost || (navigator as { standalone?: boolean }).standalone)) return [];
  const [title, note] = lost ? [t.shutOut, t.shutOutNote] : [t.fromSafari, t.fromSafariNote];
  return [{ href: links.comeIn(), icon: "phone", title, note }];
}

/** Each peña, and who is at its table. */
function useClubs(): Way[] {
  const t = useHomeText();
  const clubs = useMyClubs();
  const tables = useOpenTables(clubs.map(({ club }) => club));
  return clubs.map(({ club, name }) => {
    const open = tables[club] ?? [];
    const game =
      open.find(({ room, others }) => room && others.length) ?? open.find(({ others }) => others.length);
    const others = fewOf(game?.others ?? []);
    const live = others.length > 0;
    const quiet = open.some(({ room }) => room) ? t.openTable : t.ownClub;
    const note = live ? (game?.state === "lobby" ? t.waiting : t.playing)(others) : quiet;
    return { href: links.club(club), icon: "home", title: name, note, live };
  });
}

function useFriends(): Way {
  const [t, { together }] = [useHomeText(), useSetupText()];
  return HAS_SERVER
    ? { href: links.newTable(), icon: "people", title: t.friends, note: t.friendsNote }
    : { href: links.together(), icon: "people", title: together, note: t.togetherNote };
}

/** As last heard, so that the page does not shift under a finger when the answer comes. */
const wasOffered = storedFlag("lobbyOffered");

/** Only where the operator wants it, or somebody is waiting. */
function useStrangers(): Way[] {
  const [t, { others }] = [useHomeText(), useStrangerWords()];
  const { answer, error } = usePublicTables(10_000);
  const looking = isSearching(search.use());
  useEffect(() => answer && wasOffered.set(answer.offered), [answer?.offered]);
  if (!(wasOffered.use() || looking) || !HAS_SERVER) return [];
  const { two = 0, four = 0 } = (!error && answer?.crowd) || {};
  const tables = answer?.tables.filter(hasRoom);
  const waiting = two + four + (error ? 0 : (tables?.length ?? 0));
  const note = looking ? t.looking : waiting ? t.strangersWait(waiting) : t.strangersNote;
  return [{ href: links.strangers(), icon: "globe", title: others, note, live: waiting > 0 }];
}
