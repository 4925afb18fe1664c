"""A long list of games in a browser, as if they had been played there."""

_ADD_GAMES = """([count, unreviewed]) => {
    const keep = (key, value) => localStorage.setItem(`dicearena.${key}`, JSON.stringify(value));
    const levels = ["random", "easy", "medium", "hard", "master"];
    for (let age = 0; age < count; age++) {
        const id = String(age).padStart(16, "a");
        const real = age % 11 === 3;
        const level = levels[age % 5];
        const scores = [30 + (age * 7) % 41, 30 + (age * 13) % 37];
        keep(`game.${id}`, {
            game: "knucklebones",
            mode: real ? "entered" : "normal",
            kinds: ["human", real ? "human" : `bot:${level}`],
            names: ["Ada", real ? "Ben" : `${level} bot`],
            seats: real ? [0, 1] : [0],
            scores,
            over: true,
            winner: scores[0] === scores[1] ? null : Number(scores[1] > scores[0]),
            helped: age % 7 === 2,
            at: 1_790_000_000 - 9000 * age,
        });
        keep(`seat.${id}`, {tokens: ["t".repeat(43), null], commitment: "c".repeat(64)});
        const faults = Math.round((age * 5) % 3 + 4 * age / count);
        const mistakes = {count: [faults, 2], cost: [faults / 20, 0.1]};
        if (age < unreviewed) continue;
        keep(`mistakes.${id}`, mistakes);
        const habits = faults ? [{habit: "missing_combos", count: faults, lost: faults / 20}] : [];
        keep(`skill.${id}`, {count: 11, lost: faults / 20, habits});
    }
}"""


def add_games(page, count, unreviewed=0):
    page.evaluate(_ADD_GAMES, [count, unreviewed])
