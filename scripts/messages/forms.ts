import type { CompiledMessage, CompiledMessageToken } from "@lingui/message-utils/compileMessage";

/** The forms that a placeholder chooses between, by name. A plain placeholder has none. */
export function formsOf([name, kind, choices]: Exclude<CompiledMessageToken, string>): [
  string,
  CompiledMessage,
][] {
  if (!kind) return [];
  const { offset, ...forms }: Record<string, CompiledMessage> = Object(choices);
  if (offset || !["plural", "select", "selectordinal"].includes(kind))
    throw new Error(`{${name}} can be only a plural with no offset, a select or a selectordinal`);
  return Object.entries(forms);
}
