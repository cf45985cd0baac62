import { errorMessage } from '../../errors/system.js';

/** Saves one at a time, without holding anyone up. Requests that arrive meanwhile share the next save. */
export class BackgroundSaver {
  private readonly superseded = new AbortController();
  private running: Promise<void> | undefined;
  private wanted = false;

  /** @param save Gives the reason if it fails. */
  constructor(private readonly save: (signal?: AbortSignal) => Promise<string | undefined>) {}

  request(): void {
    this.wanted = true;
    this.running ??= this.drain();
  }

  /** Drops the save under way, which the last one would make useless, and makes the last one. */
  async finish(): Promise<string | undefined> {
    this.superseded.abort();
    await this.running;
    return this.save().catch(errorMessage);
  }

  private async drain(): Promise<void> {
    const { signal } = this.superseded;
    // Lets the events that follow at once, such as the next node's start, join this save.
    await new Promise(setImmediate);
    while (this.wanted && !signal.aborted) {
      this.wanted = false;
      // Only the last save decides whether the run can be resumed, so only it is reported.
      await this.save(signal).catch(() => undefined);
    }
    this.running = undefined;
  }
}
