import { useState } from "preact/hooks";
import { reasonOf } from "../../api/errors";
import { analyse } from "../../coach/positions";
import { rich, t } from "../../shell/language";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { Refusal } from "../../ui/Refusal";

interface Props {
  position: string;
  onOpen: (position: string) => void;
  onClose: () => void;
}

/** The link to the position, and its text, which can be typed over. */
export function PositionDialog({ position, onOpen, onClose }: Props) {
  const [text, setText] = useState(position);
  const [error, setError] = useState("");
  const [copied, setCopied] = useState(false);
  const open = async (event: Event) => {
    event.preventDefault();
    try {
      onOpen((await analyse(text.trim())).position.text);
      onClose();
    } catch (error) {
      setError(reasonOf(error));
    }
  };
  return (
    <Dialog title={t("This position")} onClose={onClose}>
      <label class="field">
        <span>{t("Link")}</span>
        <input type="text" readOnly value={location.href} />
      </label>
      <Button
        kind="primary"
        icon={copied ? "check" : "copy"}
        onClick={async () => setCopied(await copyText(location.href))}
      >
        {copied ? t("Copied") : t("Copy the link")}
      </Button>
      <form class="stack" onSubmit={open}>
        <label class="field">
          <span>{t("As text")}</span>
          <input
            type="text"
            value={text}
            spellcheck={false}
            autocomplete="off"
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <p class="hint">
          {rich(
            "The columns of the player to move, a colon, then the other’s. A dot is an empty column: {example}",
            { example: <code>414/./66:5/33/.</code> },
          )}
        </p>
        <Refusal reason={error} />
        <Button submit>{t("Set it up")}</Button>
      </form>
    </Dialog>
  );
}
