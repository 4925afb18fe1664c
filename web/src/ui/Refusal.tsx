/** Why a request failed, announced as it appears. With no reason, nothing is drawn. */
export function Refusal({ reason }: { reason?: string }) {
  return reason ? (
    <p class="error" role="alert">
      {reason}
    </p>
  ) : null;
}
