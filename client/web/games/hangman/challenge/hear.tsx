import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../../../../shared/languages.ts";
import { IconButton } from "../../../ui/button.tsx";

/** Says a word aloud. Without a voice for its language there is no button, since another would mispronounce it. */
export function Hear({ word, language = "en" }: { word: string; language?: Language }): VNode | null {
  const voices = useVoices().filter(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === language);
  // Any other sends the word to the browser's maker, and needs the network.
  const voice = voices.find(({ localService }) => localService) ?? voices[0];
  if (!voice) return null;
  const say = (): void => {
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang }));
  };
  return <IconButton icon="sound" label={t`Hear “${word}”`} onClick={say} />;
}

/** Some browsers have their voices only a moment after they are first asked. */
function useVoices(): SpeechSynthesisVoice[] {
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>([]);
  useEffect(() => {
    if (!("speechSynthesis" in window)) return undefined;
    const read = (): void => setVoices(speechSynthesis.getVoices());
    read();
    // Before Safari 16 it has no events.
    speechSynthesis.addEventListener?.("voiceschanged", read);
    return () => speechSynthesis.removeEventListener?.("voiceschanged", read);
  }, []);
  return voices;
}
