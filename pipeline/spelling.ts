// Guesses what a misspelt word was meant to be.

function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}

/** A sentence that offers the nearest of `choices`, or lists them when none is near. */
export function suggest(word: string, choices: readonly string[]): string {
  const [nearest] = choices
    .map((choice) => ({ choice, edits: distance(word.slice(0, 100).toLowerCase(), choice.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  if (nearest && nearest.edits <= Math.max(2, word.length / 3)) return `Did you mean ${nearest.choice}?`;
  return `Choose from ${choices.join(", ")}.`;
}
