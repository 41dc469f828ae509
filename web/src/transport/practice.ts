/** A game played on from a position. Only this device holds its moves, and any host works the table out from them. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { useDraft } from "../device/draft";
import { botPace } from "../device/settings";
import { thisVisit } from "../navigation";
import { asOneself } from "./oneself";
import { useQuery } from "./query";
import { api } from "./request";
import type { Schemas } from "./types";

const host = "either";

export type Practice = ReturnType<typeof usePractice>;

export function usePractice(position: string, rival: string) {
  const seed = Math.floor(thisVisit() * 2 ** 32);
  const [played, save] = useDraft(`practice.${seed}`, "");
  const [sent, send] = useState<{ move: string; version: number }>();
  const body = { position, rival, seed, played };
  const { answer, error } = useQuery<Schemas["Practice"]>("/api/positions/games", { body, host });
  const view = useMemo(() => answer && { ...asOneself(answer.view), hints: true }, [answer]);
  const current = view?.version === played.length;

  useEffect(() => {
    const reply = current && answer?.reply;
    const timer = reply ? setTimeout(save, botPace() * 1000, played + reply) : 0;
    return () => clearTimeout(timer);
  }, [answer, current]);

  function play(move: string) {
    const place = view?.legal_moves.indexOf(move) ?? -1;
    if (!current || place < 0) return;
    send({ move, version: played.length });
    save(played + place.toString(16));
  }

  async function fetchHint(): Promise<Schemas["HintView"]> {
    const { moves, reason } = await api<Schemas["Analysis"]>("POST", "/api/positions/analysis", {
      body: { position: answer?.position },
      host,
    });
    return { version: played.length, move: moves[0]?.move ?? "", reason };
  }

  const ahead = sent?.version === view?.version ? sent?.move : undefined;
  return { view, ahead, error, play, fetchHint };
}
