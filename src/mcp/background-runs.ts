import { errorMessage } from '../errors/system.js';
import type { Env } from '../process/environment.js';
import { awaitAnswer } from '../run/answer-box.js';
import type { RunOutcome } from '../run/finish.js';
import type { RunHost } from '../run/host.js';
import type { RunFolder } from '../run/store/folder.js';

interface Going {
  stopper: AbortController;
  folder?: RunFolder;
  ended?: Promise<unknown>;
}

/** The runs that this server drives while its client does other things. */
export class BackgroundRuns {
  private readonly going = new Set<Going>();

  constructor(private readonly env: Env) {}

  /** Resolves once the run is under way. What keeps it from starting is thrown. */
  begin(drive: (host: RunHost) => Promise<RunOutcome>): Promise<RunFolder> {
    const going: Going = { stopper: new AbortController() };
    this.going.add(going);
    return new Promise((resolve, reject) => {
      going.ended = drive({
        env: this.env,
        signal: going.stopper.signal,
        // Only a person answers, with `loopseal resume` in a terminal.
        answerGate: async ({ id }, { timed, signal, run }) =>
          timed ? awaitAnswer(run.folder, id, signal) : undefined,
        onEvent: (_event, { folder }) => resolve((going.folder = folder)),
      })
        .then(({ folder }) => resolve(folder))
        .catch((error: unknown) => {
          if (going.folder) {
            console.error(`The run ${going.folder.runId} broke off: ${errorMessage(error)}`);
          }
          reject(error instanceof Error ? error : new Error(errorMessage(error)));
        })
        .finally(() => this.going.delete(going));
    });
  }

  /** Pauses that run, or else all, and says whether there was one to pause. */
  async pause(folder?: RunFolder): Promise<boolean> {
    const chosen = [...this.going].filter((going) => !folder || going.folder?.dir === folder.dir);
    for (const { stopper } of chosen) stopper.abort('cancelled');
    for (const { ended } of chosen) await ended;
    return chosen.length > 0;
  }
}
