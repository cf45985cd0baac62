import { asRefusal } from '../../errors/system.js';
import { loadLoop } from '../../loopfile/load.js';
import type { Env } from '../../process/environment.js';
import { environmentsFor } from '../../run/environments.js';
import { aligned } from '../../text/columns.js';
import { plural } from '../../text/format.js';
import { redactor } from '../../text/redact.js';
import { absent, ok, problem, type Checkup } from './checkup.js';
import { examineLoop } from './loop.js';
import { examineClis, examineKeys, examineTools } from './machine.js';

type Diagnosis = Record<'tools' | 'agents' | 'keys' | 'loop', Checkup[]>;

interface DoctorRequest {
  cwd: string;
  env: Env;
  stateDir: string;
  file?: string;
}

const TITLES: Record<keyof Diagnosis, string> = {
  tools: 'Tools',
  agents: 'Agent CLIs (the built-in agent needs none, only a key)',
  keys: 'Keys',
  loop: 'This loop',
};
const MARKS = { ok: '✓', absent: '-', problem: '✗' };

/** Never throws for what it finds: that is its result. */
export async function diagnose(request: DoctorRequest): Promise<Diagnosis> {
  const { env, stateDir } = request;
  return {
    tools: examineTools(env, stateDir),
    agents: examineClis(env),
    keys: examineKeys(env),
    loop: await examineLoopfile(request),
  };
}

async function examineLoopfile({ cwd, env, file }: DoctorRequest): Promise<Checkup[]> {
  try {
    const { loop, path } = await loadLoop({ cwd, path: file, allowMissingInputs: true });
    const redact = redactor(environmentsFor(loop, env).secrets());
    const checkups = await examineLoop(loop, cwd, env);
    return [
      ok('loopfile', path),
      ...checkups.map((checkup) => ({
        ...checkup,
        detail: redact(checkup.detail),
        fix: checkup.fix && redact(checkup.fix),
      })),
    ];
  } catch (error) {
    const { code, message } = asRefusal(error);
    if (code === 'no-loopfile' && file === undefined) {
      return [absent('loopfile', 'none here', 'Write one with `loopseal init`.')];
    }
    return [problem('loopfile', 'cannot be used', message)];
  }
}

export function problemsIn(diagnosis: Diagnosis): number {
  return Object.values(diagnosis)
    .flat()
    .filter(({ status }) => status === 'problem').length;
}

export function renderDiagnosis(diagnosis: Diagnosis): string {
  const sections = (Object.keys(TITLES) as (keyof Diagnosis)[]).map((key) =>
    [TITLES[key], ...checkupLines(diagnosis[key])].join('\n'),
  );
  const count = problemsIn(diagnosis);
  return [
    ...sections,
    count === 0 ? 'No problems found.' : `${plural(count, 'problem')} to fix.`,
  ].join('\n\n');
}

function checkupLines(checkups: Checkup[]): string[] {
  const rows = checkups.flatMap(({ name, status, detail, fix }) => [
    [`  ${MARKS[status]} ${name}`, detail],
    ...(fix?.split('\n') ?? []).map((line) => ['', line]),
  ]);
  return aligned(rows);
}
