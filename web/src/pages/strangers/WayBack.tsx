import { links } from "../../addresses";
import { LinkButton } from "../../components/controls/Button";
import { useStrangerWords } from "../../components/strangers/text";

export function WayBack() {
  return (
    <LinkButton icon="people" href={links.strangers()}>
      {useStrangerWords().others}
    </LinkButton>
  );
}
