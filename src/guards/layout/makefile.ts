import { isBuildStep, simpleCommands, tasksRunBy } from './commands.js';

const RUNS_TARGETS = /^[@+-]*(g?make|just|\$\{?MAKE\}?)$/;
const ASSIGNMENT = /^(?:(?:export|override) +)*([\w.]+) *[:?+!]*=/;
const RULE = /^([^\s:=#][^:=]*)::?(?!=)([^;]*)/;
/** These change how every recipe runs. */
const GLOBAL =
  /^(-?include |export |(override +)?(SHELL|MAKEFLAGS|\.SHELLFLAGS|\.DEFAULT_GOAL)\b|\.(IGNORE|ONESHELL))/;

interface Rule {
  needs: string[];
  lines: string[];
}

function readRules(lines: readonly string[]): Map<string, Rule> {
  const rules = new Map<string, Rule>();
  let current: Rule[] = [];
  for (const line of lines) {
    const [, targets, needs = ''] = (ASSIGNMENT.test(line) ? null : RULE.exec(line)) ?? [];
    if (targets) {
      current = targets
        .trim()
        .split(/\s+/)
        .map((target) => {
          const rule = rules.get(target) ?? { needs: [], lines: [] };
          rules.set(target, rule);
          rule.needs.push(...needs.split(/\s+/).filter(Boolean));
          return rule;
        });
    }
    if (targets || /^\s/.test(line)) current.forEach((rule) => rule.lines.push(line));
  }
  return rules;
}

const targetsRunBy = (script: string): string[] =>
  tasksRunBy(script.replaceAll('$(MAKE)', 'make'), RUNS_TARGETS);

/** The rules that `test` or the testers reach, the variables that they use, and global settings. */
export function testRules(makefile: string, commands: readonly string[]): Record<string, string> {
  const lines = makefile
    .replace(/\\\r?\n/g, ' ')
    .split(/\r?\n/)
    .filter((line) => !/^\s*(#|$)/.test(line));
  const rules = readRules(lines);
  const reached = new Set(['test', ...commands.flatMap(targetsRunBy)]);
  const runsDefault = commands.flatMap(simpleCommands).some((words) => words.join(' ') === 'make');
  const first = [...rules.keys()].find((target) => !target.startsWith('.'));
  if (runsDefault && first) reached.add(first);

  const found: Record<string, string> = {};
  for (const target of reached) {
    const rule = rules.get(target);
    if (!rule || isBuildStep(target) || target.includes('.')) continue;
    found[target] = rule.lines.join('\n');
    const checks = rule.needs.filter(
      (need) => rule.lines.length === 1 || /test|check|lint/.test(need),
    );
    [...checks, ...targetsRunBy(rule.lines.join('\n'))].forEach((next) => reached.add(next));
  }

  const variablesIn = (text: string): string[] =>
    [...text.matchAll(/\$[({](\w+)/g)].map(([, name = '']) => name);
  // What a rule's first line names are its inputs, such as a list of sources.
  const used = new Set(
    Object.values(found).flatMap((rule) => variablesIn(rule.replace(/^.*/, ''))),
  );
  for (const name of used) {
    const definition = lines.filter((line) => ASSIGNMENT.exec(line)?.[1] === name).join('\n');
    if (definition) found[`$(${name})`] = definition;
    variablesIn(definition).forEach((next) => used.add(next));
  }
  const settings = lines.filter((line) => GLOBAL.test(line)).join('\n');
  return settings && Object.keys(found).length > 0
    ? { ...found, 'global settings': settings }
    : found;
}
