import { useEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { Loading, Notice } from "../../components/controls/Notice";
import { TapShield } from "../../components/controls/TapShield";
import { toast } from "../../components/controls/toast";
import { Announcer, forgetSaid } from "../../components/ear/announce";
import { isGuest, spokenOf } from "../../device/guest";
import { me, people } from "../../device/people";
import { texts } from "../../i18n";
import { navigate, rewriteAddress } from "../../navigation";
import { isPresent } from "../../transport/belongings";
import { refreshPeople, switchTo } from "../../transport/players";
import { useAnswer } from "../../transport/query";
import { pathOf, plain } from "./link";

const useText = texts({
  es: {
    switched: (name: string) => `Ahora juegas como ${name}.`,
    title: "Este aviso es para otra persona",
    note: "Quien lo recibió no juega en este aparato, o ya no.",
    goOn: "Abrirlo de todos modos",
    goOnAs: (name: string) => `Abrirlo como ${name}`,
    mine: "Soy yo, y juego en otro aparato",
  },
  en: {
    switched: (name) => `You are now playing as ${name}.`,
    title: "This notice is for someone else",
    note: "Whoever it was sent to does not play on this device, or no longer does.",
    goOn: "Open it all the same",
    goOnAs: (name) => `Open it as ${name}`,
    mine: "It is me, and I play on another device",
  },
});

/** Whether they are now using the device. The link grants nothing: only the cookie's own people can be. */
async function handOver(player: string) {
  // With nobody else here there is nothing to ask, so it opens with no network too.
  if (people.get().length === 1 && isPresent(player)) return true;
  await refreshPeople();
  if (isPresent(player) && me.get()?.player !== player) await switchTo(player);
  return me.get()?.player === player;
}

/** In the app's place, while a notice's link finds its person. */
export function Arriving({ place, player }: { place: string; player: string }) {
  const [t, person] = [useText(), me.use()];
  const [before] = useState(person?.player);
  const { answer, fresh, error } = useAnswer([player], () => handOver(player));
  const [found, stranger] = [fresh && answer, (fresh && !answer) || (!!error && !error.passing)];
  const goOn = () => navigate(plain(place), true);
  useEffect(() => {
    if (stranger) rewriteAddress(plain(place));
    if (!found) return;
    if (person && before && before !== player) {
      forgetSaid();
      toast(t.switched(spokenOf(person.name)));
    }
    goOn();
  }, [found, stranger]);

  const table = /^\/t\/([^/]+)$/.exec(pathOf(place))?.[1];
  return (
    <>
      {stranger ? (
        <Notice title={t.title} message={t.note}>
          <LinkButton href={links.comeIn(table ? [["mesa", table]] : [])}>{t.mine}</LinkButton>
          <Button onClick={goOn}>{person && !isGuest(person.name) ? t.goOnAs(person.name) : t.goOn}</Button>
        </Notice>
      ) : (
        <Loading online={!error} />
      )}
      <Announcer />
      <TapShield />
    </>
  );
}
