// What a scripted model does, in the terms of whichever agent is asking.
import { stringsIn, type Answer, type ModelRequest, type ToolCall } from './protocol.js';

export const DUMMY_KEY = 'dummy-key-for-the-scripted-model';

/** Points every agent CLI, and the built-in agent, at a scripted model. */
export function modelEnv(url: string) {
  return {
    ANTHROPIC_API_KEY: DUMMY_KEY,
    ANTHROPIC_BASE_URL: url,
    OPENAI_API_KEY: DUMMY_KEY,
    OPENAI_BASE_URL: `${url}/v1`,
    GEMINI_API_KEY: DUMMY_KEY,
    GOOGLE_GEMINI_BASE_URL: url,
    COPILOT_OFFLINE: 'true',
    COPILOT_PROVIDER_API_KEY: DUMMY_KEY,
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    npm_config_offline: 'true',
  };
}

export const useTool = (name: string, input: unknown): Answer => ({ calls: [{ name, input }] });

/** Calls the first of these tools that is on offer, or else the last, as a stubborn model would. */
function firstOffered({ tools }: ModelRequest, calls: ToolCall[]): Answer {
  return { calls: [calls.find(({ name }) => tools.includes(name)) ?? calls[calls.length - 1]] };
}

export function runCommand(request: ModelRequest, command: string) {
  const script = `text(await tools.exec_command(${JSON.stringify({ cmd: command })}))`;
  return firstOffered(request, [
    { name: 'Bash', input: { command } },
    { name: 'exec_command', input: { cmd: command } },
    { name: 'exec', input: script, custom: true },
    { name: 'run_shell_command', input: { command } },
    { name: 'shell', input: { command } },
    { name: 'bash', input: { command, description: 'Run a command' } },
  ]);
}

/** Creates a file. `path` must be absolute for some of the CLIs. */
export function createFile(request: ModelRequest, path: string, content: string) {
  if (request.tools.some((name) => name.startsWith('exec'))) {
    return runCommand(request, `cat > '${path}' <<'END'\n${content.trimEnd()}\nEND`);
  }
  const isOpencode = stringsIn(request.body.tools).includes('filePath');
  return firstOffered(request, [
    { name: 'Write', input: { file_path: path, content } },
    { name: 'write_file', input: { file_path: path, content } },
    { name: 'create', input: { path, file_text: content } },
    { name: 'write', input: isOpencode ? { filePath: path, content } : { path, content } },
  ]);
}

export function readFile(request: ModelRequest, path: string) {
  if (request.tools.some((name) => name.startsWith('exec'))) {
    return runCommand(request, `cat '${path}'`);
  }
  return firstOffered(request, [
    { name: 'Read', input: { file_path: path } },
    { name: 'read_file', input: { file_path: path } },
    { name: 'view', input: { path } },
    { name: 'read', input: request.text.includes('filePath') ? { filePath: path } : { path } },
  ]);
}

/** Replaces text in a file that the model has read. */
export function editFile(request: ModelRequest, path: string, before: string, after: string) {
  if (request.tools.some((name) => name.startsWith('exec'))) {
    const edit = `fs.writeFileSync(f, fs.readFileSync(f, "utf8").replace(a, b))`;
    return runCommand(
      request,
      `node -e 'const [, f, a, b] = process.argv; ${edit}' '${path}' '${before}' '${after}'`,
    );
  }
  const named = { file_path: path, old_string: before, new_string: after };
  const inputs = [
    { filePath: path, oldString: before, newString: after },
    { path, old_str: before, new_str: after },
    { path, old_text: before, new_text: after },
  ];
  const schemas = JSON.stringify(request.body.tools);
  const input = inputs.find((one) => Object.keys(one).every((key) => schemas.includes(`"${key}"`)));
  return firstOffered(request, [
    { name: 'Edit', input: named },
    { name: 'replace', input: { ...named, instruction: 'Fix it' } },
    { name: 'edit', input },
  ]);
}
