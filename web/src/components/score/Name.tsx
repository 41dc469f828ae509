/** A name, with the short form that a narrow place shows instead (`.short-name`, hidden by default). */
export function Name({ whole, short }: { whole?: string; short?: string }) {
  if (whole === short) return <>{whole}</>;
  return (
    <>
      <span class="whole-name">{whole}</span>
      <span class="short-name" aria-hidden="true">
        {short}
      </span>
    </>
  );
}
