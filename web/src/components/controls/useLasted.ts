import { useEffect, useState } from "preact/hooks";

/** Whether `condition` holds, and has for `ms`: a short wait is not worth a message. */
export function useLasted(condition: boolean, ms: number) {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && lasted;
}
