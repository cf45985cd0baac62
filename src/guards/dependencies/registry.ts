import { errorMessage } from '../../errors/system.js';
import type { Env } from '../../process/environment.js';
import { valueAt } from '../layout/data.js';
import type { Dependency } from './declared.js';

export type Lookup =
  { kind: 'found'; created?: number } | { kind: 'missing' } | { kind: 'unchecked'; why: string };

/** Where registries are named. None of it is text that an agent could have written. */
export interface RegistrySettings {
  env: Env;
  /** The project's .npmrc, then the user's. */
  npmrc: string;
  /** The requirements file, then pip.conf. */
  pip: string;
}

const TIMEOUT_MS = 15_000;
/** uv lets an index be given as `name=url`. */
const UV_INDEX_NAME = /^[\w-]+=/;

function npmSetting(key: string, { env, npmrc }: RegistrySettings): string | undefined {
  const [, fromEnv] =
    Object.entries(env).find(
      ([name]) => name.toLowerCase() === `npm_config_${key.toLowerCase()}`,
    ) ?? [];
  const line = npmrc.split('\n').find((entry) => entry.split('=')[0]?.trim() === key);
  const value = line
    ?.slice(line.indexOf('=') + 1)
    .trim()
    .replace(/^"(.*)"$/, '$1');
  return fromEnv ?? value?.replace(/\$\{(\w+)\}/g, (_, name: string) => env[name] ?? '');
}

/** npm takes the token of the longest path that leads to the registry, with or without its last slash. */
function npmToken(registry: string, settings: RegistrySettings): string | undefined {
  const segments = registry.replace(/^https?:\/\/|\/$/g, '').split('/');
  return segments
    .map((_, dropped) => `//${segments.slice(0, segments.length - dropped).join('/')}`)
    .flatMap((path) => [`${path}/`, path])
    .map((path) => npmSetting(`${path}:_authToken`, settings))
    .find(Boolean);
}

function npmRequest(name: string, settings: RegistrySettings): Request {
  const scoped = name.startsWith('@')
    ? npmSetting(`${name.split('/')[0] ?? ''}:registry`, settings)
    : undefined;
  const registry = (
    scoped ??
    npmSetting('registry', settings) ??
    'https://registry.npmjs.org'
  ).replace(/\/*$/, '/');
  const token = npmToken(registry, settings);
  return request(registry + encodeURIComponent(name).replace(/^%40/, '@'), {
    accept: 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
  });
}

function pypiRequests(name: string, { env, pip }: RegistrySettings): Request[] {
  const [, main] = /^\s*(?:-i|(?:--)?index[-_]url)[ =]+(\S+)/m.exec(pip) ?? [];
  const extras = [...pip.matchAll(/^\s*(?:--)?extra[-_]index[-_]url[ =]+(\S+)/gm)].map(
    ([, url = '']) => url,
  );
  const index =
    env.PIP_INDEX_URL ??
    env.UV_DEFAULT_INDEX ??
    env.UV_INDEX_URL ??
    main ??
    'https://pypi.org/simple';
  const extrasInEnv = [env.PIP_EXTRA_INDEX_URL, env.UV_EXTRA_INDEX_URL, env.UV_INDEX].flatMap(
    (list) => list?.split(/\s+/) ?? [],
  );
  return [index, ...extras, ...extrasInEnv]
    .filter(Boolean)
    .map((entry) => entry.replace(UV_INDEX_NAME, ''))
    .map((url) =>
      request(`${url.replace(/\/*$/, '/')}${name}/`, {
        accept: 'application/vnd.pypi.simple.v1+json, text/html;q=0.1',
      }),
    );
}

/** `fetch` takes no password in an address. */
function request(address: string, headers: Record<string, string>): Request {
  const url = new URL(address);
  const login =
    url.username &&
    Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString('base64');
  url.username = url.password = '';
  return new Request(url, {
    headers: { ...(login && { authorization: `Basic ${login}` }), ...headers },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

function firstPublished(document: unknown): number | undefined {
  const files = valueAt(document, 'files');
  const dates = Array.isArray(files)
    ? files.map((file) => valueAt(file, 'upload-time'))
    : [valueAt(document, 'time.created')];
  return dates
    .map((date) => Date.parse(String(date)))
    .filter(Number.isFinite)
    .sort((a, b) => a - b)[0];
}

async function ask(query: Request): Promise<Lookup> {
  const response = await fetch(query);
  const document: unknown = await response.json().catch(() => undefined);
  if (response.status === 404 || valueAt(document, 'time.unpublished')) return { kind: 'missing' };
  return response.ok
    ? { kind: 'found', created: firstPublished(document) }
    : { kind: 'unchecked', why: `it answered ${response.status}` };
}

export async function lookUp(
  ecosystem: Dependency['ecosystem'],
  name: string,
  settings: RegistrySettings,
): Promise<Lookup> {
  try {
    const answers = await Promise.all(
      (ecosystem === 'npm' ? [npmRequest(name, settings)] : pypiRequests(name, settings)).map(ask),
    );
    const answerOf = (kind: Lookup['kind']): Lookup | undefined =>
      answers.find((answer) => answer.kind === kind);
    return answerOf('found') ?? answerOf('unchecked') ?? { kind: 'missing' };
  } catch (error) {
    const cause = error instanceof Error ? error.cause : undefined;
    return { kind: 'unchecked', why: errorMessage(cause ?? error) };
  }
}
