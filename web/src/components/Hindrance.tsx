import { useState } from "preact/hooks";
import { useHindrances } from "../hindrances";
import { lastProblem } from "./controls/fields";

/** Says beforehand why games cannot be played on this device, until a refusal says the same. */
export function Hindrance({ why }: { why: keyof typeof useHindrances.es }) {
  const [words, problem] = [useHindrances()[why], lastProblem.use()];
  const [earlier] = useState(problem);
  return problem !== earlier && problem?.words === words ? null : <p class="note">{words}</p>;
}
