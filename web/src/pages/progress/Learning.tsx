import { links } from "../../addresses";
import { Icon } from "../../components/controls/Icon";
import { useProgressText } from "./text";

/** What there is to learn from with no game of one's own. */
export function Learning() {
  const t = useProgressText().learning;
  const ways = [
    { href: links.tips(), icon: "book", ...t.tips },
    { href: links.puzzles(), icon: "bulb", ...t.puzzles },
  ] as const;
  return (
    <section class="paper stack tight">
      <h2>{t.title}</h2>
      <ul class="plain-list ways-to-learn">
        {ways.map(({ href, icon, name, note }) => (
          <li key={href}>
            <a href={href}>
              <i>
                <Icon name={icon} />
              </i>
              <span>
                <b>{name}</b> <span class="soft">{note}</span>
              </span>
              <Icon name="forward" />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
