import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { MAX_HINT_LENGTH } from "../../../../shared/text.ts";
import { MAX_WORD_LENGTH, playableWord } from "../../../../shared/words/playable.ts";
import { focusIfIdle } from "../../app/hooks.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import type { ControlsProps } from "../face.ts";
import "./set-word.css";

const DOUBT = "That isn't in our dictionary. Is it spelled right?";

export function SetWord({ room, session, sent = [], isResting }: ControlsProps<MatchRoom<"hangman">>): VNode {
  const { connection } = session;
  const typed = useSignal("");
  const hint = useSignal("");
  const isBusy = useSignal(false);
  const [isVisible, setVisible] = useState(false);
  const [remark, setRemark] = useState({ about: "", text: "" });
  const said = remark.about === typed.value ? remark.text : "";
  const isSending = isBusy.value || sent.length > 0;
  // There, focus would raise a keyboard over the word that has just been finished.
  const isTouchScreen = matchMedia("(pointer: coarse)").matches;

  /** Sets the word, or returns what the setter should hear first. */
  const send = async (text: string): Promise<string> => {
    const playable = playableWord(text);
    if (playable instanceof Refusal) return playable.error.message;
    const { word, script } = playable;
    // The dictionary is English, and a public room makes its own, stricter check.
    if (said !== DOUBT && script === "latin" && !room.public) {
      const check = await connection.checkWord(word);
      if (check.ok && !check.known) return DOUBT;
      if (connection.state.room?.turn !== room.turn) return "";
    }
    const reply = await connection.move({ word, hint: hint.value.trim() || undefined });
    return reply.ok ? "" : reply.error.message;
  };

  const submit = async (): Promise<void> => {
    if (isBusy.value || isSending) return;
    isBusy.value = true;
    setRemark({ about: typed.value, text: await send(typed.value) });
    isBusy.value = false;
  };

  const suggest = async (): Promise<void> => {
    const reply = await connection.suggestWord();
    if (!reply.ok) return setRemark({ about: typed.value, text: reply.error.message });
    typed.value = reply.word;
    hint.value = room.public ? "" : (reply.hint ?? "");
    setVisible(true);
  };

  return (
    <Form class="set-word" onSubmit={submit}>
      <div class="remark" role="alert">
        {said && <p class="banner">{said}</p>}
      </div>
      <div class="secret" data-visible={isVisible}>
        <TextField
          exact
          label="Your word or phrase"
          text={typed}
          maxLength={2 * MAX_WORD_LENGTH}
          inputRef={isResting || isTouchScreen ? undefined : focusIfIdle}
        />
        <IconButton
          icon={isVisible ? "hidden" : "eye"}
          label={isVisible ? "Hide the word" : "Show the word"}
          onClick={() => setVisible(!isVisible)}
        />
      </div>
      {!room.public && <TextField label="Hint (optional)" text={hint} maxLength={MAX_HINT_LENGTH} />}
      <div class="row">
        <Button resting={isResting} onClick={suggest}>
          Suggest one
        </Button>
        <button type="submit" class="button primary" aria-disabled={isSending}>
          {isSending ? "Setting…" : said === DOUBT ? "Yes, use it" : "Set the word"}
        </button>
      </div>
    </Form>
  );
}
