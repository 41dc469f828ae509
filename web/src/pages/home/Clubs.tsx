import { useEffect } from "preact/hooks";
import { links } from "../../addresses";
import { Icon } from "../../components/controls/Icon";
import { me } from "../../device/people";
import { myClubs, refreshMyClubs } from "../../transport/clubs";

/** A button for each of the player's peñas. */
export function Clubs() {
  const player = me.use()?.player;
  useEffect(() => void (player ? refreshMyClubs() : myClubs.set([])), [player]);
  return myClubs.use().map(({ club, name }) => (
    <a key={club} class="button big" href={links.club(club)}>
      <Icon name="home" />
      {name}
    </a>
  ));
}
