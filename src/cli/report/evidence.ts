import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import { CHECKPOINT_FILE } from '../../github/transfer/request.js';
import type { Env } from '../../process/environment.js';
import { shortList } from '../../text/format.js';
import { isRunId, RunFolder } from '../../run/store/folder.js';
import { findRepository } from '../../workspace/repository.js';
import type { Trees } from '../../workspace/trees.js';
import { isFolder } from '../paths.js';

const ARTIFACT_FILES = [
  'ledger.jsonl',
  'ledger.head',
  'blobs',
  'run.log',
  'trees.pack',
  'changes.patch',
  'result.json',
  'report.html',
  'report.md',
  CHECKPOINT_FILE,
];

/** The downloaded evidence that `name` is a path to, or undefined if it can only be a run's id. */
export function findEvidence(cwd: string, name: string): RunFolder | undefined {
  const path = resolve(cwd, name);
  const dir = basename(path) === 'ledger.jsonl' ? dirname(path) : path;
  // `gh run download` gives each artifact a folder of its own.
  const candidates = isFolder(dir)
    ? [dir, ...readdirSync(dir).map((entry) => join(dir, entry))]
    : [];
  const found = candidates
    .map((candidate) => new RunFolder(candidate))
    .filter(({ ledgerFile }) => existsSync(ledgerFile));
  if (found[0]?.dir === dir || found.length === 1) return found[0];

  if (found.length > 1) {
    const names = shortList(found.map((folder) => basename(folder.dir)));
    throw new Refusal(
      'no-evidence',
      `${name} holds the evidence of several runs. Name one: ${names}.`,
    );
  }
  if (name.endsWith('.zip')) {
    throw new Refusal('no-evidence', `Unzip ${name}, then give the folder that comes out of it.`);
  }
  if (isRunId(name)) return undefined;
  throw new Refusal(
    'no-evidence',
    `There is no ledger.jsonl in ${path}. Give the folder of a downloaded artifact, or a run's id.`,
  );
}

/** What an audit leaves out of the checkout. A folder that has the project's files too must still count. */
export async function evidencePaths({ dir }: RunFolder, env: Env): Promise<string[]> {
  const repository = await findRepository(dir, env);
  if (!repository) return [dir];
  const hasProjectFiles =
    repository.prefix === '' || (await repository.git.with({}, dir).text(['ls-files'])) !== '';
  return hasProjectFiles ? ARTIFACT_FILES.map((name) => join(dir, name)) : [dir];
}

/** Without the commit that the run began on, git refuses the packs, and the report has no diffs. */
export async function unpackTrees({ dir }: RunFolder, into: Trees): Promise<void> {
  for (const name of readdirSync(dir).filter((entry) => entry.endsWith('.pack'))) {
    await into.unpack(readFileSync(join(dir, name))).catch(() => undefined);
  }
}
