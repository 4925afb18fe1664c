import type { Schemas } from "../api/types";
import { isOnDevice } from "../device/kept";
import { Die, FaceDie } from "../pieces/Die";
import { rich, t, tn } from "../shell/language";
import { useLoaded } from "../shell/loading";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { TableProps } from "./hooks";
import type { Draw } from "./proof";
import { type Seating, seating } from "./saved";

interface Props extends TableProps {
  proof: Schemas["ProofView"];
  onClose: () => void;
}

export function DiceCheck({ table, proof, onClose }: Props) {
  const { session, view, colours } = table;
  const kept = seating(view.id);
  const { value: finding, error } = useLoaded(async () => {
    const [{ checkDice }, updates] = await Promise.all([
      import("./proof"),
      session.host.events(view.id),
    ]);
    return checkDice(proof, updates, kept);
  });
  const dice = finding?.draws.filter(({ purpose }) => purpose !== "lot") ?? [];
  return (
    <Dialog title={t("Check the dice")} onClose={onClose}>
      <div role="status" class="dice-verdict">
        {!finding && <p>{error ?? t("Checking…")}</p>}
        {finding && (
          <>
            <h3 data-fair={!finding.fault}>
              <Icon name={finding.fault ? "warning" : "shield"} />{" "}
              {finding.fault ? t("The dice fail the check") : t("The dice were fair")}
            </h3>
            <p>
              {finding.fault ?? (
                <Summary draws={finding.draws} highDice={view.game === "highdice"} />
              )}
            </p>
          </>
        )}
      </div>
      {dice.length > 0 && (
        <ol class="dice-checked felt" aria-label={t("Every draw")}>
          {dice.map(({ version, seat, played, derived }) => (
            <li key={version} data-wrong={played !== derived || undefined}>
              {typeof played === "number" ? (
                <Die value={played} colour={colours[seat]} />
              ) : (
                <FaceDie face={played} />
              )}
            </li>
          ))}
        </ol>
      )}
      {isOnDevice(view.id) ? (
        <p class="hint">
          {t(
            "This device drew the dice, from a secret that it fixed before the first move. The bots never see that secret.",
          )}
        </p>
      ) : (
        <Trust kept={kept} />
      )}
      <details>
        <summary>{t("The commitment and the secret")}</summary>
        <p>
          {rich("Commitment: {hash}", { hash: <code>{kept.commitment ?? proof.commitment}</code> })}
        </p>
        <p>{rich("Secret: {secret}", { secret: <code>{proof.secret}</code> })}</p>
        <p class="hint">
          {rich("The record holds both, for {command}.", {
            command: <code>dicearena verify</code>,
          })}
        </p>
      </details>
    </Dialog>
  );
}

/** What a player had to take on trust from the server. */
function Trust({ kept }: { kept: Seating }) {
  return (
    <p class="hint">
      {kept.commitment
        ? t("This browser noted the server’s commitment when you took your seat.")
        : t(
            "This browser has no note of the commitment, so it took the server’s word for that.",
          )}{" "}
      {kept.since === 0 && t("It added randomness of its own to every draw.")}
      {!!kept.since &&
        t("It added randomness of its own to every draw from number {number} on.", {
          number: kept.since,
        })}{" "}
      {t("The check cannot show that whoever runs the server did not look ahead.")}
    </p>
  );
}

function Summary({ draws, highDice }: { draws: Draw[]; highDice: boolean }) {
  const count = draws.filter(({ purpose }) => purpose !== "lot").length;
  return (
    <>
      {highDice
        ? tn(
            "Your browser worked out {count} gamble from the game’s secret, and it matches.",
            "Your browser worked out {count} gambles from the game’s secret, and all match.",
            count,
          )
        : tn(
            "Your browser worked out {count} roll from the game’s secret, and it matches.",
            "Your browser worked out {count} rolls from the game’s secret, and all match.",
            count,
          )}{" "}
      {count < draws.length && t("The secret also gives the player who went first.")}{" "}
      {highDice && t("Faces that fell by physics are not checked.")}
    </>
  );
}
