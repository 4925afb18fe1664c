const MAX_NAME = 40;

interface Props {
  label: string;
  value: string;
  placeholder: string;
  onChange: (value: string) => void;
}

export function NameField({ label, value, placeholder, onChange }: Props) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        maxLength={MAX_NAME}
        value={value}
        placeholder={placeholder}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
