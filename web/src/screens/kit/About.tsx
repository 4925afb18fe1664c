/** What the page says of a set, whether a server makes it or it is ready made. */

import { GAMES, type GameName, type Schemas } from "../../api/types";
import { number, rich, t, tc } from "../../shell/language";
import { navigate } from "../../shell/router";
import { Choice } from "../../ui/Choice";

const CONTENTS: Record<GameName, string> = {
  knucklebones: t(
    "A small fit test to print first, plates ready to slice, and every part as STL and 3MF, with no need for supports. For A4 and Letter: a guide, foam templates, paper boards, and a card that folds into the box.",
  ),
  highdice: t(
    "A small fit test to print first, plates ready to slice, and every part as STL and 3MF, with no need for supports. For A4 and Letter: a guide, the rules, and stickers for blank dice.",
  ),
};

export const costText = ({ grams, hours }: { grams: number; hours: number }) =>
  t("{grams} g, {hours} h", { grams: number(grams, 0), hours: number(hours, 1) });

function Total({ parts }: { parts: Schemas["SetPart"][] }) {
  const sum = (key: "grams" | "hours") => parts.reduce((total, part) => total + part[key], 0);
  const cost = costText({ grams: sum("grams"), hours: sum("hours") });
  return (
    <p>
      {t("In all about {cost}, at a slicer’s default speeds. Many printers are faster.", { cost })}
    </p>
  );
}

export function SetChoice({ game }: { game: GameName }) {
  return (
    <Choice
      label={tc("the pieces of a game", "Set")}
      options={GAMES}
      value={game}
      onChange={(next) => navigate(`/kit/${next}`, { replace: true })}
    />
  );
}

export function About({ game, preview }: { game: GameName; preview?: Schemas["SetPreview"] }) {
  return (
    <>
      <p>{CONTENTS[game]}</p>
      {preview && <Total parts={preview.parts} />}
      {preview && <h3>{t("To buy")}</h3>}
      {preview?.buy.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p class="hint">
        {t(
          "The colours are those of a multi-colour printer. With one nozzle, the marks that are cut into a part stay hollow, ready for paint.",
        )}{" "}
        {t("The sets were checked in software and have not been printed.")}
      </p>
      <p>
        {rich("Playing with real dice? The <a>scorekeeper</a> does the sums.", {
          a: (text) => <a href={`/scorekeeper?game=${game}`}>{text}</a>,
        })}
      </p>
    </>
  );
}
