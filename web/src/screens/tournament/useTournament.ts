import { useEffect, useRef, useState } from "preact/hooks";
import { readTournament, type Tournament } from "../../api/club/tournaments";
import type { ApiError } from "../../api/errors";
import { poll } from "../../club/polling";

const PAUSE_MS = 2000;
/** After the end, only a correction changes anything. */
const PAUSE_WHEN_OVER_MS = 10_000;

export interface TournamentProps {
  tournament: Tournament;
  /** Shows the answer to a change, without waiting for the next poll. */
  show: (tournament: Tournament) => void;
}

/** The tournament, kept up to date. It stays as it was while the server is out of reach. */
export function useTournament(id: string) {
  const [state, setState] = useState<{ tournament?: Tournament; refusal?: ApiError }>({});
  const latest = useRef<Tournament | undefined>(undefined);
  const show = (tournament: Tournament) => {
    // A poll that set out before a change may be answered after it.
    if (tournament.version < (latest.current?.version ?? 0)) return;
    latest.current = tournament;
    setState({ tournament });
  };
  useEffect(
    () =>
      poll(
        () => readTournament(id).then(show),
        (refusal) => setState({ refusal }),
        () => (latest.current?.over ? PAUSE_WHEN_OVER_MS : PAUSE_MS),
      ),
    [id],
  );
  return { ...state, show };
}
