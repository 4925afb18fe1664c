import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Readiness } from "../device/Readiness";
import { t } from "../shell/language";
import { Button } from "./Button";
import { isEcho } from "./presses";

interface Props {
  title: string;
  onClose: () => void;
  /** Buttons that stay in sight while the rest scrolls. */
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** A dialog that replaces another gives the focus back to what opened the first. */
let opener: HTMLElement | null = null;

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const onBackdrop = useRef(false);
  const id = useId();
  useLayoutEffect(() => {
    const focused = document.activeElement as HTMLElement | null;
    const own = focused && !focused.matches("body, dialog *") ? focused : opener;
    opener = own;
    dialog.current?.showModal();
    return () => queueMicrotask(() => own?.focus({ preventScroll: true }));
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class={wide ? "dialog panel wide" : "dialog panel"}
      aria-labelledby={id}
      onClose={onClose}
      onPointerDown={(event) => {
        onBackdrop.current = event.target === dialog.current && !isEcho();
      }}
      onClick={(event) => onBackdrop.current && event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label={t("Close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="dialog-actions">{actions}</div>}
      <Readiness />
    </dialog>
  );
}
