import type { components } from "../../schema";

/** The server's shapes, from its OpenAPI document (`npm run schema`). */
export type Schemas = components["schemas"];

export type TableView = Schemas["TableView"];
export type PlayerView = Schemas["PlayerView"];
export type StepView = Schemas["StepView"];
export type CloseOffer = Schemas["CloseOffer"];
export type RulesView = Schemas["RulesView"];
export type RoundResult = Schemas["RoundResult"];
export type SheetRow = Schemas["SheetRow"];
export type SheetView = Schemas["SheetView"];
export type Rulebook = Schemas["Rulebook"];
export type Ticket = Schemas["Ticket"];
export type Level = Schemas["SeatBotBody"]["level"];
export type Face = PlayerView["portrait"];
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

export interface ServerInfo {
  version: string;
  public_url: string | null;
  presets: Record<string, RulesView>;
}

export interface Setup {
  seats: number;
  rules: Partial<RulesView> | null;
  clock: number | null;
  hints: boolean;
  /** On unless false. */
  memory_aid?: boolean;
  /** Only for a new table. */
  public?: boolean;
}
