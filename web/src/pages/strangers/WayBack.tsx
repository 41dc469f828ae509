import { links } from "../../addresses";
import { Icon } from "../../components/controls/Icon";
import { useStrangerWords } from "../../components/strangers/text";

export function WayBack() {
  return (
    <a class="button" href={links.strangers()}>
      <Icon name="people" />
      {useStrangerWords().others}
    </a>
  );
}
