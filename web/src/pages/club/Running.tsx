import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { ConfirmButton, Dialog, FormDialog, Opener } from "../../components/controls/Dialog";
import { type Editing, Form, Problem, TextField, useRequest } from "../../components/controls/fields";
import { NoticesButton } from "../../components/notices/NoticesButton";
import { RulesEditor } from "../../components/rules/RulesEditor";
import { RulesSummary } from "../../components/rules/RulesSummary";
import { useDraft } from "../../device/draft";
import { navigate } from "../../navigation";
import { refreshMyClubs } from "../../transport/clubs";
import { type InClub, memberOf, namesOf, runsIt } from "./members";
import { useClubText } from "./text";

type Props = InClub & { onClose(): void };

export function ClubNameField(props: Editing<string>) {
  const t = useClubText();
  return <TextField label={t.clubName} placeholder={t.clubNameExample} {...props} />;
}

export function RulesDialog({ view, call, onClose }: Props) {
  const t = useClubText();
  const [editing, setEditing] = useState(false);
  const [rules, setRules, forget] = useDraft(`rules of ${view.id}`, view.rules);
  async function save() {
    await call("PATCH", "", { rules });
    forget();
    setEditing(false);
  }
  return (
    <Dialog title={t.rules} onClose={onClose}>
      {editing ? (
        <Form onSubmit={save}>
          <p class="soft">{t.rulesNote}</p>
          <RulesEditor rules={rules} onChange={setRules} />
        </Form>
      ) : (
        <>
          <RulesSummary rules={view.rules} />
          {runsIt(view) && <Button onClick={() => setEditing(true)}>{t.changeRules}</Button>}
        </>
      )}
    </Dialog>
  );
}

export function SettingsDialog({ view, call, onClose, onLinkChanged }: Props & { onLinkChanged(): void }) {
  const t = useClubText();
  const { problem, run } = useRequest();
  const [name, setName, forgetName] = useDraft(`name of ${view.id}`, view.name);
  const me = `/members/${view.player}`;
  const leaders = view.standings
    .filter(({ rank, wins }) => rank === 1 && wins)
    .flatMap(({ player }) => memberOf(view, player) ?? []);
  const asked = (label: string, note: string, act: () => Promise<unknown>) => (
    <ConfirmButton label={label} onConfirm={() => run(act)}>
      {note}
    </ConfirmButton>
  );
  async function rename() {
    await call("PATCH", "", { name });
    forgetName();
    onClose();
  }
  async function leave() {
    await call("DELETE", me);
    await refreshMyClubs().catch(() => null);
    navigate(links.home(), true);
  }
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <p>{t.runBy(namesOf(view.members.filter(({ organiser }) => organiser)))}</p>
      <div class="stack tight">
        {runsIt(view) ? (
          <>
            <p class="soft">{t.manageNote}</p>
            <Opener label={t.rename}>
              {(close) => (
                <FormDialog title={t.rename} onSubmit={rename} onClose={close}>
                  <ClubNameField value={name} onChange={setName} />
                </FormDialog>
              )}
            </Opener>
            {asked(t.endSeason, t.endSeasonNote(namesOf(leaders)), () =>
              call("POST", "/seasons", { season: view.season }).then(onClose),
            )}
            {asked(t.changeLink, t.changeLinkNote, () => call("POST", "/link").then(onLinkChanged))}
          </>
        ) : (
          view.deserted && asked(t.takeOver, t.deserted, () => call("PATCH", me, { organiser: true }))
        )}
        <NoticesButton />
        {asked(t.leave, t.leaveNote, leave)}
        <Problem>{problem}</Problem>
      </div>
    </Dialog>
  );
}
