import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../errors/refusal.js';
import { replaceFile } from '../files/replace.js';
import { sha256 } from '../text/digest.js';

/** The SHA-256 of a text that is too large for a ledger line. The chain covers the text through it. */
export type BlobRef = string;

export class Blobs {
  constructor(readonly dir: string) {}

  put(text: string): BlobRef {
    const ref = sha256(text);
    const file = join(this.dir, ref);
    if (existsSync(file)) return ref;
    mkdirSync(this.dir, { recursive: true });
    replaceFile(file, text, { flush: true });
    return ref;
  }

  get(ref: BlobRef): string {
    const text = this.find(ref);
    if (text !== undefined) return text;
    throw new Refusal(
      'ledger-damaged',
      `The stored output ${join(this.dir, ref)} is missing or altered. Restore it from a copy, or start a new run.`,
    );
  }

  /** Undefined when the blob is missing or no longer matches its name. */
  find(ref: BlobRef): string | undefined {
    const file = join(this.dir, ref);
    const text =
      /^[0-9a-f]{64}$/.test(ref) && existsSync(file) ? readFileSync(file, 'utf8') : undefined;
    return text !== undefined && sha256(text) === ref ? text : undefined;
  }
}
