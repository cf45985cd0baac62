import { Refusal } from '../errors/refusal.js';
import { refusalOf, type Problem } from './document/problem.js';
import { bindInputs } from './inputs/bind.js';
import type { Loop } from './loop.js';
import { parseLoop } from './parse.js';
import { diskReader, pathFrom, readFirst, type FoundFile, type ReadFile } from './read-file.js';

const NAMES = ['loopseal.yaml', 'loopseal.yml', 'loopseal.md'];
export const DEFAULT_PATHS = [...NAMES, ...NAMES.map((name) => `.github/${name}`), 'looprail.yaml'];

export interface LoopfileLocation {
  cwd: string;
  /** Unset, the first of the default paths that exists. */
  path?: string;
  /** Unset, the disk. Every file that the loopfile names is read through it too. */
  read?: ReadFile;
}

export interface LoadOptions extends LoopfileLocation {
  /** Replaces the loopfile's goal. */
  goal?: string;
  /** Text is read as the type that the input's schema asks for. */
  inputs?: Record<string, unknown>;
  /** For looking at a loop without running it. */
  allowMissingInputs?: boolean;
}

export interface LoadedLoop {
  loop: Loop;
  /** From the working directory. */
  path: string;
  warnings: Problem[];
}

export async function loadLoop(options: LoadOptions): Promise<LoadedLoop> {
  const { cwd, goal, inputs = {}, allowMissingInputs, read = diskReader(cwd) } = options;
  const { path, text } = await findLoopfile({ ...options, read });
  const { loop, problems, warnings } = await parseLoop(text, { path, read });
  if (!loop) throw refusalOf('invalid-loopfile', path, problems);
  if (goal?.trim() === '') throw new Refusal('usage', 'The goal is empty. Say what done means.');
  const withGoal = { ...loop, goal: goal?.trim() ?? loop.goal };
  return { loop: await bindInputs(withGoal, inputs, allowMissingInputs), path, warnings };
}

export async function findLoopfile({
  cwd,
  path: given,
  read = diskReader(cwd),
}: LoopfileLocation): Promise<FoundFile> {
  const paths = given ? [pathFrom(cwd, given)] : DEFAULT_PATHS;
  const found = await readFirst(paths, read);
  if (found) return found;
  throw new Refusal(
    'no-loopfile',
    given
      ? `The loopfile ${given} was not found. Check the path, or run \`loopseal init\` to write one.`
      : `No loopfile was found in ${cwd}. Run \`loopseal init\` to write one, or give its path. Looked for ${paths.join(', ')}.`,
  );
}
