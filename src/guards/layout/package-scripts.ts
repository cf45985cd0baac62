import { isBuildStep, tasksRunBy } from './commands.js';

const RUNS_SCRIPTS =
  /^(npm|pnpm|yarn|bun|turbo|lerna|nx|run-[sp]|npm-run-all2?|concurrently|--run)$/;

function scriptsRunBy(command: string, names: readonly string[]): string[] {
  return tasksRunBy(command, RUNS_SCRIPTS)
    .map((word) => word.replace(/^npm:/, ''))
    .flatMap((word) =>
      word.endsWith('*') ? names.filter((name) => name.startsWith(word.replace(/\*+$/, ''))) : word,
    );
}

/** The scripts of a package.json that `test` or the testers reach, hooks included. */
export function testScripts(
  scripts: Record<string, unknown>,
  commands: readonly string[],
): Record<string, string> {
  const names = Object.keys(scripts);
  const reached = new Set(['test', ...commands.flatMap((command) => scriptsRunBy(command, names))]);
  const found: Record<string, string> = {};
  for (const name of reached) {
    for (const step of [`pre${name}`, name, `post${name}`]) {
      const script = scripts[step];
      if (typeof script !== 'string' || !names.includes(name) || isBuildStep(name)) continue;
      found[step] = script;
      scriptsRunBy(script, names).forEach((next) => reached.add(next));
    }
  }
  return found;
}
