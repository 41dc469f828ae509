import { NameField, PortraitField } from "../../components/setup/fields";
import { me } from "../../device/people";
import { playerName } from "../../device/settings";
import { useClubText } from "./text";

/** Asks for a name only if this phone's player has not given one. */
export function OwnName({ name, onChange }: { name: string; onChange(name: string): void }) {
  const t = useClubText();
  const [known, given] = [me.use(), playerName.use()];
  if (known?.name === given) return <p>{t.enteringAs(given)}</p>;
  return (
    <>
      <NameField value={name} onChange={onChange} />
      <PortraitField />
    </>
  );
}
