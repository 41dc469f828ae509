import { useState } from "preact/hooks";
import { useUiText } from "../../components/controls/text";
import { Likeness } from "../../components/portraits/Likeness";
import { toldApart } from "../../components/score/names";
import type { NoteOf } from "../../device/notebook";
import { me } from "../../device/people";
import { clubPath } from "../../transport/clubs";
import { useEvery } from "../../transport/every";
import { api } from "../../transport/request";
import type { ApiError } from "../../transport/transport";
import type { Schemas } from "../../transport/types";
import { useDailyText } from "./text";

const POLL_MS = 8000;
const CHECKED = 2;

interface Props {
  club: Schemas["ClubName"];
  day: string;
  note?: NoteOf<"daily">;
}

export function ClubResults({ club, day, note }: Props) {
  const t = useDailyText();
  const ui = useUiText();
  const [results, learn] = useState<Schemas["MemberResult"][]>();
  const [error, setError] = useState<ApiError | null>(null);
  useEvery(POLL_MS, () =>
    api<Schemas["ClubDay"]>("GET", `${clubPath(club.club)}/daily/${day}`).then((answer) => {
      learn(answer.results);
      setError(null);
    }, setError),
  );
  const names = toldApart(results?.map(({ name }) => name) ?? []);
  function footnote() {
    if (note?.result && !note.verified) {
      if (note.revision >= CHECKED) return t.unverified;
      if (error) return t.unsent;
    }
    if (error) return error.message;
    if (!results) return ui.loading;
    if (!results.length) return t.nobodyYet;
    return results[0]?.result ? t.verified : t.afterwards;
  }
  return (
    <section class="paper stack tight daily-club">
      <h2>{club.name}</h2>
      {!!results?.length && (
        <ol class="plain-list daily-list">
          {results.map(({ player, name, portrait, place, result }, index) => (
            <li key={player} data-own={player === me.get()?.player}>
              {place && <b class="daily-place">{place}</b>}
              <Likeness name={name} portrait={portrait} />
              <div>
                <b>{names[index]}</b> <span>{result ? t.brief(result) : t.played}</span>
              </div>
            </li>
          ))}
        </ol>
      )}
      <p class="soft">{footnote()}</p>
    </section>
  );
}
