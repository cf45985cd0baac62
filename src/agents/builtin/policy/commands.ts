import { parse } from 'shell-quote';

/** Matches `--`, a count such as `-5`, and these flags: one letter each, or long with any value. */
function flags(letters: string, longNames: string[] = []): RegExp {
  const long = longNames.map((name) => `--${name}(=.*)?`);
  return new RegExp(`^(${['--', '-\\d+', `-[${letters}]+\\d*`, ...long].join('|')})$`);
}

/** Flags are listed, never excluded: git takes `--out` for `--output`, and programs gain flags. */
const READERS = new Map([
  ['cat', flags('nbsA')],
  ['echo', flags('n')],
  ['grep', flags('ABCEFHPcehilnovwx')],
  ['head', flags('nc')],
  ['ls', flags('1AFRSadhlrt')],
  ['pwd', flags('P')],
  ['tail', flags('nc')],
  ['wc', flags('clmw')],
]);
const GIT_READERS = new Set(
  'blame diff grep log ls-files ls-tree merge-base rev-parse show status'.split(' '),
);
const GIT_FLAGS = flags(
  'EFLMUbilnprsuw',
  `abbrev-ref all author branch cached decorate diff-filter follow graph grep max-count name-only
  name-status no-color no-merges numstat oneline others patch porcelain reverse short shortstat
  show-toplevel since staged stat unified`.split(/\s+/),
);
const JOINERS = ['|', '&&', '||', ';'];
/** What the shell would expand or treat specially, and the parser would not. */
const EXPANDS = /[$`\\{}[#!]|[^\S \t]|(^|[\s=:;&|])~/;

/**
 * If every part of a command is known neither to write nor to run other code, the operands that
 * may be paths. A glob is not known: it could match a file that is named like a flag.
 */
export function operandsIfReadOnly(command: string): string[] | undefined {
  if (EXPANDS.test(command)) return undefined;
  const parts: string[][] = [[]];
  for (const token of parse(command)) {
    if (typeof token === 'string') parts.at(-1)?.push(token);
    else if ('op' in token && JOINERS.includes(token.op)) parts.push([]);
    else return undefined;
  }
  const operands = parts.map(operandsOf);
  return operands.every((one) => one !== undefined) ? operands.flat() : undefined;
}

function operandsOf([program = '', ...args]: string[]): string[] | undefined {
  const reader = program === 'git' ? (args.shift() ?? '') : program;
  const isGit = program === 'git' && GIT_READERS.has(reader);
  const allowed = isGit ? GIT_FLAGS : READERS.get(program);
  if (!allowed || args.some((arg) => arg.startsWith('-') && !allowed.test(arg))) return undefined;
  if (reader === 'grep') return withoutPattern(args);
  // `git show HEAD:.env` names a file too.
  return isGit ? args.flatMap((arg) => [arg, ...arg.split(':').slice(1)]) : args;
}

/** The first operand is the pattern, unless `-e` gives one. A pattern such as `/api/` is no path. */
function withoutPattern(args: string[]): string[] {
  if (args.some((arg) => arg === '--' || /^-\w*e/.test(arg))) return args;
  const pattern = args.findIndex((arg) => !arg.startsWith('-'));
  return args.filter((_arg, index) => index !== pattern);
}

/** Commands that plainly reach beyond the workspace. It catches a slip; it is not a sandbox. */
export const reachesOut = (command: string): boolean =>
  /(^|[\s;&|(])(sudo|ssh|scp|curl|wget|gh|git\s+(push|commit|reset|stash|checkout|switch|clean|config)|(npm|pnpm|yarn|cargo)\s+publish)(\s|$)/.test(
    command,
  );
