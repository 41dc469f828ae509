import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Announcer } from "../ear/announce";
import { speak } from "../ear/voice";
import { Button, type ButtonProps } from "./Button";
import { useDismiss } from "./dismiss";
import { Form, type FormProps } from "./fields";
import { TapShield } from "./TapShield";
import { useUiText } from "./text";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

interface ModalProps {
  class: string;
  /** The id of its heading. */
  heading: string;
  /** What that heading says. */
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A bare modal window, open for as long as it is rendered. Back, Escape and a tap outside close it. */
export function Modal({ class: look, heading, title, onClose, children }: ModalProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  // Selecting text may start inside the window and end outside it.
  const pressedOutside = useRef(false);
  useDismiss(onClose);
  useLayoutEffect(() => speak(title), [title]); // a screen reader reads the window
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () =>
      void setTimeout(
        () => document.activeElement === document.body && opener?.focus({ preventScroll: true }),
      );
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class={`dialog ${look}`}
      aria-labelledby={heading}
      onClose={onClose}
      onPointerDown={({ target, currentTarget, clientX: x, clientY: y }) => {
        const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
        pressedOutside.current = target === currentTarget && (x < left || x > right || y < top || y > bottom);
      }}
      onClick={({ target }) => target === dialog.current && pressedOutside.current && onClose()}
    >
      {children}
      <Announcer />
      <TapShield />
    </dialog>
  );
}

/** A modal window with a title and a button that closes it. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const t = useUiText();
  const heading = useId();
  return (
    <Modal class={wide ? "wide" : ""} heading={heading} title={title} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button look="quiet" icon="close" aria-label={t.close} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </Modal>
  );
}

/** A dialog that is one form. */
export function FormDialog({ title, onClose, ...form }: Omit<Props, "wide"> & FormProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} />
    </Dialog>
  );
}

type ConfirmProps = Props & { action: string; onConfirm(): void; choice?: ComponentChildren };

/** Asks before something that cannot be undone. `action` is the word on the button that does it. */
export function Confirm({ action, onConfirm, children, choice, ...dialog }: ConfirmProps) {
  const t = useUiText();
  const confirm = () => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      {choice}
      <div class="row fill">
        <Button onClick={dialog.onClose}>{t.cancel}</Button>
        <Button look="danger" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

type OpenerProps = Omit<ButtonProps, "children" | "title" | "action"> & { label: string };
type Opening = OpenerProps & { children(close: () => void): ComponentChildren };

/** A button with the dialog that it opens, which is drawn beside it and so inherits from the same parent. */
export function Opener({ label, children, ...button }: Opening) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)} {...button}>
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}

type Labelled = OpenerProps & { children: ComponentChildren };

export function DialogButton({ label, title = label, children, ...button }: Labelled & { title?: string }) {
  return (
    <Opener label={label} {...button}>
      {(close) => (
        <Dialog title={title} onClose={close}>
          {children}
        </Dialog>
      )}
    </Opener>
  );
}

type Asking = Labelled & Pick<ConfirmProps, "onConfirm" | "choice"> & { action?: string };

export function ConfirmButton({ label, action = label, onConfirm, choice, children, ...button }: Asking) {
  return (
    <Opener label={label} {...button}>
      {(onClose) => <Confirm title={label} {...{ action, onConfirm, choice, onClose, children }} />}
    </Opener>
  );
}
