import type { VNode } from "preact";

interface Props<Value> {
  label: string;
  value: Value;
  options: [value: Value, text: string][];
  onChange(value: Value): void;
}

export function Select<Value>({ label, value, options, onChange }: Props<Value>): VNode {
  const change = ({ selectedIndex }: HTMLSelectElement): void => {
    const option = options[selectedIndex];
    if (option) onChange(option[0]);
  };
  return (
    <label>
      <b>{label}</b>
      <select value={String(value)} onChange={({ currentTarget }) => change(currentTarget)}>
        {options.map(([each, text]) => (
          <option key={String(each)} value={String(each)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
