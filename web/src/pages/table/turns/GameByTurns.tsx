import { useEffect, useState } from "preact/hooks";
import { Loading } from "../../../components/controls/Notice";
import { moment } from "../../../transport/moves";
import { GameOnShow, type GameProps } from "../Game";
import { usePaced } from "../pace";
import { Messages } from "./Messages";
import { Skip, useNews } from "./News";
import { Terms, useTermsSaid } from "./Terms";
import { TurnsMenu } from "./TurnsMenu";
import { type Story, useStory } from "./useStory";
import { Reentered, Waiting, waitsForOthers } from "./Waiting";

/** A game whose people come and go: first what this seat has missed, and then the table as it stands. */
export function GameByTurns(props: GameProps) {
  return <Seat key={props.view.seat} {...props} />;
}

function Seat(props: GameProps) {
  const story = useStory(props.view, props.call, props.live);
  return story ? <Telling {...props} story={story} /> : <Loading online={props.live.online} />;
}

function Telling({ story, ...props }: GameProps & { story: Story }) {
  const { view: latest, call, live } = props;
  const { view, onward } = usePaced(story.present, story.missed);
  // The round whose deal is not acted, since it has been seen or skipped.
  const [dealt, setDealt] = useState(story.dealt);
  useEffect(() => story.shown(view), [view]);

  const held = view.stay === Infinity;
  const past = view.stay !== undefined;
  const caughtUp = !past && moment(view) === moment(story.present);
  const news = useNews(story.lastReturn, view, caughtUp);
  const acted = past && !view.result;
  useTermsSaid(view, caughtUp);
  function skip() {
    if (!held) setDealt(story.present.round);
    onward();
  }
  return (
    <GameOnShow
      {...props}
      shown={view}
      turns={{
        prompt: acted ? <Skip onSkip={skip} /> : news,
        brief: acted,
        timer: caughtUp && <Terms view={view} />,
        aside: held ? (
          <Reentered view={view} />
        ) : caughtUp && waitsForOthers(view) ? (
          <Waiting view={view} call={call} />
        ) : undefined,
        opening: view.round !== dealt,
        menu: (close) => <TurnsMenu view={latest} call={call} onClose={close} />,
        onward: past ? skip : undefined,
        messages: (talk) =>
          caughtUp && <Messages talk={talk} view={view} lastReturn={story.lastReturn} now={live.now} />,
      }}
    />
  );
}
