import { useState } from "preact/hooks";
import { links, withToken } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { Confirm, Dialog } from "../../components/controls/Dialog";
import { Form } from "../../components/controls/fields";
import { Share } from "../../components/controls/Share";
import { toastError } from "../../components/controls/toast";
import { RulesSummary } from "../../components/rules/RulesSummary";
import { language } from "../../device/settings";
import { isOnDevice } from "../../transport/pocket/rooms";
import { fileLink } from "../../transport/request";
import { tournamentPath } from "../../transport/tournaments";
import { LengthFields } from "./fields";
import type { Followed, Run } from "./following";
import { PeopleDialog } from "./People";
import { useNewText, useText } from "./text";

export function Tools({ view, act, token }: Followed) {
  const [t, planned] = [useText(), useNewText()];
  const [open, setOpen] = useState<"people" | "share" | "rules" | "replan" | "undraw" | null>(null);
  const close = () => setOpen(null);
  const { tournament: id, organiser, stages } = view;
  const last = stages.at(-1);
  const untouched = last?.tables.every(({ state }) => state === "waiting");
  const qualifying = view.planned_stages > 0 && last?.kind !== "final";
  const undraw = () => act("DELETE", `/stages?version=${view.version}`).catch(toastError);
  return (
    <>
      <div class="row fill">
        {organiser && (
          <Button icon="people" onClick={() => setOpen("people")}>
            {t.people}
          </Button>
        )}
        {!isOnDevice(id) && (
          <Button icon="share" onClick={() => setOpen("share")}>
            {t.share}
          </Button>
        )}
        {organiser && view.clock === null && (
          <LinkButton icon="sheet" href={links.papers(id)}>
            {t.print}
          </LinkButton>
        )}
      </div>
      <details class="fold">
        <summary>{t.more}</summary>
        <div class="row fill">
          <LinkButton icon="eye" href={links.hall(id)}>
            {t.hall}
          </LinkButton>
          <Button icon="book" onClick={() => setOpen("rules")}>
            {t.rules}
          </Button>
          <LinkButton icon="download" {...fileLink(`${tournamentPath(id)}/csv?lang=${language.use()}`)}>
            {t.csv}
          </LinkButton>
          {organiser && qualifying && <Button onClick={() => setOpen("replan")}>{t.replan}</Button>}
          {organiser && untouched && <Button onClick={() => setOpen("undraw")}>{t.undraw}</Button>}
        </div>
      </details>
      {open === "people" && <PeopleDialog view={view} act={act} onClose={close} />}
      {open === "replan" && <Replan view={view} act={act} onClose={close} />}
      {open === "share" && (
        <Dialog title={t.share} onClose={close}>
          <p>{view.clock === null ? t.shareNote : t.invite}</p>
          <Share path={links.tournament(id)} />
          {token && (
            <details class="fold">
              <summary>{t.ownLink}</summary>
              <div class="stack">
                <p>{t.ownLinkNote}</p>
                <Share path={withToken(links.tournament(id), token)} />
              </div>
            </details>
          )}
        </Dialog>
      )}
      {open === "rules" && (
        <Dialog title={t.rules} onClose={close}>
          <p>{planned.shape(view.planned_stages, view.finalists, view.rules.rounds ?? null)}</p>
          <p>{view.planned_stages ? t.scoring : planned.knockoutNote}</p>
          <RulesSummary rules={view.rules} />
        </Dialog>
      )}
      {open === "undraw" && (
        <Confirm title={t.undraw} action={t.undraw} onConfirm={undraw} onClose={close}>
          {t.undrawNote}
        </Confirm>
      )}
    </>
  );
}

function Replan({ view, act, onClose }: Run & { onClose(): void }) {
  const t = useText();
  const [length, setLength] = useState({ stages: view.planned_stages, finalists: view.finalists });
  return (
    <Dialog title={t.replan} onClose={onClose}>
      <Form action={t.save} onSubmit={() => act("PUT", "/plan", length).then(onClose)}>
        <LengthFields value={length} onChange={setLength} fewest={Math.max(view.stages.length, 1)} />
      </Form>
    </Dialog>
  );
}
