import { join } from 'node:path';
import { readStored } from '../../files/read.js';
import { replaceFile } from '../../files/replace.js';
import { fingerprint } from '../../text/digest.js';
import { redactor, type Redact } from '../../text/redact.js';
import type { AgentCall } from '../call.js';
import type { History } from './history.js';

/** Keeps a call's steps in its scratch folder, so that after a kill the same call goes on. */
export class Journal {
  private readonly file: string;
  private readonly redact: Redact;

  constructor({ scratchDir, agent, prompt, environments }: AgentCall) {
    this.file = join(scratchDir, `steps-${fingerprint(agent.name, prompt)}.json`);
    this.redact = redactor(environments.secrets());
  }

  load(): History {
    const saved = readStored(this.file) as History | undefined;
    return saved ?? { digest: '', steps: [], turns: 0, density: 1 };
  }

  save(history: History): void {
    const json = JSON.stringify(history, (_key, value: unknown) =>
      typeof value === 'string' ? this.redact(value) : value,
    );
    replaceFile(this.file, json, { mode: 0o600 });
  }
}
