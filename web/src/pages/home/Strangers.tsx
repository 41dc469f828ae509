import { useEffect } from "preact/hooks";
import { links } from "../../addresses";
import { useStrangerWords } from "../../components/strangers/text";
import { storedFlag } from "../../device/store";
import { isSearching, search } from "../../transport/queue";
import { hasRoom, usePublicTables } from "../../transport/strangers";
import { Step } from "./Step";
import { useHomeText } from "./text";

/** As last heard, so that the page does not shift under a finger when the answer comes. */
const wasOffered = storedFlag("lobbyOffered");

/** Only where the operator wants it, or somebody is waiting. */
export function StrangersStep() {
  const [t, { others }] = [useHomeText(), useStrangerWords()];
  const { answer, error } = usePublicTables(10_000);
  const looking = isSearching(search.use());
  useEffect(() => answer && wasOffered.set(answer.offered), [answer?.offered]);
  if (!wasOffered.use() && !looking) return null;
  const { two = 0, four = 0 } = (!error && answer?.crowd) || {};
  const tables = answer?.tables.filter(hasRoom);
  const waiting = two + four + (error ? 0 : (tables?.length ?? 0));
  const note = looking ? t.looking : waiting ? t.strangersWait(waiting) : t.strangersNote;
  return <Step href={links.strangers()} icon="globe" title={others} note={note} live={waiting > 0} />;
}
