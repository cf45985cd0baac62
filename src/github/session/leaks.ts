import { Refusal } from '../../errors/refusal.js';
import { isGitHubToken, isModelCredential } from '../../process/credentials.js';
import type { Env } from '../../process/environment.js';
import { redactor } from '../../text/redact.js';

/** A patch must be exact, so one that adds a credential cannot be redacted, only held back. */
export function refuseLeak(patch: Buffer, env: Env): void {
  const added = patch.toString().match(/^\+.*/gm)?.join('\n') ?? '';
  for (const [name, value = ''] of Object.entries(env)) {
    if (!(isModelCredential(name) || isGitHubToken(name)) || redactor([value])(added) === added)
      continue;
    throw new Refusal(
      'secret-in-change',
      `The change contains the value of ${name}, so it was neither delivered nor uploaded. Replace that secret, then push a commit or set \`fresh: true\` to start again.`,
    );
  }
}
