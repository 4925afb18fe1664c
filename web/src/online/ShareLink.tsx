import "./online.css";
import { useState } from "preact/hooks";
import { host } from "../api/host";
import { rich, t, tc } from "../shell/language";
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
    announce(worked ? t("The link is copied.") : t("Select the link, and copy it by hand."));
  };
  return (
    <div class="share">
      <LinkCode code={code} />
      <label class="field">
        <span class="unseen">{t("Link")}</span>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="row">
        <Button kind="primary" icon={copied ? "check" : "copy"} onClick={copy}>
          {copied ? t("Copied") : t("Copy the link")}
        </Button>
        {"share" in navigator && code && (
          <Button icon="upload" onClick={() => navigator.share({ url: link }).catch(() => {})}>
            {tc("button that shares a link", "Share")}
          </Button>
        )}
      </div>
      {copied === false && <p class="hint">{t("Select the link, and copy it by hand.")}</p>}
    </div>
  );
}

/** The QR code that `share` gave, or why there is none. */
export function LinkCode({ code }: Pick<Awaited<ReturnType<typeof share>>, "code">) {
  return code ? (
    <svg class="share-code" viewBox={`0 0 ${code.size} ${code.size}`} role="img">
      <title>{t("QR code of the link")}</title>
      <path d={code.path} shape-rendering="crispEdges" />
    </svg>
  ) : (
    <p class="share-warning">
      <b>
        <Icon name="warning" /> {t("This link works only on this computer.")}
      </b>{" "}
      {rich(
        "To reach other devices on your network, stop the server and start it with {command}. Nothing will be lost.",
        { command: <code>dicearena serve --host 0.0.0.0</code> },
      )}
    </p>
  );
}

/** With no address that reaches this server from elsewhere, there is no code. */
export async function share(path: string) {
  const address = await host.server?.address();
  const useOwn = address && !address.public && !LOOPBACK.test(location.hostname);
  const origin = useOwn ? location.origin : address?.origin;
  const link = (origin ?? location.origin) + path;
  return { link, code: origin && (await host.server?.qr(link)) };
}
