/**
 * The job cannot be done, for a reason that the user can fix. It travels to the entry point, which
 * shows the message without a stack trace and exits 1. Anything else that is thrown is a bug.
 */
export class Refusal extends Error {
  constructor(
    /** Stable and kebab-case: it becomes `cause` in JSON output. */
    readonly code: string,
    /** Names the cause, then the next step. */
    message: string,
    /** Extra fields for JSON output. */
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}
