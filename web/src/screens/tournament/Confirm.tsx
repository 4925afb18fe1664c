import type { ComponentChildren } from "preact";
import { t } from "../../shell/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useTask } from "../../ui/useTask";

interface Props {
  title: string;
  /** The label of the button that does it. */
  action: string;
  disabled?: boolean;
  perform: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before a change. It closes when the change is made, and else says why it was not. */
export function Confirm({ title, action, disabled, perform, onClose, children }: Props) {
  const { busy, error, run } = useTask();
  const confirm = () => run(() => perform().then(onClose));
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <div class="stack">
          <Refusal reason={error} />
          <div class="tournament-answers">
            <Button onClick={onClose}>{t("Cancel")}</Button>
            <Button kind="primary" disabled={disabled || busy} onClick={confirm}>
              {action}
            </Button>
          </div>
        </div>
      }
    >
      {children}
    </Dialog>
  );
}

export function Refusal({ reason }: { reason?: string }) {
  return reason ? (
    <p class="error" role="alert">
      {reason}
    </p>
  ) : null;
}
