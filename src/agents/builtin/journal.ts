import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
    if (!existsSync(this.file)) return { digest: '', steps: [], turns: 0, density: 1 };
    return JSON.parse(readFileSync(this.file, 'utf8')) as History;
  }

  save(history: History): void {
    const json = JSON.stringify(history, (_key, value: unknown) =>
      typeof value === 'string' ? this.redact(value) : value,
    );
    writeFileSync(`${this.file}.new`, json, { mode: 0o600 });
    renameSync(`${this.file}.new`, this.file);
  }
}
