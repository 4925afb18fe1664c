import "./online.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../shell/language";
import { playCue } from "../shell/sound";
import { Button } from "../ui/Button";

interface Props {
  /** A game that has begun also rings, and shows in the tab's title. */
  begun: boolean;
  onGo: () => void;
  onDismiss?: () => void;
  children: ComponentChildren;
}

/** News of a game, for a player who is on another screen. */
export function Call({ begun, onGo, onDismiss, children }: Props) {
  useEffect(() => {
    if (!begun) return;
    playCue("turn");
    const before = document.title;
    const call = t("● Your game has begun · {title}", { title: before });
    document.title = call;
    return () => {
      if (document.title === call) document.title = before;
    };
  }, [begun]);
  return (
    <section class="summons panel" aria-label={t("Your game")}>
      <p>{children}</p>
      <Button kind="primary" icon="play" onClick={onGo}>
        {t("Go to the game")}
      </Button>
      {onDismiss && <Button kind="quiet" icon="close" label={t("Dismiss")} onClick={onDismiss} />}
    </section>
  );
}
