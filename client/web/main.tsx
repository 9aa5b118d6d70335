import "@fontsource/caprasimo/400.css";
import "@fontsource-variable/nunito/wght.css";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { keepFocusOnThePage } from "./ui/focus.ts";
import { guardAgainstSecondTaps } from "./ui/second-tap.ts";
import { startAudioOnFirstTap } from "./ui/sound.ts";

guardAgainstSecondTaps();
keepFocusOnThePage();
startAudioOnFirstTap();
render(<App />, document.body);
