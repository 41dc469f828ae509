import { Button, type ButtonProps } from "./Button";
import { Problem, useRequest } from "./fields";

type Props = ButtonProps & { request(): Promise<unknown>; problemAbove?: boolean };

/** Makes one request at a time, and says under itself why it failed. */
export function RequestButton({ request, problemAbove, ...button }: Props) {
  const { busy, problem, run } = useRequest();
  return (
    <>
      {problemAbove && <Problem>{problem}</Problem>}
      <Button aria-busy={busy} onClick={() => run(request)} {...button} />
      {!problemAbove && <Problem>{problem}</Problem>}
    </>
  );
}
