import { endings, type Ending } from '../engine/endings.js';
import { asRefusal, errorMessage } from '../errors/system.js';
import { describeFailure, statusOf } from '../github/api/failures.js';
import { log } from './log.js';

/** Whatever was thrown, as a step's ending. A step has no --debug, so a bug's trace is logged. */
export function failureEnding(error: unknown): Ending {
  const { code, message } = asRefusal(error);
  if (code !== 'internal') return endings.error(code, message);
  if (statusOf(error) !== undefined) {
    return endings.error(
      'github-api',
      `A request to GitHub failed (${describeFailure(error)}). Check the job's \`permissions\`, then run it again.`,
    );
  }
  log.say(error instanceof Error ? (error.stack ?? '') : '');
  return endings.error(
    code,
    `Unexpected error: ${errorMessage(error)}. Please report it, with the stack trace from the log.`,
  );
}
