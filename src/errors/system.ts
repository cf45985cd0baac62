import { Refusal } from './refusal.js';

const DISK_FULL = ['disk-full', 'The disk is full', 'Free some space'] as const;
const NO_ACCESS = [
  'no-access',
  'Access was denied',
  'Fix its permissions or choose another folder',
] as const;

const KNOWN: Record<string, readonly [code: string, cause: string, fix: string] | undefined> = {
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EFBIG: DISK_FULL,
  EACCES: NO_ACCESS,
  EPERM: NO_ACCESS,
  EROFS: NO_ACCESS,
};

/** The `code` of a Node system error, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

export function errorMessage(error: unknown): string {
  const message = (error as { message?: unknown } | null | undefined)?.message;
  return typeof message === 'string' ? message : String(error);
}

/** Whatever was thrown, in the form that users see. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const known = KNOWN[errorCode(error) ?? ''];
  if (known) {
    const [code, cause, fix] = known;
    return new Refusal(code, `${cause} (${errorMessage(error)}). ${fix}, then try again.`);
  }
  return new Refusal(
    'internal',
    `Unexpected error: ${errorMessage(error)}. Run again with --debug and report the stack trace.`,
  );
}
