import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { Card } from "../../components/cards/Card";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Choices, Form, Problem, type Refusal, useRequest } from "../../components/controls/fields";
import { Icon, type IconName } from "../../components/controls/Icon";
import { Page } from "../../components/controls/Page";
import { usable } from "../../components/rules/options";
import { RulesEditor } from "../../components/rules/RulesEditor";
import { useServerInfo } from "../../components/serverInfo";
import { counted, MemoryAidField, NameField, PortraitField } from "../../components/setup/fields";
import { LevelField } from "../../components/setup/LevelField";
import { useRival } from "../../components/setup/ladder";
import { useSetupText } from "../../components/setup/text";
import { useDraft } from "../../device/draft";
import { me } from "../../device/people";
import { lessonOffered, playerName } from "../../device/settings";
import { HAS_SERVER } from "../../device/site";
import { soloMemoryAid, soloRules } from "../../device/solo";
import { stored } from "../../device/store";
import { navigate } from "../../navigation";
import { useFreshGames } from "../../transport/myGames";
import { sheetWithCode } from "../../transport/sheets";
import { playBots, tableWithCode } from "../../transport/tables";
import type { ApiError } from "../../transport/transport";
import { Clubs } from "./Clubs";
import { CarryOn, GameList, useGames } from "./Games";
import { LessonOffer } from "./LessonOffer";
import { Offline } from "./Offline";
import { useHomeText } from "./text";

const FAN = ["1b", "11e", "10c", "12o", "1o"];

const botCount = stored("bots", 1);

export function Home() {
  const t = useHomeText();
  const { guest, levels, together } = useSetupText();
  const { busy, problem, refusal, run } = useRequest();
  const [dialog, open] = useState<"options" | "code" | null>(null);
  const { unfinished, finished } = useGames();
  const [latest, ...others] = unfinished;
  const offered = lessonOffered.use();
  const newcomer = offered && ![...unfinished, ...finished].some(({ sheet }) => !sheet);
  const person = me.use();
  useFreshGames();
  // What was chosen for the game cannot be played, so show where to change it.
  const badChoice = refusal?.details?.field ? refusal : null;
  useEffect(() => void (badChoice && open("options")), [badChoice]);
  const [{ level, name: rival }, bots] = [useRival(), botCount.use()];

  async function play() {
    navigate(
      links.table(
        await playBots(
          playerName.get().trim() || guest,
          level,
          bots,
          usable(soloRules.get()),
          soloMemoryAid.get(),
        ),
      ),
    );
  }

  return (
    <Page wide>
      <div class="home" data-carrying-on={!!latest}>
        <div class="hero">
          <div class="hero-fan" aria-hidden="true">
            {FAN.map((card, index) => (
              <span key={card} style={{ "--turn": index - 2 }}>
                <Card card={card} silent />
              </span>
            ))}
          </div>
          <h1>Chinchón</h1>
          <p>{t.motto}</p>
        </div>
        <div class="ways-in stack tight">
          {latest && <CarryOn game={latest} />}
          {HAS_SERVER && <Clubs />}
          <Button
            look={latest ? undefined : "primary"}
            class="play-now"
            aria-busy={busy}
            onClick={() => run(play)}
          >
            <b>{t.play}</b> <span>{t.against(rival, bots - 1, levels[level])}</span>
          </Button>
          <Problem>{badChoice ? null : problem}</Problem>
          <Button look="quiet" icon="settings" onClick={() => open("options")}>
            {t.change}
          </Button>
          {HAS_SERVER ? (
            <>
              {" "}
              <a class="button big" href={links.newTable()}>
                <Icon name="people" />
                {t.friends}
              </a>
              <Button look="quiet" icon="phone" onClick={() => open("code")}>
                {t.haveCode}
              </Button>
            </>
          ) : (
            <>
              <a class="button big" href={links.together()}>
                <Icon name="people" />
                {together}
              </a>
              <p class="centered">{t.noServer}</p>
            </>
          )}
          {newcomer && <LessonOffer />}
        </div>
      </div>
      <GameList title={t.unfinished} games={others} />
      <nav class="doors">
        <Door href={links.daily()} icon="sun" title={t.daily} note={t.dailyNote} />
        {(!newcomer || person) && (
          <Door href={links.progress()} icon="steps" title={t.progress} note={t.progressNote} />
        )}
        {HAS_SERVER && <Door href={links.newClub()} icon="home" title={t.club} note={t.clubNote} />}
        <Door href={links.newSheet()} icon="sheet" title={t.sheet} note={t.sheetNote} />
        <Door href={links.referee()} icon="scales" title={t.referee} note={t.refereeNote} />
        {!newcomer && <Door href={links.lesson()} icon="bulb" title={t.learn} note={t.learnNote} />}
        <Door href={links.rules()} icon="book" title={t.rulebook} note={t.rulebookNote} />
        {HAS_SERVER && (
          <Door
            href={links.player()}
            icon="people"
            title={!person ? t.stranger : person.name === guest ? t.self : person.name}
            note={person ? t.selfNote : t.strangerNote}
          />
        )}
      </nav>
      <GameList title={t.finished} games={finished} />
      <Offline />
      {dialog === "options" && <OptionsDialog refused={badChoice} onPlay={play} onClose={() => open(null)} />}
      {dialog === "code" && <CodeDialog onClose={() => open(null)} />}
    </Page>
  );
}

function Door({ href, icon, title, note }: { href: string; icon: IconName; title: string; note: string }) {
  return (
    <a href={href}>
      <Icon name={icon} />
      <b>{title}</b> <span>{note}</span>
    </a>
  );
}

interface OptionsProps {
  refused: Refusal | null;
  onPlay(): Promise<void>;
  onClose(): void;
}

function OptionsDialog({ refused, onPlay, onClose }: OptionsProps) {
  const t = useHomeText();
  const classic = useServerInfo()?.presets.clasico;
  const chosen = usable(soloRules.use());
  const rules = classic && { ...classic, ...chosen };
  return (
    <Dialog title={t.options} onClose={onClose}>
      <Form action={t.play} refused={refused} onSubmit={onPlay}>
        <LevelField />
        <Choices label={t.bots} value={botCount.use()} options={counted(1, 7)} onChange={botCount.set} />
        <NameField value={playerName.use()} onChange={playerName.set} />
        <PortraitField />
        <MemoryAidField value={soloMemoryAid.use()} onChange={soloMemoryAid.set} />
        <details class="fold">
          <summary>{t.rules}</summary>
          {rules && <RulesEditor rules={rules} onChange={soloRules.set} />}
        </details>
      </Form>
    </Dialog>
  );
}

function CodeDialog({ onClose }: { onClose(): void }) {
  const t = useHomeText();
  const [code, setCode, forget] = useDraft("code", "");
  async function enter() {
    const digits = code.normalize("NFKC").replace(/\D/g, "") || "0";
    const link = await tableWithCode(digits).then(links.table, async (error: ApiError) => {
      if (error.code !== "unknown_code") throw error;
      return links.sheet(await sheetWithCode(digits).catch(() => Promise.reject(error)));
    });
    forget();
    navigate(link);
  }
  return (
    <Dialog title={t.haveCode} onClose={onClose}>
      <Form action={t.enter} onSubmit={enter}>
        <label class="field">
          <span>{t.code}</span>
          <input
            class="input share-code centered"
            inputMode="numeric"
            autocomplete="off"
            autofocus
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
      </Form>
    </Dialog>
  );
}
