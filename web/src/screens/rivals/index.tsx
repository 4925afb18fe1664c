/** The ladder of one game: `/rivals/GAME`. */

import "./rivals.css";
import { useMemo, useState } from "preact/hooks";
import { type GameName, isGame } from "../../api/types";
import { isRival } from "../../rivals/cast";
import { climb, nextRival, rungs } from "../../rivals/ladder";
import { Portrait } from "../../rivals/Portrait";
import { opponentOnLadder, useRivals } from "../../rivals/roster";
import { t } from "../../shell/language";
import type { ScreenProps } from "../../shell/router";
import { savedGames } from "../../table/saved";
import { GameSwitch } from "../../ui/GameSwitch";
import { Icon } from "../../ui/Icon";
import { Mishap, Page } from "../../ui/Page";
import { Refusal } from "../../ui/Refusal";
import { Card, STANDINGS, type Standing } from "./Card";

export default function Rivals({ path: [name = "knucklebones"] }: ScreenProps) {
  if (!isGame(name)) return <Mishap title={t("There is no such page")} />;
  return (
    <Page title={t("Rivals")} class="rivals">
      <GameSwitch screen="rivals" game={name} />
      <Ladder key={name} game={name} />
    </Page>
  );
}

function Ladder({ game }: { game: GameName }) {
  const { value: rivals = [], error } = useRivals();
  const games = useMemo(() => {
    const games = savedGames();
    // A series can end after its table was left.
    climb(games);
    return games;
  }, []);
  const [chosen, setChosen] = useState<string>(() => opponentOnLadder(game));
  const [beaten, next] = [rungs(game), nextRival(game)];
  const standing = (id: string): Standing =>
    id === next ? "next" : isRival(id) && beaten[id] ? "beaten" : "ahead";
  const shown = rivals.find(({ id }) => id === chosen);
  if (error) return <Refusal reason={error} />;
  return (
    <>
      <ol class="ladder" aria-label={t("The ladder, weakest first")}>
        {rivals.map(({ id, name }, rung) => (
          <li key={id} data-standing={standing(id)} style={{ "--rung": rung }}>
            <button type="button" aria-pressed={id === chosen} onClick={() => setChosen(id)}>
              <Portrait id={id} />
              <b>{name}</b> <span class="unseen">{STANDINGS[standing(id)]}</span>
              {standing(id) !== "ahead" && <Icon name={id === next ? "flag" : "check"} />}
            </button>
          </li>
        ))}
      </ol>
      {shown && !next && <p class="ladder-top">{t("You have beaten all six. Well played.")}</p>}
      {shown && (
        <Card
          key={shown.id}
          game={game}
          rival={shown}
          standing={standing(shown.id)}
          games={games}
        />
      )}
    </>
  );
}
