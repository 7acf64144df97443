// Lays a function's jumps out as JavaScript: nested loops and blocks where they allow it, which V8 optimises well,
// and otherwise one `switch` in a loop.

export type Jump = readonly [from: number, to: number];

export interface Layout {
  /** What stands before an instruction, or after the last. */
  before(pc: number): string;
  jump(from: number, to: number): string;
}

export function layOut(jumps: readonly Jump[], length: number): Layout {
  const targets = new Set(jumps.map(([, to]) => to));
  const loops = loopsOf(jumps);
  const entersLoop = jumps.some(([from, to]) => loops.some(([head, end]) => from < head && head < to && to < end));
  if (entersLoop) {
    return {
      before: (pc) =>
        pc === 0
          ? "for (let pc = 0;;) switch (pc) { case 0:"
          : pc === length
          ? "}"
          : targets.has(pc)
          ? `case ${pc}:`
          : "",
      jump: (_, to) => `{ pc = ${to}; continue; }`,
    };
  }

  // A block ends at each forward target. It starts at its first jump, or earlier if it must to nest.
  const starts = new Map<number, number>();
  for (const [from, to] of jumps) if (to > from) starts.set(to, Math.min(from, starts.get(to) ?? from));
  const spans = loops.map(([start, end]) => ({ start, end, isLoop: true }));
  for (const [end, first] of [...starts].sort(([a], [b]) => a - b)) {
    const crossed = spans.filter((span) => span.start < first && first < span.end && span.end <= end);
    spans.push({ start: Math.min(first, ...crossed.map(({ start }) => start)), end, isLoop: false });
  }
  spans.sort((a, b) => a.start - b.start || b.end - a.end || Number(a.isLoop) - Number(b.isLoop));
  const opening = new Map<number, string>();
  const closing = new Map<number, string>();
  for (const { start, end, isLoop } of spans) {
    opening.set(start, (opening.get(start) ?? "") + (isLoop ? `l${start}: for (;;) {` : `b${end}: {`));
    closing.set(end, (isLoop ? "break; }" : "}") + (closing.get(end) ?? ""));
  }
  return {
    before: (pc) => (closing.get(pc) ?? "") + (opening.get(pc) ?? ""),
    jump: (from, to) => to > from ? `break b${to};` : `continue l${to};`,
  };
}

/** Each runs from a backward jump's target to just past the last such jump, and on to the end of any that starts in it. */
function loopsOf(jumps: readonly Jump[]): [head: number, end: number][] {
  const ends = new Map<number, number>();
  for (const [from, to] of jumps) if (to <= from) ends.set(to, Math.max(from + 1, ends.get(to) ?? 0));
  const loops = [...ends].sort(([a], [b]) => b - a);
  for (const loop of loops) {
    for (const [head, end] of loops) if (loop[0] < head && head < loop[1]) loop[1] = Math.max(loop[1], end);
  }
  return loops;
}
