import type { ClubApi } from "../../transport/clubVisit";
import type { ClubView, Schemas } from "../../transport/types";

export interface InClub {
  view: ClubView;
  call: ClubApi;
}

export const memberOf = ({ members }: ClubView, player: string) =>
  members.find((one) => one.player === player);

export const runsIt = (view: ClubView) => !!memberOf(view, view.player)?.organiser;

export const challengeable = (view: ClubView, { player, guest }: Schemas["ClubMember"]) =>
  !guest && player !== view.player;

export const namesOf = (people: { name: string }[]) => people.map(({ name }) => name);
