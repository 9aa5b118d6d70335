import "@fontsource/caprasimo/400.css";
import "@fontsource-variable/nunito/wght.css";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { keepFocusOnThePage } from "./app/focus.ts";
import { guardAgainstSecondTaps } from "./app/second-tap.ts";
import { startAudioOnFirstTap } from "./app/sound.ts";

guardAgainstSecondTaps();
keepFocusOnThePage();
startAudioOnFirstTap();
render(<App />, document.body);
