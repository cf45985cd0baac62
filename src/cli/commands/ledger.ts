import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { LedgerEvent } from '../../engine/events.js';
import { Refusal } from '../../errors/refusal.js';
import { auditLedger, auditRun, type Audit } from '../../run/store/audit.js';
import { findRun } from '../../run/store/find.js';
import { readWholeLedger } from '../../ledger/ledger.js';
import { eventLines } from '../../report/event-lines.js';
import type { VerdictRecord } from '../../run/verdict-ledger.js';
import { plural, shortHash } from '../../text/format.js';
import { lastOf, omissionNote } from '../capped.js';
import type { CliCommand, Reply } from '../command.js';
import { wholeNumber } from '../flags.js';

const ledger: CliCommand<{ verify?: boolean; limit?: number; file?: string }> = {
  define(command) {
    command
      .argument('[run]', 'a run id; by default the latest run here')
      .option('--verify', 'check the hash chain, and name its first break')
      .option('--file <path>', "read this ledger, such as a committed one, instead of a run's")
      .option('--limit <count>', 'show only the last entries', wholeNumber(1));
  },

  run([runId], { verify, limit, file }, { stateDir, cwd, env }) {
    const key = env.LOOPSEAL_LEDGER_KEY;
    if (file !== undefined) {
      if (!statSync(resolve(cwd, file), { throwIfNoEntry: false })?.isFile()) {
        throw new Refusal(
          'no-ledger',
          `There is no ledger at ${resolve(cwd, file)}. Check the path.`,
        );
      }
      return verify
        ? verdict(auditLedger(resolve(cwd, file), key))
        : list(resolve(cwd, file), key, limit);
    }
    const folder = findRun(stateDir, cwd, runId);
    return verify ? verdict(auditRun(folder, key)) : list(folder.ledgerFile, key, limit);
  },
};

function verdict(audit: Audit): Reply {
  const { file, entries, head, problem } = audit;
  const text = problem
    ? `${file} is broken: ${problem.message}.`
    : `${file} is whole: ${plural(entries, 'entry', 'entries')}, ending in ${shortHash(head)}.`;
  return { json: { ok: !problem, ...audit }, text, exitCode: problem ? 2 : 0 };
}

function list(file: string, key: string | undefined, limit?: number): Reply {
  const { items, counts } = lastOf(
    readWholeLedger<LedgerEvent | VerdictRecord>(file, key).records,
    limit,
  );
  const lines = items.map(
    (record, index) => `${String(counts.omitted + index + 1).padStart(4)}  ${describe(record)}`,
  );
  return {
    json: { file, ...counts, entries: items },
    text: [...omissionNote(counts), ...lines].join('\n'),
  };
}

function describe(record: LedgerEvent | VerdictRecord): string {
  if ('type' in record) {
    return `${record.at}  ${record.type}  ${eventLines(record).join('; ')}`.trimEnd();
  }
  return `${record.runId}  ${record.node}: ${record.status} on ${shortHash(record.tree)}. ${record.evidence}`;
}

export default ledger;
