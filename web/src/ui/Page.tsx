import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../shell/language";
import { site } from "../shell/site";
import { Button } from "./Button";

interface Props {
  title: string;
  /** What the browser's tab says, if not the title. */
  tab?: string;
  /** Where the way back leads, if not to the start screen. */
  back?: { label: string; href: string };
  /** Buttons at the right of the bar. */
  tools?: ComponentChildren;
  /** A `column` is for reading. A `wide` page scrolls too; a `full` one is exactly the window. */
  layout?: "column" | "wide" | "full";
  class?: string;
  children?: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? t("{title} · Dice Arena", { title }) : t("Dice Arena");
  }, [title]);
}

/** The frame of a screen: a bar with the way back and the `h1`, and the `main` under it. */
export function Page({ title, tools, layout = "column", children, ...props }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(props.tab ?? title);
  useEffect(() => {
    // After a link within the app, a screen reader starts again from here.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`page page-${layout}`}>
      <header class="bar">
        <Button kind="quiet" icon="back" label={t("Start screen")} href="/" {...props.back} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <div class="bar-tools">{tools}</div>
      </header>
      <main class={props.class}>{children}</main>
    </div>
  );
}

/** A whole page that says why there is nothing to show. */
export function Mishap(props: { title: string; reason?: string; retry?: boolean }) {
  useTitle(props.title);
  return (
    <main class="mishap panel stack">
      <h1>{props.title}</h1>
      {props.reason && <p class="refusal">{props.reason}</p>}
      <div class="row">
        {props.retry && (
          <Button kind="primary" icon="again" onClick={() => location.reload()}>
            {t("Try again")}
          </Button>
        )}
        <Button icon="home" href="/">
          {t("Start screen")}
        </Button>
      </div>
    </main>
  );
}

/** In place of a screen whose script did not arrive. */
export function NotLoaded() {
  if (!site.static) return <Mishap title={t("The server is out of reach")} retry />;
  return (
    <Mishap
      title={t("This page did not load")}
      reason={t("The connection is lost, or the app was just updated. Your games are safe.")}
      retry
    />
  );
}
