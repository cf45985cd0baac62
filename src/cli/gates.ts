import { userInfo } from 'node:os';
import pLimit from 'p-limit';
import type { GateAnswer, GateRequest } from '../engine/gate.js';
import { awaitAnswer } from '../run/answer-box.js';
import type { RunHost } from '../run/host.js';
import type { Invocation } from './command.js';
import type { Screen } from './terminal/screen.js';

export interface GateFlags {
  /** Approves every gate. */
  yes?: boolean;
  /** By request id, so that an answer covers only what the person was shown. */
  answers?: ReadonlyMap<string, GateAnswer>;
  /** The run has a page, so there is somebody to wait for. */
  ui?: boolean;
}

/** There is one terminal, and gates may be reached together. */
const oneAtATime = pLimit(1);

const prompting = <T>(screen: Screen, prompt: () => Promise<T>): Promise<T> =>
  oneAtATime(() => screen.lend(prompt));

export const localUser = ({ env }: Invocation): string =>
  env.USER ?? env.LOGNAME ?? userInfo().username;

/** Answers from the flags, or else from the terminal or another process, or else nothing. */
export function gateAnswerer(
  invocation: Invocation,
  screen: Screen,
  { yes, answers, ui }: GateFlags,
): NonNullable<RunHost['answerGate']> {
  return async (request, { signal, timed, run }) => {
    const given =
      answers?.get(request.id) ??
      (yes ? { approved: true, by: `${localUser(invocation)} (--yes)` } : undefined);
    if (given) return given;
    const posted = (): Promise<GateAnswer | undefined> =>
      awaitAnswer(run.folder, request.id, signal);
    if (invocation.interactive) {
      return Promise.race([
        posted(),
        prompting(screen, () => askAtTerminal(invocation, request, signal)),
      ]);
    }
    screen.print(showRequest(request));
    return timed || ui ? posted() : undefined;
  };
}

export function showRequest({ node, question, shown }: GateRequest): string {
  return [
    ...shown.map(({ title, text }) => `── ${title}\n${text.trimEnd()}`),
    `── ${node}: ${question}`,
  ].join('\n\n');
}

async function askAtTerminal(
  invocation: Invocation,
  request: GateRequest,
  signal: AbortSignal,
): Promise<GateAnswer | undefined> {
  if (signal.aborted) return undefined;
  const { isCancel, select, text } = await import('@clack/prompts');
  const by = localUser(invocation);
  const terminal = { signal, output: process.stderr };
  invocation.progress(showRequest(request));
  const choice = await select({
    ...terminal,
    message: 'Your answer',
    // The first is what a stray Enter picks, so it must not approve.
    options: [
      { value: 'park', label: 'Decide later' },
      { value: 'approve', label: 'Approve' },
      { value: 'reject', label: 'Reject' },
    ],
  });
  if (choice === 'approve') return { approved: true, by };
  if (choice !== 'reject') return undefined;
  const feedback = await text({
    ...terminal,
    message: 'What should change? Leave it empty to halt the run.',
  });
  return isCancel(feedback) ? undefined : { approved: false, by, feedback };
}

export function confirmAtTerminal(
  invocation: Invocation,
  screen: Screen,
  question: string,
): Promise<boolean> {
  return prompting(screen, async () => {
    const { confirm } = await import('@clack/prompts');
    invocation.progress(question);
    return (
      (await confirm({ message: 'Allow it?', initialValue: false, output: process.stderr })) ===
      true
    );
  });
}
