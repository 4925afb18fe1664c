import { Die } from "../../pieces/Die";
import { DIE_VALUES } from "../../pieces/faces";
import type { Colour } from "../../shell/colours";
import { t } from "../../shell/language";
import { Icon } from "../../ui/Icon";
import { ERASER } from "./board";

interface Props {
  label: string;
  value: number | null;
  colour?: Colour;
  eraser: boolean;
  onPick: (value: number) => void;
}

/** The six faces in a row, one of which is in hand. */
export function DicePicker({ label, value, colour, eraser, onPick }: Props) {
  return (
    <fieldset class="dice-picker" aria-label={label}>
      {(eraser ? [...DIE_VALUES, ERASER] : DIE_VALUES).map((face) => (
        <button
          key={face}
          type="button"
          aria-label={face === ERASER ? t("Take a die away") : t("Die {value}", { value: face })}
          aria-pressed={face === value}
          onClick={() => onPick(face)}
        >
          {face === ERASER ? (
            <Icon name="close" />
          ) : (
            <Die value={face} colour={colour} decorative />
          )}
        </button>
      ))}
    </fieldset>
  );
}
