import { type Editing, partsOf, Select } from "../../components/controls/fields";
import { counted } from "../../components/setup/fields";
import { useNewText } from "./newText";

const MOST_STAGES = 12;

interface Length {
  stages: number;
  finalists: number;
}

export function LengthFields({ value, onChange, fewest = 1 }: Editing<Length> & { fewest?: number }) {
  const part = partsOf(value, onChange);
  const t = useNewText();
  const finals = counted(2, 8).map(([people]): [number, string] => [people, t.best(people)]);
  return (
    <>
      <Select label={t.stages} options={counted(fewest, MOST_STAGES)} {...part("stages")} />
      <Select label={t.finalists} options={[[0, t.noFinal], ...finals]} {...part("finalists")} />
    </>
  );
}
