import "@fontsource/alegreya/latin-500.css";
import "@fontsource/alegreya/latin-500-italic.css";
import "@fontsource/alegreya/latin-800.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { startOffline } from "./offline";
import { App } from "./shell/App";
import { language } from "./shell/language";
import { watchFocus } from "./ui/focus";
import { guardPresses } from "./ui/presses";

document.documentElement.lang = language;
guardPresses();
watchFocus();
render(<App />, document.getElementById("app") as HTMLElement);
startOffline();
