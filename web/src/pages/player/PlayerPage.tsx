import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { FormDialog } from "../../components/controls/Dialog";
import { Problem, useRequest } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { toast } from "../../components/controls/toast";
import { NoticesButton } from "../../components/notices/NoticesButton";
import { Likeness } from "../../components/portraits/Likeness";
import { PortraitPicker } from "../../components/portraits/PortraitPicker";
import { toldApart } from "../../components/score/names";
import { NameField } from "../../components/setup/fields";
import { useTournamentWords } from "../../components/TournamentLink";
import { useDraft } from "../../device/draft";
import { isGuest, spokenOf } from "../../device/guest";
import { type Person, people } from "../../device/people";
import { addPerson, changeMe, switchTo } from "../../transport/players";
import type { Face } from "../../transport/types";
import { Stranger } from "./parts";
import { usePlayerText } from "./text";

export default function PlayerPage() {
  const t = usePlayerText();
  const tournaments = useTournamentWords().all;
  const [person, ...others] = people.use();
  const [dialog, open] = useState<"edit" | "add" | null>(null);
  return (
    <Page title={person && !isGuest(person.name) ? person.name : t.you}>
      {person ? (
        <section class="paper stack tight self">
          <Likeness {...person} />
          <p class="soft centered">{t.noAccount}</p>
          <Button look="quiet" icon="speech" onClick={() => open("edit")}>
            {t.edit}
          </Button>
        </section>
      ) : (
        <Stranger />
      )}
      <nav class="ways stack tight">
        <LinkButton icon="deck" href={links.myGames()}>
          {t.games}
        </LinkButton>
        <LinkButton icon="flag" href={links.newTournament()}>
          {tournaments}
        </LinkButton>
        {person && (
          <>
            <LinkButton icon="home" href={links.newClub()}>
              {t.newClub}
            </LinkButton>
            <NoticesButton />
            <LinkButton icon="phone" href={links.devices()}>
              {t.devices}
            </LinkButton>
            <LinkButton icon="undo" href={links.recovery()}>
              {t.recovery}
            </LinkButton>
          </>
        )}
        <LinkButton icon="eye" href={links.privacy()}>
          {t.privacy}
        </LinkButton>
      </nav>
      {person && <Others person={person} others={others} onAdd={() => open("add")} />}
      {dialog && <SelfDialog person={dialog === "edit" ? person : undefined} onClose={() => open(null)} />}
    </Page>
  );
}

function Others({ person, others, onAdd }: { person: Person; others: Person[]; onAdd(): void }) {
  const t = usePlayerText();
  const { problem, run } = useRequest();
  const [, ...names] = toldApart([person, ...others].map(({ name }) => name));
  return (
    <section class="paper ways stack tight">
      <h2>{t.sharing}</h2>
      {others.map(({ player, name, portrait }, index) => (
        <Button
          key={player}
          onClick={() => run(() => switchTo(player).then(() => isGuest(name) || toast(t.nowYouAre(name))))}
        >
          <Likeness name={name} portrait={portrait} />
          {t.switchTo(isGuest(name) ? spokenOf(name) : (names[index] ?? name))}
        </Button>
      ))}
      <Problem>{problem}</Problem>
      <Button icon="plus" onClick={onAdd}>
        {t.add}
      </Button>
      <LinkButton icon="phone" href={links.comeIn()}>
        {t.elsewhere}
      </LinkButton>
    </section>
  );
}

/** Changes the `person`, or else adds one. */
function SelfDialog({ person, onClose }: { person?: Person; onClose(): void }) {
  const t = usePlayerText();
  const blank = {
    name: person && !isGuest(person.name) ? person.name : "",
    portrait: (person?.portrait ?? null) as Face | null,
  };
  const [self, change, forget] = useDraft(`person ${person?.player}`, blank);
  async function save() {
    await (person
      ? changeMe({ ...self, name: self.name.trim() || !isGuest(person.name) ? self.name : undefined })
      : addPerson(self.name, self.portrait));
    if (!person) toast(t.nowYouAre(self.name));
    forget();
    onClose();
  }
  return (
    <FormDialog title={person ? t.edit : t.add} onSubmit={save} onClose={onClose}>
      {!person && <p>{t.addNote}</p>}
      <NameField value={self.name} onChange={(name) => change({ ...self, name })} />
      <PortraitPicker value={self.portrait} onChange={(portrait) => change({ ...self, portrait })} />
    </FormDialog>
  );
}
