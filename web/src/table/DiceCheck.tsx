import { get } from "../api/client";
import type { Schemas, Update } from "../api/types";
import { Die, FaceDie } from "../pieces/Die";
import { useLoaded } from "../shell/loading";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { TableProps } from "./hooks";
import type { Draw } from "./proof";
import { seating } from "./saved";
import { counted } from "./wording";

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
      get<Update[]>(`${session.path}/events`),
    ]);
    return checkDice(proof, updates, kept);
  });
  const dice = finding?.draws.filter(({ purpose }) => purpose !== "lot") ?? [];
  return (
    <Dialog title="Check the dice" onClose={onClose}>
      <div role="status" class="dice-verdict">
        {!finding && <p>{error ?? "Checking…"}</p>}
        {finding && (
          <>
            <h3 data-fair={!finding.fault}>
              <Icon name={finding.fault ? "warning" : "shield"} />{" "}
              {finding.fault ? "The dice fail the check" : "The dice were fair"}
            </h3>
            <p>{finding.fault ?? summary(finding.draws, view.game === "highdice")}</p>
          </>
        )}
      </div>
      {dice.length > 0 && (
        <ol class="dice-checked felt" aria-label="Every draw">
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
      <p class="hint">
        {kept.commitment
          ? "This browser noted the server’s commitment when it sat down. "
          : "This browser has no note of the commitment, so it took the server’s word for that. "}
        {kept.since !== undefined &&
          `It added randomness of its own to every draw${kept.since ? ` from number ${kept.since} on` : ""}. `}
        The check cannot show that whoever runs the server did not look ahead.
      </p>
      <details>
        <summary>The commitment and the secret</summary>
        <p>
          Commitment: <code>{kept.commitment ?? proof.commitment}</code>
        </p>
        <p>
          Secret: <code>{proof.secret}</code>
        </p>
        <p class="hint">
          The record holds both, for <code>dicearena verify</code>.
        </p>
      </details>
    </Dialog>
  );
}

function summary(draws: Draw[], highDice: boolean): string {
  const lots = draws.filter(({ purpose }) => purpose === "lot").length;
  const start = lots ? `the ${highDice ? "toss" : "lot"} and ` : "";
  const rest = counted(draws.length - lots, highDice ? "gamble" : "roll");
  const physics = highDice ? " Faces that fell by physics are not checked." : "";
  return `Your browser worked out ${start}${rest} from the server’s secret, and all match.${physics}`;
}
