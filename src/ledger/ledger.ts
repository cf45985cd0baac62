import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../errors/refusal.js';
import { replaceFile } from '../files/replace.js';
import { describeBreak, EMPTY_HEAD, link, readChain, type Chain, type Head } from './chain.js';

export const headFile = (ledgerFile: string): string =>
  `${ledgerFile.replace(/\.jsonl$/, '')}.head`;

/** Reads a ledger, broken or not. It is safe while another process appends. */
export function readLedger<T>(file: string, key?: string): Chain<T> {
  // The head is written last, so it is read first.
  const expected = readHead(headFile(file));
  return readChain<T>(existsSync(file) ? readFileSync(file, 'utf8') : '', expected, key);
}

/** Reads a ledger that must be whole. */
export function readWholeLedger<T>(file: string, key?: string): Chain<T> {
  const chain = readLedger<T>(file, key);
  if (!chain.broken) return chain;
  throw new Refusal(
    'ledger-damaged',
    `The ledger ${file} is damaged: ${describeBreak(chain.broken)}. Restore it from a copy, or start a new run; your files are as they were.`,
  );
}

function readHead(file: string): Head {
  if (!existsSync(file)) return EMPTY_HEAD;
  const [, count, hash] =
    /^\{"count":(\d+),"hash":"(\w+)"\}\s*$/.exec(readFileSync(file, 'utf8')) ?? [];
  if (hash) return { count: Number(count), hash };
  throw new Refusal(
    'ledger-damaged',
    `${file} is damaged, so a lost end of its ledger would go unnoticed. Restore it from a copy, or delete it to accept the ledger as it is.`,
  );
}

/** An append-only hash chain in a JSON Lines file. The caller makes sure that it is the only writer. */
export class Ledger<T> {
  readonly records: T[];
  head: Head;
  private length: number;

  constructor(
    readonly file: string,
    private readonly key?: string,
  ) {
    const chain = readWholeLedger<T>(file, key);
    this.records = chain.records;
    this.head = chain.head;
    this.length = chain.length;
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, '');
  }

  /** Returns once the record is on disk. */
  append(record: T): void {
    const { line, head } = link(this.head, record, this.key);
    // Drops a line that a crash or a full disk left torn.
    truncateSync(this.file, this.length);
    appendFileSync(this.file, line, { flush: true });
    this.records.push(record);
    this.head = head;
    this.length += Buffer.byteLength(line);
    replaceFile(headFile(this.file), `${JSON.stringify(head)}\n`);
  }
}
