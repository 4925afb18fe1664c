import type { Seek } from "../../api/club/lobby";
import { GAME_TITLES } from "../../api/types";
import { t } from "../../shell/language";
import { timePerMove } from "../../table/terms";

export const stakesOf = (rated: boolean) => (rated ? t("Rated") : t("Casual"));

export const STAKES = [true, false].map((rated) => [rated, stakesOf(rated)] as const);

export const termsOf = ({ game, rated, clock }: Seek) =>
  [GAME_TITLES[game], stakesOf(rated), timePerMove(clock)].join(" · ");
