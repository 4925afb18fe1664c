import { useState } from "preact/hooks";
import { reasonOf } from "../../api/client";
import { analyse } from "../../coach/positions";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";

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
    <Dialog title="This position" onClose={onClose}>
      <label class="field">
        <span>Its link</span>
        <input type="text" readOnly value={location.href} />
      </label>
      <Button
        kind="primary"
        icon={copied ? "check" : "copy"}
        onClick={async () => setCopied(await copyText(location.href))}
      >
        {copied ? "Copied" : "Copy the link"}
      </Button>
      <form class="stack" onSubmit={open}>
        <label class="field">
          <span>As text</span>
          <input
            type="text"
            value={text}
            spellcheck={false}
            autocomplete="off"
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <p class="hint">
          The columns of the player to move, a colon, then the other’s. A dot is an empty column:{" "}
          <code>414/./66:5/33/.</code>
        </p>
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        <Button submit>Set it up</Button>
      </form>
    </Dialog>
  );
}
