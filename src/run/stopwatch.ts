/** Working time. It is monotonic, so a clock that jumps cannot trip or extend a rail. */
export class Stopwatch {
  private since: number | undefined = performance.now();

  constructor(private earlierMs: number) {}

  get ms(): number {
    return Math.round(
      this.earlierMs + (this.since === undefined ? 0 : performance.now() - this.since),
    );
  }

  get isRunning(): boolean {
    return this.since !== undefined;
  }

  setRunning(running: boolean): void {
    if (running === this.isRunning) return;
    this.earlierMs = this.ms;
    this.since = running ? performance.now() : undefined;
  }
}
