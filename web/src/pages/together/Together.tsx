import { useEffect } from "preact/hooks";
import { links } from "../../addresses";
import { Choices, Form } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { Hindrance } from "../../components/Hindrance";
import { useFormRules } from "../../components/rules/formRules";
import { WayOfPlaying } from "../../components/rules/WayOfPlaying";
import { repeated } from "../../components/score/names";
import { counted } from "../../components/setup/fields";
import { LevelField } from "../../components/setup/LevelField";
import { useRival } from "../../components/setup/ladder";
import { FEWEST, filledIn, MOST, NameList } from "../../components/setup/NameList";
import { useSetupText } from "../../components/setup/text";
import { isGuest } from "../../device/guest";
import { me } from "../../device/people";
import { between } from "../../device/shapes";
import { stored } from "../../device/store";
import { togetherNames } from "../../device/typedNames";
import { texts } from "../../i18n";
import { navigate } from "../../navigation";
import { ownName } from "../../transport/players";
import { hindrance, pocketIsHere, useWakingPocket } from "../../transport/pocket/install";
import { playTogether } from "../../transport/tables";

const useText = texts({
  es: {
    note: "El teléfono pasa de mano en mano, y entre un turno y otro tapa las cartas.",
    download: "La primera vez se descargan unos 7 MB.",
    bots: "Bots que se suman",
    none: "Ninguno",
    sameName: (name: string) => `Hay dos que se llaman ${name}. Cambia uno, para saber a quién le toca.`,
    start: "Repartir",
  },
  en: {
    note: "The phone goes from hand to hand, and covers the cards between turns.",
    download: "The first time, about 7 MB are downloaded.",
    bots: "Bots that join in",
    none: "None",
    sameName: (name) => `Two people are called ${name}. Change one, so that you know whose turn it is.`,
    start: "Deal",
  },
});

const botCount = stored("togetherBots", between(0, MOST), 0);

/** Sets up a game for several people who pass one phone round. */
export default function Together() {
  const t = useText();
  const { level } = useRival();
  const setup = useSetupText();
  const [rules, choose] = useFormRules("together");
  const names = filledIn(togetherNames.use());
  const room = MOST - Math.max(names.length, FEWEST);
  const bots = Math.min(botCount.use(), room);
  useWakingPocket();
  const hindered = hindrance.use();
  // The seat that bears the person's name is the one that goes into their games.
  useEffect(() => {
    const own = me.get()?.name ?? ownName();
    if (!isGuest(own) && !togetherNames.get().some(Boolean)) togetherNames.set([own, ""]);
  }, []);

  async function start() {
    const twice = repeated(names);
    if (names.length < FEWEST) throw new Error(setup.twoNames);
    if (twice) throw new Error(t.sameName(twice));
    navigate(links.table(await playTogether(names, Array(bots).fill(level), rules)), true);
  }
  return (
    <Page title={setup.together}>
      <div class="paper">
        <Form action={t.start} onSubmit={start}>
          <p class="soft">
            {t.note} {!pocketIsHere() && !hindered && t.download}
          </p>
          {hindered && <Hindrance why={hindered} />}
          <NameList store={togetherNames} />
          {room > 0 && (
            <Choices
              label={t.bots}
              value={bots}
              options={[[0, t.none], ...counted(1, room)]}
              onChange={botCount.set}
            />
          )}
          {bots > 0 && <LevelField />}
          <WayOfPlaying rules={rules} onChange={choose} />
        </Form>
      </div>
    </Page>
  );
}
