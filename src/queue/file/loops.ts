import { posix } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import type { Flaw, Path, Problem } from '../../loopfile/document/problem.js';
import { bindInputs } from '../../loopfile/inputs/bind.js';
import { findLoopfile } from '../../loopfile/load.js';
import type { Loop } from '../../loopfile/loop.js';
import type { ReadFile } from '../../loopfile/read-file.js';
import { parseLoop } from '../../loopfile/parse.js';
import type { WrittenItem } from './written.js';

export interface LoopsLocation {
  cwd: string;
  read: ReadFile;
  queueFile: string;
  /** For items that name none. */
  loopfile?: string;
}

/** Gives items their loops. Each loopfile is read once, and all that is wrong is collected. */
export class Loops {
  /** In the queue file. */
  readonly flaws: Flaw[] = [];
  /** In the loopfiles. */
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  private readonly parsed = new Map<string | undefined, Promise<Loop | undefined>>();

  constructor(private readonly location: LoopsLocation) {}

  async for(
    { file = this.location.loopfile, goal, inputs = {} }: WrittenItem,
    at: Path,
  ): Promise<Loop | undefined> {
    const parsing = this.parsed.get(file) ?? this.parse(file);
    this.parsed.set(file, parsing);
    try {
      const loop = await parsing;
      return loop && (await bindInputs({ ...loop, goal: goal?.trim() ?? loop.goal }, inputs));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const key = error.code === 'no-loopfile' ? 'file' : 'inputs';
      for (const line of error.message.split('\n')) {
        const message = line.replace(/ Pass --input .*/, '');
        this.flaws.push({ path: [...at, key], message, fix: `Set it in this item's \`${key}\`.` });
      }
      return undefined;
    }
  }

  private async parse(file: string | undefined): Promise<Loop | undefined> {
    const { cwd, read, queueFile } = this.location;
    const { path, text } = await findLoopfile({ cwd, read, path: file }).catch(
      async (error: unknown) => {
        const beside = posix.join(posix.dirname(queueFile), file ?? '');
        if (file === undefined || (await read(beside)) === undefined) throw error;
        return findLoopfile({ cwd, read, path: beside });
      },
    );
    const { loop, problems, warnings } = await parseLoop(text, { path, read });
    this.problems.push(...problems);
    this.warnings.push(...warnings);
    return loop;
  }
}
