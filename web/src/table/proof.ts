/**
 * Check a finished game's dice here, with no trust in the server: docs/fair-dice.md.
 *
 * The hashes come from a library, since a page on plain HTTP has no `crypto.subtle`.
 */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Face, Schemas, Update } from "../api/types";
import { FACE_NAMES } from "../highdice/faceWords";
import { t } from "../shell/language";
import { drawnIn } from "./draws";
import type { Seating } from "./saved";

type Proof = Schemas["ProofView"];
type Purpose = "lot" | "roll" | "gamble";

const OUTCOMES: Record<Purpose, (number | Face)[]> = {
  lot: [0, 1],
  roll: [1, 2, 3, 4, 5, 6],
  gamble: ["build", "kugo", "diamond", "plus", "heart", "skull"],
};

export interface Draw {
  purpose: Purpose;
  number: number;
  version: number;
  seat: number;
  /** What was played, and what the secret gives. */
  played: number | Face;
  derived: number | Face;
}

export interface Finding {
  /** Why the game fails the check, or null if it passes. */
  fault: string | null;
  draws: Draw[];
}

/** `kept` is what this browser noted during the game. */
export function checkDice(proof: Proof, updates: Update[], kept: Seating): Finding {
  const secret = /^[0-9a-f]{64}$/.test(proof.secret ?? "") && hexToBytes(proof.secret ?? "");
  if (!secret) return { fault: t("The secret has not been revealed."), draws: [] };
  if (bytesToHex(sha256(secret)) !== (kept.commitment ?? proof.commitment)) {
    return { fault: t("The secret does not match the commitment."), draws: [] };
  }
  const draws = [...drawsOf(updates)].map((draw) => ({
    ...draw,
    derived: derive(secret, proof.entropies, draw.purpose, draw.number),
  }));
  return { fault: faultIn(draws, proof, kept), draws };
}

function faultIn(draws: Draw[], proof: Proof, kept: Seating): string | null {
  const own = proof.entropies.find(({ value }) => value === kept.entropy);
  if (kept.since !== undefined && own?.since !== kept.since) {
    return t("The randomness that this browser added was changed or left out.");
  }
  const wrong = draws.find(({ played, derived }) => played !== derived);
  if (wrong?.purpose === "lot") return t("By the secret, the other player should have gone first.");
  if (wrong) {
    const args = {
      number: wrong.number,
      played: nameOf(wrong.played),
      derived: nameOf(wrong.derived),
    };
    return wrong.purpose === "roll"
      ? t("Roll {number} was a {played}, but the secret gives a {derived}.", args)
      : // Translators: {played} and {derived} are names of faces, such as Skull.
        t("Gamble {number} is wrong. Played: {played}. From the secret: {derived}.", args);
  }
  const retold = Object.entries(kept.seen ?? {}).some(
    ([version, seen]) => draws.find((draw) => draw.version === Number(version))?.played !== seen,
  );
  return retold ? t("The stored game differs from what this browser saw.") : null;
}

function nameOf(drawn: number | Face): number | string {
  return typeof drawn === "number" ? drawn : FACE_NAMES[drawn];
}

/** A move that was taken back meets the same draws again, so a number may come twice. */
function* drawsOf(updates: Update[]): Generator<Omit<Draw, "derived">> {
  let gambledAt: number[] = [];
  for (const { event, view, version } of updates) {
    const moves = (view.knucklebones ?? view.highdice)?.moves ?? 0;
    if (event.type === "undone") gambledAt = gambledAt.filter((move) => move <= moves);
    const played = drawnIn(event);
    if (played === null || !("seat" in event)) continue;
    const draw = { version, seat: event.seat, played };
    if (event.type === "started") yield { ...draw, purpose: "lot", number: 0 };
    else if (event.type === "rolled") yield { ...draw, purpose: "roll", number: moves + 1 };
    else yield { ...draw, purpose: "gamble", number: gambledAt.push(moves) };
  }
}

function derive(secret: Uint8Array, added: Proof["entropies"], purpose: Purpose, number: number) {
  const outcomes = OUTCOMES[purpose];
  const entropies = [0, 1].map(
    (seat) => added.find((each) => each.seat === seat && each.since <= number)?.value ?? "",
  );
  const limit = 256 - (256 % outcomes.length);
  for (let attempt = 0; ; attempt++) {
    const message = utf8ToBytes([purpose, number, attempt, ...entropies].join(":"));
    const byte = hmac(sha256, secret, message).find((byte) => byte < limit);
    if (byte !== undefined) return outcomes[byte % outcomes.length];
  }
}
