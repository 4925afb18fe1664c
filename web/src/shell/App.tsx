/** Shows the screen that the address names: `screens/NAME/index.tsx` is `/NAME/...`. */

import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Lookout } from "../online/Lookout";
import { Notices } from "../ui/Notices";
import { Mishap, NotLoaded } from "../ui/Page";
import { t } from "./language";
import { useLoaded } from "./loading";
import { address, type ScreenProps } from "./router";
import { useStore } from "./store";

const SCREENS = import.meta.glob<{ default: ComponentType<ScreenProps> }>("../screens/*/index.tsx");

export function App() {
  const { pathname, searchParams } = useStore(address);
  const [name = "start", ...path] = pathname.split("/").filter(Boolean);
  return (
    <>
      <Screen key={name} name={name} path={path} query={searchParams} />
      <Lookout />
      <Notices />
    </>
  );
}

function Screen({ name, ...props }: ScreenProps & { name: string }) {
  const load = SCREENS[`../screens/${name}/index.tsx`];
  const { value, error } = useLoaded(async () => load?.());
  const [fault] = useErrorBoundary((error) => console.error(error));
  if (!load) return <Mishap title={t("There is no such page")} />;
  if (fault)
    return <Mishap title={t("Something went wrong")} reason={t("Your games are safe.")} retry />;
  if (error) return <NotLoaded />;
  return value ? <value.default {...props} /> : null;
}
