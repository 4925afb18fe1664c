/** Takes the player's mistakes from each review. They stay when their game is forgotten. */

import type { Reader } from "../reviews/readers";
import { cardsOf } from "./cards";
import { addCards } from "./deck";

const reader: Reader<number> = {
  key: "faults",
  wants: (game) => game.seats.length > 0,
  read(reviewed, game) {
    const cards = cardsOf(reviewed, game);
    addCards(cards);
    return cards.length;
  },
};

export default reader;
