import type { Signal } from "@preact/signals";
import type { ComponentChildren, Ref, VNode } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

/** Preact sets `autocorrect` as a boolean property, to which "off" would mean on. */
const UNCORRECTED = { spellcheck: false, autocapitalize: "none", autocorrect: "" } as const;

interface TextFieldProps {
  label: string;
  text: Signal<string>;
  maxLength: number;
  class?: string;
  /** For codes and puzzle words, which a phone must not correct. */
  exact?: boolean;
  inputRef?: Ref<HTMLInputElement>;
  /** The typing is over. */
  onChange?(): unknown;
}

/** Its label sits inside its frame, and shrinks once there is text. */
export function TextField({
  label,
  text,
  maxLength,
  exact,
  inputRef,
  onChange,
  class: look = "",
}: TextFieldProps): VNode {
  return (
    <label class={`field ${look}`}>
      <input
        ref={inputRef}
        value={text.value}
        maxLength={maxLength}
        placeholder=" "
        {...(exact && UNCORRECTED)}
        onChange={onChange}
        onInput={(event) => {
          text.value = event.currentTarget.value;
        }}
      />
      <span>{label}</span>
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly T[];
  describe?(choice: T): string;
  onChange(choice: T): void;
}

/** A few alternatives side by side. */
export function Choice<T>({ label, value, choices, describe = String, onChange }: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {choices.map((choice) => (
          <label key={describe(choice)} data-checked={choice === value}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            {describe(choice)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  detail: string;
  on: boolean;
  onChange(on: boolean): unknown;
}

export function Switch({ label, detail, on, onChange }: SwitchProps): VNode {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      <span>
        <b>{label}</b> <small>{detail}</small>
      </span>
    </button>
  );
}

interface FormProps {
  class?: string;
  onSubmit(): unknown;
  children: ComponentChildren;
}

/** Safari ends a composition before the Enter that confirms it, and marks that Enter with this code alone. */
const COMPOSING_KEY_CODE = 229;

function ignoreComposingEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === COMPOSING_KEY_CODE))
    event.preventDefault();
}

export function Form({ onSubmit, ...rest }: FormProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return <form autocomplete="off" onSubmit={submit} onKeyDown={ignoreComposingEnter} {...rest} />;
}

/** What went wrong in a form, if anything did. */
export function Problem({ text }: { text: string | null | undefined }): VNode | null {
  return text ? (
    <p class="banner" role="alert">
      {text}
    </p>
  ) : null;
}
