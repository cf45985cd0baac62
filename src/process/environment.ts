import { Refusal } from '../errors/refusal.js';
import {
  isGitHubToken,
  isModelCredential,
  isRunnerVariable,
  MODEL_CREDENTIALS,
  type Provider,
} from './credentials.js';

export type Env = Record<string, string | undefined>;
/** An `env` map from a loopfile: each value is a literal, or `$NAME`. */
export type DeclaredEnv = Record<string, string>;

/** No process works without these, so reading one as `$NAME` does not make it private. */
const COMMON = new Set(['PATH', 'HOME', 'USER', 'SHELL', 'LANG', 'TMPDIR', 'PWD', 'CI']);
/** A shorter token, such as a stand-in's `x`, is found inside innocent values by chance. */
const MIN_TOKEN_LENGTH = 8;
const SECRET_NAME = /(^|[_-])(TOKEN|SECRET|PASSWORD|KEY)$/;

/** The NAME in a value of the form `$NAME` or `${NAME}`. */
export function referencedName(value: string): string | undefined {
  const [, bare, braced] = /^\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})$/.exec(value) ?? [];
  return bare ?? braced;
}

/** Decides which of the job's variables each child process gets. */
export class ChildEnvironments {
  private readonly named: Set<string>;
  private readonly gitHubTokens: string[];

  /** @param declared Every `env` map in the loop. */
  constructor(
    private readonly job: Env,
    declared: readonly DeclaredEnv[],
  ) {
    const names = declared.flatMap((env) =>
      Object.values(env).flatMap((value) => referencedName(value) ?? []),
    );
    this.named = new Set(names.filter((name) => !COMMON.has(name)));
    this.gitHubTokens = this.valuesOf(isGitHubToken);
  }

  /** The environment of a child that declares `own`, and calls models of `providers`. */
  for(own: DeclaredEnv = {}, providers: readonly Provider[] = []): Env {
    const granted = new Set(providers.flatMap((provider) => MODEL_CREDENTIALS[provider]));
    const inherited = Object.entries(this.job).filter(
      ([name]) => !this.belongsToGitHub(name) && (granted.has(name) || !this.isPrivate(name)),
    );
    const declared = Object.entries(own).map(([key, value]) => [key, this.resolve(value)] as const);
    return Object.fromEntries([...inherited, ...declared]);
  }

  /** The values that must never be stored or shown. */
  secrets(): string[] {
    return this.valuesOf(
      (name) => isGitHubToken(name) || this.isPrivate(name) || SECRET_NAME.test(name),
    );
  }

  private resolve(value: string): string {
    const name = referencedName(value);
    if (name === undefined) return value;
    if (this.belongsToGitHub(name)) {
      throw new Refusal(
        'github-credential',
        `An env reads $${name}, but agents and testers never get GitHub's credentials or the runner's variables. Remove it from the loopfile.`,
      );
    }
    const found = this.job[name];
    if (found !== undefined) return found;
    throw new Refusal(
      'missing-variable',
      `An env reads $${name}, which is not set. Set it, or remove it from the loopfile.`,
    );
  }

  private isPrivate(name: string): boolean {
    return isModelCredential(name) || this.named.has(name);
  }

  private belongsToGitHub(name: string): boolean {
    const value = this.job[name] ?? '';
    const holdsToken = this.gitHubTokens.some((token) =>
      token.length < MIN_TOKEN_LENGTH ? value === token : value.includes(token),
    );
    return isGitHubToken(name) || isRunnerVariable(name) || holdsToken;
  }

  private valuesOf(matches: (name: string) => boolean): string[] {
    return Object.entries(this.job).flatMap(([name, value]) =>
      value && matches(name) ? [value] : [],
    );
  }
}
