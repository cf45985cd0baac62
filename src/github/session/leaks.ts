import { Refusal } from '../../errors/refusal.js';
import { isGitHubToken, isModelCredential } from '../../process/credentials.js';
import type { Env } from '../../process/environment.js';
import { redactor } from '../../text/redact.js';

/** The name of a credential whose value the patch adds. */
export function leakIn(patch: Buffer, env: Env): string | undefined {
  const added = patch.toString().match(/^\+.*/gm)?.join('\n') ?? '';
  return Object.keys(env)
    .filter((name) => isModelCredential(name) || isGitHubToken(name))
    .find((name) => redactor([env[name] ?? ''])(added) !== added);
}

/** A patch must be exact, so one that adds a credential cannot be redacted, only held back. */
export function refuseLeak(patch: Buffer, env: Env): void {
  const name = leakIn(patch, env);
  if (name === undefined) return;
  throw new Refusal(
    'secret-in-change',
    `The change contains the value of ${name}, so it was neither delivered nor uploaded. Replace that secret, then push a commit or set \`fresh: true\` to start again.`,
  );
}
