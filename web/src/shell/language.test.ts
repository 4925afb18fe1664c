import { type ComponentChildren, Fragment, h, isValidElement, toChildArray } from "preact";
import { expect, test } from "vitest";
import { bestLanguage, makeCatalogue } from "./catalogue";
import { list, percent, rich, t, tn } from "./language";
import { messageKey } from "./messageKey";

function outline(children: ComponentChildren): string {
  const parts = toChildArray(children).map((child) => {
    if (!isValidElement(child)) return child;
    const inner = outline(child.props.children);
    return child.type === Fragment ? inner : `[${child.type}:${inner}]`;
  });
  return parts.join("");
}

test("arguments are filled in once, so a user's text stays text", () => {
  const name = "<b>{score}</b> $&";
  expect(t("{name} has {score}.", { name, score: 1200 })).toBe(`${name} has 1,200.`);
  const b = (text: ComponentChildren) => h("b", null, text);
  expect(outline(rich("<b>{name}</b> has {score}.", { name, score: 0, b }))).toBe(
    `[b:${name}] has 0.`,
  );
});

test("English counts, lists and percentages", () => {
  const dice = [0, 1, 2].map((count) => tn("{count} die", "{count} dice", count));
  expect(list(dice)).toBe("0 dice, 1 die and 2 dice");
  expect(percent(0.256, 1)).toBe("25.6%");
});

test("a catalogue has its own plural rule and contexts, and falls back to English", () => {
  const french = makeCatalogue("fr", {
    pluralForm: (count) => Number(count > 1),
    messages: { [messageKey("die")]: ["dé", "dés"], [messageKey("Bone", "colour")]: ["Ivoire"] },
  });
  expect(french.findPlural("die", "dice", 0)).toBe("dé");
  expect(french.findPlural("puck", "pucks", 0)).toBe("pucks");
  expect([french.find("Bone", "colour"), french.find("Bone")]).toEqual(["Ivoire", "Bone"]);
  expect(french.find("constructor")).toBe("constructor");
});

test.each([
  [["tlh", "pt-PT", "de"], "pt-BR"],
  [["en-US", "de"], "en"],
  [["DE_at"], "de"],
  [["en-xa"], "en-XA"],
  [["../x", ""], "en"],
])("%j gets %s", (wanted, chosen) => {
  expect(bestLanguage(wanted, ["en", "de", "pt-BR"])).toBe(chosen);
});
