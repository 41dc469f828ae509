import { links, withToken } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { ConfirmButton } from "../../components/controls/Dialog";
import { Problem, useRequest } from "../../components/controls/fields";
import { Share } from "../../components/controls/Share";
import type { Person } from "../../device/people";
import { inMemory } from "../../device/store";
import { api } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { OwnPage, useOwn } from "./parts";
import { usePlayerText } from "./text";

// By player. It is never put in storage, where any script could read it.
const made = inMemory<Record<string, string>>({});

export default function RecoveryPage() {
  return <OwnPage title={usePlayerText().recovery}>{(person) => <Recovery person={person} />}</OwnPage>;
}

function Recovery({ person }: { person: Person }) {
  const t = usePlayerText();
  const { answer, trouble } = useOwn<Schemas["Myself"]>("/api/me");
  const { busy, problem, run } = useRequest();
  const secret = made.use()[person.player];
  const setSecret = (fresh: string) => made.set({ [person.player]: fresh });
  const make = () =>
    run(async () => setSecret((await api<Schemas["Recovery"]>("POST", "/api/me/recovery")).secret));
  if (!answer) return trouble || null;
  return (
    <>
      {secret && (
        <section class="paper stack recovery-key">
          <h2>{t.keyOf(person.name)}</h2>
          <p>
            <code>{secret.replace(/(.{4})(?=.)/g, "$1 ")}</code>
          </p>
          <p>{t.keyNote}</p>
          <Share path={withToken(links.comeIn(), secret)} />
          <Button look="primary" icon="sheet" onClick={() => print()}>
            {t.print}
          </Button>
        </section>
      )}
      <section class="paper stack">
        {!secret && <p>{t.recoveryNote}</p>}
        {!secret && answer.has_recovery && <p class="note">{t.hasKey}</p>}
        <Problem>{problem}</Problem>
        {secret || answer.has_recovery ? (
          <ConfirmButton label={t.replaceKey} aria-busy={busy} onConfirm={make}>
            {t.replaceNote}
          </ConfirmButton>
        ) : (
          <Button look="primary" big aria-busy={busy} onClick={make}>
            {t.makeKey}
          </Button>
        )}
      </section>
    </>
  );
}
