/** The result of a public game: what it did to the ratings, and where to go next. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { ratingText } from "../../club/rating";
import { expectGame } from "../../club/summoning";
import { rich, t } from "../../shell/language";
import { Button } from "../../ui/Button";
import type { TableProps } from "../hooks";
import { Name } from "../Name";
import { ReviewButton } from "../Onward";
import { Rematch } from "../Rematch";
import { goesOn } from "../series";
import { withSign } from "../wording";
import { homeOf } from "./parts";

/** A player's own, and both for a watcher. */
export function RatingChange({ table }: TableProps) {
  const { view, seats, near, ratings } = table;
  if (!view.policy.rated || view.called_off) return null;
  const line = (seat: number) => {
    const rated = ratings?.[seat];
    if (rated?.change == null) return null;
    const args = {
      name: <Name table={table} seat={seat} />,
      rating: <b>{ratingText(rated)}</b>,
      change: <b data-sign={Math.sign(rated.change)}>{withSign(rated.change)}</b>,
    };
    return (
      <span key={seat}>
        {seats.length
          ? rich("Your rating: {rating} ({change})", args)
          : rich("{name}: {rating} ({change})", args)}
      </span>
    );
  };
  return (
    <p class="result-rating" role="status">
      {(seats.length ? seats : [near, 1 - near]).map(line)}
    </p>
  );
}

/** `children` are more quiet buttons. */
export function Onward({ table, children }: TableProps & { children: ComponentChildren }) {
  const { view, seats } = table;
  const seated = seats.length > 0;
  const inTournament = seated && !!view.tournament;
  useEffect(() => (inTournament ? expectGame() : undefined), [inTournament]);
  const mayOffer = seated && view.policy.rematch !== "never";
  const seriesGoesOn = !!view.rematch || (mayOffer && goesOn(view));
  const matchGoesOn = inTournament && goesOn(view) && view.ending?.reason !== "no_show";
  const home = homeOf(view);
  return (
    <>
      {matchGoesOn && <p class="result-offer">{t("The next game begins in a few seconds.")}</p>}
      {seriesGoesOn ? (
        <Rematch table={table} />
      ) : seated && !view.tournament ? (
        <Button
          kind="primary"
          icon="people"
          href={`/lobby?seek=${view.game}&rated=${Number(view.policy.rated)}`}
        >
          {t("New opponent")}
        </Button>
      ) : (
        <Button kind={matchGoesOn ? "plain" : "primary"} icon="back" href={home?.href}>
          {home?.label}
        </Button>
      )}
      <div class="result-more">
        {mayOffer && !seriesGoesOn && <Rematch table={table} kind="quiet" />}
        {!view.called_off && <ReviewButton id={view.id} kind="quiet" />}
        {children}
      </div>
    </>
  );
}
