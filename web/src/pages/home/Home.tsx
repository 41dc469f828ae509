import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Card } from "../../components/cards/Card";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Choices, Form, Problem, useRequest } from "../../components/controls/fields";
import { Icon, type IconName } from "../../components/controls/Icon";
import { Page } from "../../components/controls/Page";
import { LessonOffer } from "../../components/lesson/LessonOffer";
import { RulesEditor } from "../../components/rules/RulesEditor";
import { botLevel, counted, LevelField, NameField } from "../../components/setup/fields";
import { useLobbyText } from "../../components/setup/text";
import { savedTables } from "../../device/saved";
import { playerName } from "../../device/settings";
import { stored } from "../../device/store";
import { api } from "../../transport/client";
import { useSite } from "../../transport/site";
import { playBots } from "../../transport/tables";
import type { RulesView } from "../../transport/types";
import { FinishedGames, UnfinishedGames } from "./Games";
import { useHomeText } from "./text";

const FAN = ["1b", "11e", "10c", "12o", "1o"];

const botCount = stored("bots", 1);
const soloRules = stored<RulesView | null>("soloRules", null);

export function Home() {
  const t = useHomeText();
  const { levels } = useLobbyText();
  const { route } = useLocation();
  const { busy, problem, run } = useRequest();
  const [dialog, open] = useState<"options" | "code" | null>(null);
  const newcomer = Object.keys(savedTables.use()).length === 0;
  const [level, bots] = [botLevel.use(), botCount.use()];

  // Fetched now, so that the first tap finds the table ready.
  useEffect(() => void import("../table/TablePage"), []);

  async function play() {
    route(`/t/${await playBots(playerName.get().trim() || t.guest, level, bots, soloRules.get())}`);
  }

  return (
    <Page wide>
      <div class="home">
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
          <Button look="primary" class="play-now" aria-busy={busy} onClick={() => run(play)}>
            <b>{t.play}</b> <span>{t.against(bots, levels[level])}</span>
          </Button>
          <Problem>{problem}</Problem>
          <Button look="quiet" icon="settings" onClick={() => open("options")}>
            {t.change}
          </Button>
          <a class="button big" href="/nueva">
            <Icon name="people" />
            {t.friends}
          </a>
          <Button look="quiet" icon="phone" onClick={() => open("code")}>
            {t.haveCode}
          </Button>
          {newcomer && <LessonOffer />}
        </div>
      </div>
      <UnfinishedGames />
      <nav class="doors">
        <Door href="/anotador" icon="sheet" title={t.sheet} note={t.sheetNote} />
        <Door href="/arbitro" icon="scales" title={t.referee} note={t.refereeNote} />
        <Door href="/aprender" icon="bulb" title={t.learn} note={t.learnNote} />
        <Door href="/reglas" icon="book" title={t.rulebook} note={t.rulebookNote} />
      </nav>
      <FinishedGames />
      {dialog === "options" && <OptionsDialog onPlay={play} onClose={() => open(null)} />}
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

function OptionsDialog({ onPlay, onClose }: { onPlay(): Promise<void>; onClose(): void }) {
  const t = useHomeText();
  const classic = useSite()?.presets.clasico;
  const rules = soloRules.use() ?? classic;
  return (
    <Dialog title={t.options} onClose={onClose}>
      <Form action={t.play} onSubmit={onPlay}>
        <LevelField />
        <Choices label={t.bots} value={botCount.use()} options={counted(1, 7)} onChange={botCount.set} />
        <NameField value={playerName.use()} onChange={playerName.set} />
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
  const { route } = useLocation();
  const [code, setCode] = useState("");
  async function enter() {
    const digits = code.normalize("NFKC").replace(/\D/g, "") || "0";
    route(`/t/${(await api<{ table: string }>("GET", `/api/codes/${digits}`)).table}`);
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
