import { links } from "../../../addresses";
import { borrowed } from "../../../device/borrowed";
import { savedTables } from "../../../device/savedGames";
import { navigate } from "../../../navigation";
import type { AtTable } from "../../../transport/tables";

/** Frees one's seat, and goes back to where it was found. `club` is the link of the table's peña, for a member. */
export async function leaveLobby({ view, call }: AtTable, club?: string) {
  await call("DELETE", `/seats/${view.seat}?version=${view.version}`);
  navigate(club ? links.club(club) : view.public ? links.strangers() : links.home());
  savedTables.forget(view.table);
  borrowed.forget(view.table);
}
