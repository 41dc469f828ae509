import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { links } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { Problem } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { me, type Person } from "../../device/people";
import { refreshPeople } from "../../transport/players";
import { useQuery } from "../../transport/query";
import { usePlayerText } from "./text";

export function Stranger() {
  const t = usePlayerText();
  return (
    <div class="paper stack">
      <p>{t.nobody}</p>
      <LinkButton icon="phone" href={links.comeIn()}>
        {t.elsewhere}
      </LinkButton>
    </div>
  );
}

/** A page about the player, drawn afresh when another person takes the device. */
export function OwnPage({ title, children }: { title: string; children(person: Person): ComponentChildren }) {
  const t = usePlayerText();
  const person = me.use();
  return (
    <Page title={title}>
      <div key={person?.player} class="own-page stack">
        {person ? children(person) : <Stranger />}
      </div>
      {person && (
        <LinkButton icon="back" href={links.player()}>
          {t.back}
        </LinkButton>
      )}
    </Page>
  );
}

/** What a route says about the player. `trouble` is what to show if it has not answered. */
export function useOwn<T>(path: string) {
  const t = usePlayerText();
  const { error, ...own } = useQuery<T>(path);
  useEffect(() => void (error?.status === 401 && refreshPeople().catch(() => null)), [error]);
  const trouble = error && (
    <div class="paper stack tight">
      <Problem>{error.message}</Problem>
      <Button onClick={own.refresh}>{t.again}</Button>
    </div>
  );
  return { ...own, trouble };
}
