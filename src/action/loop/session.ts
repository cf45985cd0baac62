import { join } from 'node:path';
import { connect } from '../../github/api/client.js';
import type { JobContext } from '../../github/context.js';
import { Reporter } from '../../github/publish/reporter.js';
import { Checkpoints } from '../../github/checkpoint/checkpoints.js';
import { Evidence } from '../../github/evidence/evidence.js';
import { log } from '../log.js';
import { surfacesFor, type Settings } from '../settings.js';
import { writeRecord, type JobRecord } from './record.js';

/** What a step, or the post step, needs to keep and report one loop. */
export class Session {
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
    const surfaces = surfacesFor(settings, testersOnly);
    const api = connect(context, settings.token);
    this.reporter = new Reporter(context, api, {
      label,
      check,
      notes,
      surfaces,
      onNote: log.warn,
    });
    this.evidence = new Evidence(join(dir, 'evidence'));
    if (settings.checkpoint && !testersOnly) {
      const artifactApi = settings.artifact ? api : undefined;
      this.checkpoints = new Checkpoints(context, artifactApi, name, settings.ledgerKey);
    }
  }

  /** The post step leaves a folder that the user chose. */
  get stateDir(): string {
    const chosen = this.context.env.LOOPSEAL_STATE_DIR ?? '';
    return chosen === '' ? join(this.dir, 'state') : chosen;
  }

  /** Opens the check, in such a way that the post step can always conclude it. */
  async openCheck(): Promise<void> {
    this.saveRecord();
    await this.reporter.checks?.open();
    this.saveRecord();
  }

  /** Writes the record at once, since the step can be killed at any time. */
  saveRecord(change: Partial<JobRecord> = {}): void {
    writeRecord(this.dir, Object.assign(this.record, change, { check: this.reporter.check }));
  }
}
