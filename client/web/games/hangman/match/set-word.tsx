import { t } from "@lingui/core/macro";
import { batch, type Signal, signal, useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { giveawayIn } from "../../../../../shared/games/hangman/hint.ts";
import { flawOf } from "../../../../../shared/games/hangman/words/playable.ts";
import type { Entry } from "../../../../../shared/games/hangman/words/word-list.ts";
import type { RoomView } from "../../../../../shared/protocol/views.ts";
import { MAX_HINT_LENGTH, MAX_WORD_LENGTH } from "../../../../../shared/text.ts";
import { explain, loadRefusalTexts } from "../../../session/refusals.ts";
import type { Session } from "../../../session/session.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { focusIfIdle } from "../../../ui/focus.ts";
import { withStorage } from "../../../ui/storage.ts";
import "./set-word.css";

/** What the setter is told about a word. After a question, a second press sets the word. */
interface Remark {
  text: string;
  isQuestion?: boolean;
}

/** The room may still be waiting for its second player. */
type SettingRoom = Extract<RoomView, { game: "hangman" }>;

interface Props {
  room: SettingRoom;
  session: Session;
  takesFocus?: boolean;
}

export function SetWord({ room, session, takesFocus = true }: Props): VNode {
  const { connection } = session;
  const isRevealing = session.phase.value !== "ready";
  const draft = useDraft(room);
  useEffect(() => void loadRefusalTexts(), []);
  const { word: typed, hint } = draft;
  const isBusy = useSignal(false);
  const [isVisible, setVisible] = useState(false);
  const [lastRemark, setRemark] = useState<Remark & { about: string }>({ about: "", text: "" });
  // A remark goes when the word or the hint that it is about changes.
  const about = `${typed.value}\n${hint.value}`;
  const remark = lastRemark.about === about ? lastRemark : undefined;
  const giveaway = giveawayIn(hint.value, typed.value, room.options.language);
  const warning =
    giveaway &&
    {
      answer: t`Your hint holds the answer, so that will be blanked.`,
      part: t`Your hint gives part of the answer away.`,
    }[giveaway];
  // The host of a crowd may be projecting this page, so only they uncover the word.
  const againstCrowd = room.view?.againstCrowd;
  const isSending = isBusy.value || session.sentMoves().length > 0;
  // On a touch screen, focus would raise a keyboard over the word that has just been finished.
  const isTouchScreen = matchMedia("(pointer: coarse)").matches;

  /** Sets the word, or returns what the setter should hear first. */
  const send = async (word: string): Promise<Remark> => {
    const flaw = flawOf(word);
    if (flaw) return { text: await explain({ reason: flaw }) };
    // Only words in Latin letters are checked, and a public room makes its own, stricter check.
    if (!remark?.isQuestion && /\p{sc=Latin}/u.test(word) && !room.public) {
      const check = await connection.checkWord(word);
      if (check.ok && !check.known) {
        if (!againstCrowd) setVisible(true);
        return { text: t`That isn't in our dictionary. Is it spelled right?`, isQuestion: true };
      }
      if (connection.state.room?.turn !== room.turn) return { text: "" };
    }
    if (giveaway === "part" && !remark?.isQuestion) return { text: "", isQuestion: true };
    const reply = await connection.move({ word, hint: hint.value.trim() || undefined });
    return { text: reply.ok ? "" : await explain(reply.error) };
  };

  const submit = async (): Promise<void> => {
    if (isBusy.value || isSending) return;
    isBusy.value = true;
    setRemark({ about, ...(await send(typed.value.trim())) });
    isBusy.value = false;
  };

  const suggest = async (): Promise<void> => {
    const reply = await connection.suggestWord();
    if (!reply.ok) return setRemark({ about, text: await explain(reply.error) });
    draft.suggest({ word: reply.word, hint: room.public ? undefined : reply.hint });
    setVisible(true);
  };

  return (
    <Form class="set-word" onSubmit={submit}>
      <div class="remark" role="alert">
        {(remark?.text || warning) && (
          <p class="banner">
            {remark?.text} {warning}
          </p>
        )}
      </div>
      <div class="secret" data-visible={isVisible}>
        <TextField
          exact
          label={t`Your word or phrase`}
          text={typed}
          maxLength={2 * MAX_WORD_LENGTH}
          inputRef={isRevealing || isTouchScreen || !takesFocus ? undefined : focusIfIdle}
        />
        <IconButton
          icon={isVisible ? "hidden" : "eye"}
          label={isVisible ? t`Hide the word` : t`Show the word`}
          onClick={() => setVisible(!isVisible)}
        />
      </div>
      {!room.public && <TextField label={t`Hint (optional)`} text={hint} maxLength={MAX_HINT_LENGTH} />}
      <div class="row">
        <Button
          resting={isRevealing || isSending}
          onClick={againstCrowd ? () => session.play({ draw: true }) : suggest}
        >
          {againstCrowd ? t`Surprise us all` : t`Suggest one`}
        </Button>
        <button type="submit" class="button primary" aria-disabled={isSending}>
          {isSending ? t`Sending…` : remark?.isQuestion ? t`Yes, use it` : t`Set the word`}
        </button>
      </div>
    </Form>
  );
}

interface Draft {
  word: Signal<string>;
  hint: Signal<string>;
  /** Fills both in. The hint goes when the word is changed, unless the setter has made it their own. */
  suggest(entry: Entry): void;
}

/** What the setter has typed. This tab keeps it through a reload, and for mending if the word is taken back. */
function useDraft({ code, sitting, match, view }: SettingRoom): Draft {
  // A word that is being typed as the friend joins is the first of their match.
  const wordId = view ? `${sitting} ${match} ${view.wordsPlayed}` : `${sitting + 1} 1 0`;
  const word = useSavedText(`${code} word`, wordId);
  const hint = useSavedText(`${code} hint`, wordId);
  const suggestedWord = useSavedText(`${code} suggested word`, wordId);
  const suggestedHint = useSavedText(`${code} suggested hint`, wordId);
  useSignalEffect(() => {
    if (word.value.trim() === suggestedWord.value) return;
    if (hint.peek() === suggestedHint.peek()) hint.value = "";
    suggestedHint.value = "";
  });
  return {
    word,
    hint,
    suggest: (entry) =>
      batch(() => {
        word.value = suggestedWord.value = entry.word;
        hint.value = suggestedHint.value = entry.hint ?? "";
      }),
  };
}

/** Text that this tab keeps under a key, until the game moves on to another word. */
function useSavedText(key: string, wordId: string): Signal<string> {
  const prefix = `${wordId}:`;
  const [text] = useState(() => {
    const kept = withStorage(() => sessionStorage.getItem(key));
    return signal(kept?.startsWith(prefix) ? kept.slice(prefix.length) : "");
  });
  // `useSignalEffect` would wait for the next frame, which a page that is closing may never get.
  useLayoutEffect(
    () => text.subscribe((value) => withStorage(() => sessionStorage.setItem(key, prefix + value))),
    [text, key, prefix],
  );
  return text;
}
