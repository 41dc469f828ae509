import back from "./back.svg";

/** A picture, not shapes in the page: a deal and a show-down put dozens of backs on the table at once. */
export function CardBack() {
  return <span style={{ display: "block", height: "100%", background: `url("${back}") 0 0 / 100% 100%` }} />;
}
