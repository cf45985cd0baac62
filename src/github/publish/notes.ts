import { describeFailure, isDenied } from '../api/failures.js';
import type { JobContext } from '../context.js';

const PERMISSION_TO = {
  'read the comments': 'pull-requests: read',
  'write the comment': 'pull-requests: write',
  'set the check': 'checks: write',
};

export type Task = keyof typeof PERMISSION_TO;

/** What every report of a job says beside the verdict, in plain text. */
export class Notes {
  /** @param texts Those of earlier steps. New ones are added to this very list. */
  constructor(
    private readonly context: JobContext,
    readonly texts: string[],
    private readonly onNote: (text: string) => void,
  ) {}

  add(text: string): void {
    if (this.texts.includes(text)) return;
    this.texts.push(text);
    this.onNote(text);
  }

  addFailure(task: Task, error: unknown): void {
    const failure = `Could not ${task} (${describeFailure(error)}).`;
    const fix = this.context.fromFork
      ? "A fork's pull request has a read-only token."
      : `Give the job \`${PERMISSION_TO[task]}\`.`;
    this.add(isDenied(error) ? `${failure} ${fix}` : failure);
  }
}
