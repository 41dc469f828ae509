import { DialogButton } from "./Dialog";
import { Share } from "./Share";

export function ShareButton({ label, path }: { label: string; path: string }) {
  return (
    <DialogButton icon="share" label={label}>
      <Share path={path} />
    </DialogButton>
  );
}
