import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { links } from "../../addresses";
import { Loading } from "../../components/controls/Notice";
import { navigate } from "../../navigation";

/** People hold links to `/replay`. Each leads to the same step of the review. */
export default function SharedReplay({ id }: { id: string }) {
  const { query } = useLocation();
  useEffect(() => navigate(links.review(id, Object.entries({ round: "1", ...query })), true), []);
  return <Loading />;
}
