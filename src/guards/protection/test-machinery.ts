import { posix } from 'node:path';
import type { Loop } from '../../loopfile/loop.js';
import { fromRoot } from '../../files/globs.js';
import { textIn, type Start } from '../guard.js';
import { filesRunBy } from '../layout/commands.js';
import { testParts } from '../layout/shared-files.js';
import { belongsToTests } from '../layout/test-files.js';

/** A tester may also run the product itself, so a script counts only when it is named like a check. */
const CHECK_SCRIPT =
  /(^|[/._-])((run_?)?(tests?|checks?|specs?)|verify|lint|ci|harness|runner|setup|config|register)([._-][^/]*)?$|^\.?(scripts?|ci|tools|hack)\//i;
const PRODUCT = /^(src|lib|app)\//;

/** The commands that run tests, and the files that those run. */
export interface Machinery {
  commands: string[];
  /** From the root. */
  files: Set<string>;
}

const testerCommands = (loop: Loop): string[] =>
  loop.nodes.flatMap((node) =>
    node.role === 'tester' ? [node.run ?? [], node.focus ?? []].flat() : [],
  );

/** Follows the testers' commands through package scripts, Makefile rules and shell scripts. */
export async function testMachinery(
  { loop, workspace, baseTree }: Start,
  from = testerCommands(loop),
): Promise<Machinery> {
  const read = (path: string): Promise<string> =>
    textIn(workspace, baseTree, fromRoot(path, workspace.prefix));
  const commands = new Set(from);
  const files = new Set<string>();
  for (const command of commands) {
    const [, folder = ''] = /^\s*cd +([\w./-]+)/.exec(command) ?? [];
    const shared = [
      /\b(npm|pnpm|yarn|bun|--run)\b/.test(command) && 'package.json',
      /\bmake\b/.test(command) && 'Makefile',
    ];
    for (const name of shared.filter((file) => file !== false)) {
      const parts = await testParts(name, await read(posix.join(folder, name)), [command]);
      for (const part of Object.values(parts)) {
        if (typeof part === 'string') commands.add(part.replace(/^\t[@+-]*/gm, ''));
      }
    }
    for (const file of filesRunBy(command).filter(
      (path) => CHECK_SCRIPT.test(path) && !PRODUCT.test(path),
    )) {
      const path = posix.join(folder, file);
      files.add(fromRoot(path, workspace.prefix));
      if (/^(\.sh)?$/.test(posix.extname(path))) commands.add(await read(path));
    }
  }
  return { commands: [...commands], files };
}

const RUNNER =
  /\b(jest|vitest|mocha|ava|tape?|jasmine|pytest|unittest|rspec|(go|cargo|mvnw?|gradlew?|bun|deno|rake) .*test)\b|\s--test\b/;

/** How a command runs tests. A linter or a build does so in neither way. */
export interface TestsRun {
  byRunner: boolean;
  /** The test files that it runs as scripts, from the root. */
  scripts: string[];
}

export async function testsRunBy(start: Start, command: string): Promise<TestsRun> {
  const { prefix } = start.workspace;
  const { commands } = await testMachinery(start, [command]);
  const files = commands.filter((line) => !RUNNER.test(line)).flatMap(filesRunBy);
  return {
    byRunner: commands.some((line) => RUNNER.test(line)),
    scripts: files
      .map((file) => fromRoot(file, prefix))
      .filter((path) => belongsToTests(path, prefix)),
  };
}
