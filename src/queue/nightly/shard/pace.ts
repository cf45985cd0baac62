/** Hands out turns that lie at least `gapMs` apart. */
export class Pace {
  private next = -Infinity;

  constructor(private readonly gapMs: number) {}

  /** Takes the next turn, and says when it is. */
  turn(now: number): number {
    const time = Math.max(now, this.next);
    this.next = time + this.gapMs;
    return time;
  }
}
