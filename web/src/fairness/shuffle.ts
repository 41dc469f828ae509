// The algorithm of docs/fairness.md. Plain HTTP has no `crypto.subtle`, hence the library.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { rankOf, SUITS } from "../components/cards/text";
import type { RulesView } from "../transport/types";

export const commitmentTo = (secret: string) => bytesToHex(sha256(hexToBytes(secret)));

function* words(prefix: Uint8Array): Generator<number, never> {
  const counter = new DataView(new ArrayBuffer(4));
  for (let block = 0; ; block++) {
    counter.setUint32(0, block);
    const hash = new DataView(sha256(concatBytes(prefix, new Uint8Array(counter.buffer))).buffer);
    for (let at = 0; at < 32; at += 4) yield hash.getUint32(at);
  }
}

function stream(key: Uint8Array, label: string) {
  const source = words(concatBytes(key, utf8ToBytes(label)));
  function below(bound: number): number {
    const word = source.next().value;
    return word < 2 ** 32 - (2 ** 32 % bound) ? word % bound : below(bound);
  }
  function shuffled(cards: string[]) {
    const order = [...cards];
    for (let last = order.length - 1; last > 0; last--) {
      const other = below(last + 1);
      [order[last], order[other]] = [order[other] as string, order[last] as string];
    }
    return order;
  }
  return { below, shuffled };
}

function packFor(rules: RulesView, players: number) {
  const ranks = [1, 2, 3, 4, 5, 6, 7, ...(rules.pack === 48 ? [8, 9] : []), 10, 11, 12];
  const naturals = [...SUITS].flatMap((suit) => ranks.map((rank) => rank + suit));
  const pack = [...naturals, ...Array<string>(rules.jokers).fill("J")];
  return (rules.packs ?? (players <= 4 ? 1 : 2)) === 1 ? pack : [...pack, ...pack];
}

/** Every chance event that follows from a secret and the players' contributions. */
export function shuffles(secret: string, contributions: string[], rules: RulesView, players: number) {
  const key = sha256(utf8ToBytes([secret, ...contributions].join("\n")));
  const pack = packFor(rules, players);
  return {
    dealer() {
      const { shuffled } = stream(key, "dealer");
      const draws: { seat: number; card: string }[] = [];
      const deck: string[] = [];
      function draw(seat: number): number {
        if (!deck.length) deck.push(...shuffled(pack));
        const card = deck.shift() as string;
        draws.push({ seat, card });
        return card === "J" || (rules.wild_ace && card === "1o") ? draw(seat) : rankOf(card);
      }
      let tied = [...Array(players).keys()];
      while (tied.length > 1) {
        const ranks = tied.map(draw);
        tied = tied.filter((_, index) => ranks[index] === Math.max(...ranks));
      }
      return { draws, dealer: tied[0] };
    },
    deal(round: number) {
      const { below, shuffled } = stream(key, `round ${round}`);
      const deck = shuffled(pack);
      const cut = 1 + below(deck.length - 1);
      return { cut, deck: [...deck.slice(cut), ...deck.slice(0, cut)] };
    },
    reshuffle: (round: number, number: number, cards: string[]) =>
      stream(key, `round ${round} reshuffle ${number}`).shuffled(cards),
  };
}
