"""The lessons: their list, the tip with most cards, and an end. The puzzles have their table."""

from tests.browser.sweep.scenes import at

SCREENS = {
    "tips": [at("/consejos", "Cinco lecciones")],
    "tips-advice": [at("/consejos?tema=close&paso=3", "Con seis seguidas")],
    "tips-end": [at("/consejos?tema=rival&paso=5", "Lección hecha")],
}
