"""Was it the dice or me? A game's luck and mistakes, move by move."""

from dicearena.reviews.building import review_record
from dicearena.reviews.shapes import HighDiceReview, KnucklebonesReview, Review

__all__ = ["HighDiceReview", "KnucklebonesReview", "Review", "review_record"]
