import type { Schemas } from "../api/types";
import { t } from "../shell/language";
import { Toggle } from "../ui/Choice";

type Rule = Schemas["HouseRule"];

/** The type makes tsc fail until each of the host's house rules is described here. */
export const HOUSE_RULES: Record<Rule, { name: string; toggle: string; meaning: string }> = {
  "edge puck": {
    name: t("Edge puck"),
    toggle: t("House rule: edge puck"),
    meaning: t("Every flick starts from your own edge."),
  },
  "strict puck": {
    name: t("Strict puck"),
    toggle: t("House rule: strict puck"),
    meaning: t("If your puck leaves the area, your turn ends once the dice are settled."),
  },
};

export function HouseRuleToggles(props: { chosen: Rule[]; onChange: (chosen: Rule[]) => void }) {
  const { chosen, onChange } = props;
  return (Object.keys(HOUSE_RULES) as Rule[]).map((rule) => (
    <Toggle
      key={rule}
      label={HOUSE_RULES[rule].toggle}
      hint={HOUSE_RULES[rule].meaning}
      value={chosen.includes(rule)}
      onChange={(on) => onChange(on ? [...chosen, rule] : chosen.filter((other) => other !== rule))}
    />
  ));
}
