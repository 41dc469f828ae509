import type { components } from "../../schema";

/** The server's shapes, from its OpenAPI document (`npm run schema`). */
export type Schemas = components["schemas"];

export type TableView = Schemas["TableView"];
export type RulesView = Schemas["RulesView"];
export type RoundResult = Schemas["RoundResult"];
export type SheetRow = Schemas["SheetRow"];
export type SheetView = Schemas["SheetView"];
export type Rulebook = Schemas["Rulebook"];
export type Ticket = Schemas["Ticket"];
export type Level = Schemas["SeatBotBody"]["level"];
export type Face = Schemas["PlayerView"]["portrait"];
export type Phrase = Schemas["SayPhraseBody"]["phrase"];
export type ClubView = Schemas["ClubView"];
export type Message = Schemas["Message"];
export type Review = Schemas["ReviewReport"];
export type ReviewState = Schemas["ReviewState"];

/** The chat of a table or a peña, and what can be done there. */
export interface Conversation {
  room: string;
  messages: Message[];
  longest: number;
  muted: boolean;
  unread: number;
  /** Fetches earlier messages, if there are any. */
  earlier?(): void;
  markRead(): void;
  mute(muted: boolean): void;
  say(text: string): Promise<void>;
}

/** What can be done about a stranger, by their id. */
export interface Manners {
  blocked: Schemas["Face"][];
  muted: string[];
  mute(player: string, on: boolean): void;
  block(player: string, on: boolean): Promise<void>;
  report(player: string): Promise<void>;
}

export type ServerInfo = Pick<Schemas["SiteView"], "version" | "public_url" | "presets">;

export type Setup = Pick<TableView, "clock" | "hints"> &
  Pick<Schemas["CreateTableBody"], "memory_aid" | "public" | "by_turns" | "days"> & {
    rules: Partial<RulesView> | null;
    seats?: number;
  };
