import type { Schemas } from "../api/types";
import { Toggle } from "../ui/Choice";

type Chosen = Schemas["HouseRule"][];

export const HOUSE_RULES = [
  { rule: "edge puck", label: "Edge puck", meaning: "Every flick starts from your own edge." },
  {
    rule: "strict puck",
    label: "Strict puck",
    meaning: "If your puck leaves the area, your turn ends once the dice are settled.",
  },
] as const;

export function HouseRuleToggles(props: { chosen: Chosen; onChange: (chosen: Chosen) => void }) {
  const { chosen, onChange } = props;
  return HOUSE_RULES.map(({ rule, label, meaning }) => (
    <Toggle
      key={rule}
      label={`House rule: ${label.toLowerCase()}`}
      hint={meaning}
      value={chosen.includes(rule)}
      onChange={(on) => onChange(on ? [...chosen, rule] : chosen.filter((other) => other !== rule))}
    />
  ));
}
