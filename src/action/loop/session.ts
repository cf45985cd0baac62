import { join } from 'node:path';
import { connect, type Api } from '../../github/api/client.js';
import type { JobContext } from '../../github/context.js';
import { Reporter } from '../../github/publish/reporter.js';
import { Checkpoints } from '../../github/session/checkpoints.js';
import { Evidence } from '../../github/session/evidence.js';
import { log } from '../log.js';
import type { Settings } from '../settings.js';
import { writeRecord, type JobRecord } from './record.js';

/** What a step, or the post step, needs to keep and report one loop. */
export class Session {
  readonly api: Api;
  readonly reporter: Reporter;
  readonly checkpoints: Checkpoints | undefined;
  readonly evidence: Evidence;

  /** @param dir The loop's own folder on this runner, which the post step removes. */
  constructor(
    readonly context: JobContext,
    readonly settings: Settings,
    readonly dir: string,
    readonly record: JobRecord,
  ) {
    const { name, label, check, notes, testersOnly } = record;
    const surfaces = { ...settings.surfaces, comment: settings.surfaces.comment && !testersOnly };
    this.api = connect(context, settings.token);
    this.reporter = new Reporter(context, this.api, {
      label,
      check,
      notes,
      surfaces,
      onNote: log.warn,
    });
    this.evidence = new Evidence(join(dir, 'evidence'));
    this.checkpoints =
      settings.checkpoint && !testersOnly
        ? new Checkpoints(
            context,
            settings.artifact ? this.api : undefined,
            name,
            settings.ledgerKey,
          )
        : undefined;
  }

  /** The user's own choice is theirs to clean up. */
  get stateDir(): string {
    return [this.context.env.LOOPSEAL_STATE_DIR].find(Boolean) ?? join(this.dir, 'state');
  }

  /** Opens the check, in such a way that the post step can always conclude it. */
  async open(): Promise<void> {
    this.remember();
    await this.reporter.open();
    this.remember();
  }

  /** Writes the record at once, since the step can be killed at any time. */
  remember(change: Partial<JobRecord> = {}): void {
    writeRecord(this.dir, Object.assign(this.record, change, { check: this.reporter.check }));
  }
}
