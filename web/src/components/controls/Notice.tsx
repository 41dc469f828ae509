import type { ComponentChildren } from "preact";
import { links } from "../../addresses";
import { LinkButton } from "./Button";
import { Page } from "./Page";
import { useUiText } from "./text";

interface Props {
  title: string;
  message: string;
  children?: ComponentChildren;
}

/** A whole page that says why there is nothing to show, and the way out. */
export function Notice({ title, message, children }: Props) {
  const t = useUiText();
  return (
    <Page title={title}>
      <div class="paper stack centered">
        <p>{message}</p>
        {children}
        <LinkButton look={children ? undefined : "primary"} href={links.home()}>
          {t.home}
        </LinkButton>
      </div>
    </Page>
  );
}

export function NotFound() {
  const t = useUiText();
  return <Notice title={t.notFound} message={t.notFoundNote} />;
}

export function Loading({ online = true }: { online?: boolean }) {
  const t = useUiText();
  return (
    <Page title={t.loading}>
      <p class="centered" role="status">
        {!online && t.reconnecting}
      </p>
    </Page>
  );
}
