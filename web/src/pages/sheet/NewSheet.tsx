import "./sheet.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Problem, Select, usePointing, useRequest } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { FIELDS, usable } from "../../components/rules/options";
import { RulesEditor } from "../../components/rules/RulesEditor";
import { Token } from "../../components/score/Token";
import { useServerInfo } from "../../components/serverInfo";
import { useDraft } from "../../device/draft";
import { stored } from "../../device/store";
import { navigate } from "../../navigation";
import { openSheet } from "../../transport/sheets";
import type { RulesView } from "../../transport/types";
import { useSheetText } from "./text";

const [FEWEST, MOST] = [2, 8];
/** The others are about play, which a sheet never sees. */
const SCORING_FIELDS = FIELDS.filter((field) => field !== "close_first_lap" && field !== "max_reshuffles");

const typedNames = stored("sheetNames", ["", "", ""]);
const chosenRules = stored<RulesView | null>("sheetRules", null);

export default function NewSheet() {
  const t = useSheetText();
  const classic = useServerInfo()?.presets.clasico;
  const names = typedNames.use();
  const chosen = usable(chosenRules.use());
  const rules = classic && { ...classic, ...chosen };
  const [chosenDealer, setDealer, forgetDealer] = useDraft("firstDealer", 0);
  const [focus, setFocus] = useState<{ seat: number } | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const { busy, problem, refusal, run } = useRequest();
  const form = usePointing(refusal);
  const players = names.map((name) => name.trim()).filter(Boolean);
  const dealer = chosenDealer < players.length ? chosenDealer : 0;

  useLayoutEffect(() => list.current?.querySelectorAll("input")[focus?.seat ?? -1]?.focus(), [focus]);

  const goTo = (seat: number) => {
    if (seat === names.length && seat < MOST) typedNames.set([...names, ""]);
    setFocus({ seat });
  };
  const start = (event: Event) => {
    event.preventDefault();
    void run(async () => {
      if (players.length < FEWEST) throw new Error(t.twoNames);
      const sheet = await openSheet(players, chosen, dealer);
      typedNames.set(players);
      forgetDealer();
      navigate(links.sheet(sheet), true);
    });
  };

  return (
    <Page title={t.title} wide>
      <form ref={form} class="stack" onSubmit={start}>
        <div class="columns">
          <section class="paper stack">
            <div>
              <h2>{t.players}</h2>
              <p class="soft">{t.playersNote}</p>
            </div>
            <ol ref={list} class="plain-list stack tight">
              {names.map((name, seat) => (
                <li key={seat} class="name-row">
                  <Token names={names.map((typed) => typed.trim())} seat={seat} />
                  <input
                    class="input"
                    aria-label={t.player(seat + 1)}
                    placeholder={t.player(seat + 1)}
                    autocomplete="off"
                    autocapitalize="words"
                    enterKeyHint="next"
                    value={name}
                    onInput={(event) =>
                      typedNames.set(typedNames.get().with(seat, event.currentTarget.value))
                    }
                    onKeyDown={(event) => {
                      if (event.key !== "Enter") return;
                      event.preventDefault();
                      if (name.trim() && seat + 1 < MOST) goTo(seat + 1);
                      else event.currentTarget.form?.querySelector<HTMLElement>("[type=submit]")?.focus();
                    }}
                  />
                  {names.length > FEWEST && (
                    <Button
                      look="quiet"
                      icon="close"
                      aria-label={t.removePlayer(name.trim() || t.player(seat + 1))}
                      onClick={() => typedNames.set(names.toSpliced(seat, 1))}
                    />
                  )}
                </li>
              ))}
            </ol>
            {names.length < MOST && (
              <Button icon="plus" onClick={() => goTo(names.length)}>
                {t.addPlayer}
              </Button>
            )}
            {players.length >= FEWEST && (
              <Select
                label={t.firstDealer}
                value={dealer}
                options={[...players.entries()]}
                onChange={setDealer}
              />
            )}
          </section>
          <section class="paper stack">
            <h2>{t.rules}</h2>
            {rules && <RulesEditor rules={rules} onChange={chosenRules.set} fields={SCORING_FIELDS} />}
          </section>
        </div>
        <div class="sheet-dock">
          <Problem>{problem}</Problem>
          <Button type="submit" look="primary" big disabled={busy}>
            {t.start}
          </Button>
        </div>
      </form>
    </Page>
  );
}
