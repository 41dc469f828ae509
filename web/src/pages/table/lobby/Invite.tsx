import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../components/controls/Button";
import { Dialog } from "../../../components/controls/Dialog";
import { LinkQr, OnlyHere, Share, spaced, useAddressForOthers } from "../../../components/controls/Share";
import { useUiText } from "../../../components/controls/text";
import { useSetupText } from "../../../components/setup/text";
import type { TableView } from "../../../transport/types";
import { useLobbyText } from "./text";

interface Props {
  view: TableView;
  path: string;
  /** Nobody has come yet, so this is the next step. */
  first: boolean;
  onSent?(): void;
  /** What is said under the button. */
  children?: ComponentChildren;
}

/** One button sends the link. Whoever is in the room or on the phone needs only what is written here. */
export function Invite({ view, path, first, onSent, children }: Props) {
  const [t, ui, { publicNote }] = [useLobbyText(), useUiText(), useSetupText()];
  const { base, onlyHere } = useAddressForOthers();
  return (
    <section class="paper stack tight lobby-invitation">
      <h2>{t.invite}</h2>
      {view.public && <p>{publicNote}</p>}
      {onlyHere && <OnlyHere />}
      <Send path={path} first={first} onSent={onSent} />
      {children}
      <div class="by-eye">
        <LinkQr path={path} />
        {view.code && (
          <p>
            <span class="soft">{ui.code(new URL(base).host)}</span>
            <span class="share-code">{spaced(view.code)}</span>
          </p>
        )}
      </div>
    </section>
  );
}

/** On a phone the button that starts the game lies over the invitation, so the link and the code go with it. */
export function InviteMore({ view, path }: Omit<Props, "first">) {
  const t = useLobbyText();
  return (
    <div class="invite-more">
      <Send path={path} first={false} />
      {view.code && (
        <p>
          <small>{t.code}</small> {spaced(view.code)}
        </p>
      )}
    </div>
  );
}

function Send({ path, first, onSent }: Omit<Props, "view">) {
  const t = useLobbyText();
  const { base, onlyHere } = useAddressForOthers();
  const [open, setOpen] = useState(false);
  function send() {
    if (onlyHere || !navigator.share) return setOpen(true);
    navigator.share({ url: base + path }).then(onSent, ({ name }) => name === "AbortError" || setOpen(true));
  }
  function close() {
    setOpen(false);
    onSent?.();
  }
  return (
    <>
      <Button look={first ? "primary" : undefined} big={first} icon="share" onClick={send}>
        {t.send}
      </Button>
      {open && (
        <Dialog title={t.invite} onClose={close}>
          <Share path={path} />
        </Dialog>
      )}
    </>
  );
}
