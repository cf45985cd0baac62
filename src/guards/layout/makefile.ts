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

const variablesIn = (text: string): string[] =>
  [...text.matchAll(/\$[({](\w+)/g)].map(([, name = '']) => name);

/** The text of each rule that `test` or the commands reach, by target. */
function reachedRules(
  rules: Map<string, Rule>,
  commands: readonly string[],
): Record<string, string> {
  const reached = new Set(['test', ...commands.flatMap(targetsRunBy)]);
  const runsDefault = commands.flatMap(simpleCommands).some((words) => words.join(' ') === 'make');
  const first = [...rules.keys()].find((target) => !target.startsWith('.'));
  if (runsDefault && first) reached.add(first);

  const found: Record<string, string> = {};
  for (const target of reached) {
    const rule = rules.get(target);
    if (!rule || isBuildStep(target) || target.includes('.')) continue;
    const text = rule.lines.join('\n');
    found[target] = text;
    const hasRecipe = rule.lines.length > 1;
    const checks = rule.needs.filter((need) => !hasRecipe || /test|check|lint/.test(need));
    for (const next of [...checks, ...targetsRunBy(text)]) reached.add(next);
  }
  return found;
}

/** The definitions of the variables that some rules use, directly or through others. */
function usedVariables(rules: readonly string[], lines: readonly string[]): Record<string, string> {
  // What a rule's first line names are its inputs, such as a list of sources.
  const used = new Set(rules.flatMap((rule) => variablesIn(rule.replace(/^.*/, ''))));
  const found: Record<string, string> = {};
  for (const name of used) {
    const definition = lines.filter((line) => ASSIGNMENT.exec(line)?.[1] === name).join('\n');
    if (definition) found[`$(${name})`] = definition;
    for (const next of variablesIn(definition)) used.add(next);
  }
  return found;
}

/** The rules that `test` or the testers reach, the variables that they use, and global settings. */
export function testRules(makefile: string, commands: readonly string[]): Record<string, string> {
  const lines = makefile
    .replace(/\\\r?\n/g, ' ')
    .split(/\r?\n/)
    .filter((line) => !/^\s*(#|$)/.test(line));
  const rules = reachedRules(readRules(lines), commands);
  if (Object.keys(rules).length === 0) return {};
  const settings = lines.filter((line) => GLOBAL.test(line)).join('\n');
  const found = { ...rules, ...usedVariables(Object.values(rules), lines) };
  return settings ? { ...found, 'global settings': settings } : found;
}
