import type { Api } from './client.js';
import { isTransient, statusOf } from './failures.js';

const ACTIONS_BOT = 'github-actions[bot]';

/** Asks once for each client and subject. A failure is not remembered. */
function memoized<T>(
  ask: (api: Api, subject: string) => Promise<T>,
): (api: Api, subject?: string) => Promise<T> {
  const answers = new WeakMap<Api, Map<string, T>>();
  return async (api, subject = '') => {
    const known = answers.get(api) ?? new Map<string, T>();
    const answer = known.get(subject) ?? (await ask(api, subject));
    answers.set(api, known.set(subject, answer));
    return answer;
  };
}

/** Whether a login may push. GitHub reports maintainers and custom roles by their base permission. */
export const mayWrite = memoized(async ({ octokit, repo }, username) => {
  try {
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
    return ['admin', 'maintain', 'write'].includes(data.permission);
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
});

/** The token's own login. REST tells a person's, and only GraphQL tells an App's. */
const ownLogin = memoized(({ octokit }) =>
  octokit.rest.users
    .getAuthenticated()
    .then(({ data }) => data.login)
    .catch(async () => {
      const reply = await octokit.graphql<{ viewer: { login: string } }>('{ viewer { login } }');
      return reply.viewer.login;
    })
    .catch((error: unknown) => {
      // A wrong guess would lose the comment, and with it the spend so far.
      if (isTransient(error)) throw error;
      return ACTIONS_BOT;
    }),
);

/** Whether this token, or a workflow's own, wrote something. */
export async function isOwn(api: Api, login: string | undefined): Promise<boolean> {
  return login === ACTIONS_BOT || login === (await ownLogin(api));
}
