import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: ComponentChildren])[];
  value: Value;
  onChange: (value: Value) => void;
  /** A line under the chips, on what the chosen one means. */
  hint?: ComponentChildren;
}

/** One of a few, as chips. */
export function Choice<const Value>({ label, options, value, onChange, hint }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="chips">
        {options.map(([option, text]) => (
          <label class="chip" key={String(option)}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  hint?: string;
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Toggle({ label, hint, value, onChange }: ToggleProps) {
  return (
    <label class="toggle">
      <span>
        {label}
        {hint && <span class="hint">{hint}</span>}
      </span>
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}
