import "./club.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { t } from "../shell/language";
import { address } from "../shell/router";
import { site } from "../shell/site";
import { useStore } from "../shell/store";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";

const TABS = [
  { href: "/lobby", icon: "people", label: t("Lobby"), screens: ["lobby"] },
  {
    href: "/tournaments",
    icon: "crown",
    label: t("Tournaments"),
    screens: ["tournaments", "tournament"],
  },
  { href: "/leaderboard", icon: "ladder", label: t("Leaderboard"), screens: ["leaderboard"] },
  { href: "/profile", icon: "pencil", label: t("Profile"), screens: ["profile"] },
] as const;

/** The frame of every club page: a `Page` with the club's tabs. `club.css` lists its classes. */
export function ClubPage({ children, ...page }: ComponentProps<typeof Page>) {
  const { pathname } = useStore(address);
  const screen = pathname.split("/")[1];
  return (
    <Page {...page} layout="wide" class={`club club-${page.layout ?? "column"}`}>
      {site.static ? (
        <Elsewhere path={pathname} />
      ) : (
        <>
          <nav class="club-tabs" aria-label={t("The club")}>
            {TABS.map(({ href, icon, label, screens }) => (
              <a key={href} href={href} aria-current={screens.some((s) => s === screen) && "page"}>
                <Icon name={icon} />
                <span>{label}</span>
              </a>
            ))}
          </nav>
          <div class={`club-body ${page.class ?? ""}`}>{children}</div>
        </>
      )}
    </Page>
  );
}

interface SectionProps {
  title: string;
  /** A count, a link or a small button, at the right of the title. */
  aside?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A panel with a heading. */
export function ClubSection({ title, aside, children, ...props }: SectionProps) {
  return (
    <section class={`club-section panel stack ${props.class ?? ""}`}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

function Elsewhere({ path }: { path: string }) {
  return (
    <ClubSection title={t("This needs a server")}>
      <p>{t("Profiles, ratings and tournaments are kept on a server that players share.")}</p>
      {site.server && (
        <Button kind="primary" icon="people" href={new URL(path, site.server).href}>
          {t("Go to the server")}
        </Button>
      )}
    </ClubSection>
  );
}
