export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** The form of a verb that goes with a player's name, which may be "You". */
export function agree(name: string, third: string, second: string): string {
  return isYou(name) ? second : third;
}

/** Whether a player entered the English pronoun as their name, which then takes other verbs. */
export function isYou(name: string): boolean {
  return name.toLowerCase() === "you";
}

/** Points won or lost: "+3", "−3". */
export function withSign(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
