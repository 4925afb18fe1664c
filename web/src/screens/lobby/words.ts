import type { Seek } from "../../api/club/lobby";
import { GAME_TITLES } from "../../api/types";
import { t, tn } from "../../shell/language";

export const stakesOf = (rated: boolean) => (rated ? t("Rated") : t("Casual"));

export const STAKES = [true, false].map((rated) => [rated, stakesOf(rated)] as const);

export const clockOf = (seconds: number) =>
  tn("{count} second a move", "{count} seconds a move", seconds);

export const termsOf = ({ game, rated, clock }: Seek) =>
  [GAME_TITLES[game], stakesOf(rated), clockOf(clock)].join(" · ");
