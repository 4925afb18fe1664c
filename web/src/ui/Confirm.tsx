import type { ComponentChildren } from "preact";
import { t } from "../shell/language";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Refusal } from "./Refusal";
import { useTask } from "./useTask";

interface Props {
  title: string;
  /** The label of the button that does it. */
  action: string;
  disabled?: boolean;
  perform: () => Promise<unknown>;
  /** Its owner replaces it once the change is made. */
  staysOpen?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before a change. It closes when the change is made, and else says why it was not. */
export function Confirm({ title, action, disabled, perform, staysOpen, onClose, children }: Props) {
  const { busy, error, run } = useTask();
  const confirm = () => run(() => perform().then(() => staysOpen || onClose()));
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <div class="stack">
          <Refusal reason={error} />
          <div class="dialog-answers">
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
