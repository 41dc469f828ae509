import { links } from "../../addresses";
import { LinkButton } from "../controls/Button";
import { useNoticeText } from "./text";

/** The installed app has a storage of its own, and may not get Safari's cookie. */
export function OnIphone() {
  const t = useNoticeText();
  return (
    <>
      <p>{t.needsIcon}</p>
      <ol class="notices-steps">
        {t.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p>
        <b>{t.samePlayer}</b> {t.samePlayerNote}
      </p>
      <LinkButton icon="phone" href={links.devices()}>
        {t.devices}
      </LinkButton>
    </>
  );
}
