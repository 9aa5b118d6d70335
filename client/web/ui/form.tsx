import type { ComponentChildren, VNode } from "preact";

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
