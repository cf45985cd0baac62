import type { Env } from '../process/environment.js';
import { which } from '../process/which.js';

const SHELL_WORDS = new Set(
  `alias bg break builtin case cd chdir command continue declare do echo eval exec exit export false
   fc fg for function getopts hash if jobs kill let local popd printf pushd pwd read readonly return
   select set shift shopt source test time times trap true type typeset ulimit umask unalias unset
   until wait while`.split(/\s+/),
);

/** The program that a line of shell starts with, if it is certainly not on PATH. */
export function missingCommand(run: string, env: Env, cwd: string): string | undefined {
  const [, name] = /^\s*([A-Za-z][\w.+-]*)(?:[\s;&]|$)(?!\s*\()/.exec(run) ?? [];
  // With `||` the script has its own answer to a missing program.
  if (!name || SHELL_WORDS.has(name) || !env.PATH || run.includes('||')) return undefined;
  return which(name, env, cwd) ? undefined : name;
}
