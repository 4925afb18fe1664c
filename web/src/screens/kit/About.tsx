/** What the page says of a set, whether a server makes it or it is ready made. */

import { GAMES, type GameName, type Schemas } from "../../api/types";
import { rich, t, tc } from "../../shell/language";
import { navigate } from "../../shell/router";
import { Choice } from "../../ui/Choice";

const CONTENTS: Record<GameName, string> = {
  knucklebones: t(
    "Every part as STL and 3MF, with no need for supports; foam templates, paper boards, a rules card and an assembly sheet, for A4 and Letter.",
  ),
  highdice: t(
    "Every part as STL and 3MF, with no need for supports; stickers for blank dice, a rules card and an assembly sheet, for A4 and Letter.",
  ),
};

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
      {preview && <h3>{t("To buy")}</h3>}
      {preview?.buy.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p class="hint">{t("The sets were checked in software and have not been printed.")}</p>
      <p>
        {rich("Playing with real dice? The <a>scorekeeper</a> does the sums.", {
          a: (text) => <a href={`/scorekeeper?game=${game}`}>{text}</a>,
        })}
      </p>
    </>
  );
}
