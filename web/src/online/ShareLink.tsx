import "./online.css";
import { useState } from "preact/hooks";
import { get, post } from "../api/client";
import type { Schemas } from "../api/types";
import { useLoaded } from "../shell/loading";
import { Button } from "../ui/Button";
import { copyText } from "../ui/clipboard";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/Notices";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** A link to `path` that another device can open, and its QR code. */
export function ShareLink({ path }: { path: string }) {
  const { value, error } = useLoaded(() => share(path), path);
  const [copied, setCopied] = useState<boolean>();
  if (!value) return <p class="share-pending error">{error}</p>;
  const { link, code } = value;
  const copy = async () => {
    const worked = await copyText(link);
    setCopied(worked);
    announce(worked ? "The link is copied." : "Select the link, and copy it by hand.");
  };
  return (
    <div class="share">
      {code ? (
        <svg class="share-code" viewBox={`0 0 ${code.size} ${code.size}`} role="img">
          <title>QR code of the link</title>
          <path d={code.path} shape-rendering="crispEdges" />
        </svg>
      ) : (
        <p class="share-warning">
          <b>
            <Icon name="warning" /> This link works only on this computer.
          </b>{" "}
          To reach other devices on your network, stop the server and start it with{" "}
          <code>dicearena serve --host 0.0.0.0</code>. This table will still be here.
        </p>
      )}
      <label class="field">
        <span class="unseen">Link</span>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="row">
        <Button kind="primary" icon={copied ? "check" : "copy"} onClick={copy}>
          {copied ? "Copied" : "Copy the link"}
        </Button>
        {"share" in navigator && code && (
          <Button icon="upload" onClick={() => navigator.share({ url: link }).catch(() => {})}>
            Share
          </Button>
        )}
      </div>
      {copied === false && <p class="hint">Select the link, and copy it by hand.</p>}
    </div>
  );
}

/** With no address that reaches this server from elsewhere, there is no code. */
async function share(path: string) {
  const server = await get<Schemas["Address"]>("/api/address");
  const origin =
    server.public || LOOPBACK.test(location.hostname) ? server.origin : location.origin;
  const link = (origin ?? location.origin) + path;
  return { link, code: origin && (await post<Schemas["QrCode"]>("/api/qr", { text: link })) };
}
