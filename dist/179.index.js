export const id = 179;
export const ids = [179];
export const modules = {

/***/ 179:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ codex)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(56261);
// EXTERNAL MODULE: ./src/agents/checkout.ts
var checkout = __webpack_require__(43652);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/agents/cli/fields.ts
var fields = __webpack_require__(25178);
;// CONCATENATED MODULE: ./src/agents/cli/codex-session.ts
// Codex's events never name the model, and a turn that fails has no usage. Its session log has both.






const CodexUsage = schemas/* object */.Ikc({
    input_tokens: fields/* count */.U9,
    cached_input_tokens: fields/* count */.U9,
    cache_write_input_tokens: fields/* count */.U9,
    output_tokens: fields/* count */.U9,
})
    .transform((tokens) => ({
    inputTokens: tokens.input_tokens,
    outputTokens: tokens.output_tokens,
    cacheReadTokens: tokens.cached_input_tokens,
    cacheWriteTokens: tokens.cache_write_input_tokens,
}));
const LogEntry = schemas/* object */.Ikc({
    payload: schemas/* object */.Ikc({
        model: fields/* optionalText */.mR,
        info: schemas/* object */.Ikc({ total_token_usage: CodexUsage }).nullish(),
    }),
});
function sessionOf(threadId, env) {
    const home = env.CODEX_HOME ?? (0,external_node_path_.join)(env.HOME ?? (0,external_node_os_.homedir)(), '.codex');
    return { folder: (0,external_node_path_.join)(home, 'sessions'), id: threadId };
}
function sessionUsage({ session, usage: [fromEvents] }) {
    const entries = session ? readLog(session) : [];
    const model = entries.findLast((entry) => entry.model)?.model;
    const usage = fromEvents ?? entries.findLast((entry) => entry.info)?.info?.total_token_usage;
    return usage ? [{ ...usage, model }] : [];
}
function readLog({ folder, id }) {
    if (!(0,external_node_fs_.existsSync)(folder))
        return [];
    const files = (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: 'utf8' });
    const log = files.find((file) => file.endsWith(`${id}.jsonl`));
    const lines = log ? (0,read/* readText */.y)((0,external_node_path_.join)(folder, log)).split('\n') : [];
    return lines.flatMap((line) => (0,fields/* parseJson */.qF)(LogEntry, line)?.payload ?? []);
}

// EXTERNAL MODULE: ./src/agents/cli/adapter.ts + 3 modules
var adapter = __webpack_require__(61357);
// EXTERNAL MODULE: ./src/agents/cli/facts.ts
var facts = __webpack_require__(87140);
;// CONCATENATED MODULE: ./src/agents/adapters/codex.ts







const config = (...settings) => settings.flatMap((setting) => ['-c', setting]);
/** A JSON string is also a TOML string. */
const quoted = JSON.stringify;
const sandbox = (mode, ...settings) => [
    ...['--sandbox', mode],
    ...config('approval_policy="never"', ...settings),
];
const PERMISSIONS = {
    'read-only': sandbox('read-only'),
    safe: sandbox('workspace-write', 'sandbox_workspace_write.network_access=false'),
    standard: sandbox('workspace-write', 'sandbox_workspace_write.network_access=true'),
    full: ['--dangerously-bypass-approvals-and-sandbox'],
};
const RATE_LIMITED = /\b429\b|rate limit/i;
/**
 * Codex waits out any `Retry-After`, even of an hour. It shows that a retry went through only once
 * the model has answered, so the grace allows for a long answer.
 */
const RETRY_GRACE_MS = 3 * time/* MINUTE_MS */.kg;
const Item = schemas/* object */.Ikc({
    type: fields/* text */.Qq,
    text: fields/* text */.Qq,
    command: fields/* text */.Qq,
    changes: schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* text */.Qq })).catch([]),
});
const Event = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('thread.started'), thread_id: fields/* text */.Qq }),
    schemas/* object */.Ikc({ type: schemas/* enum */.k5n(['item.started', 'item.completed']), item: Item }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('error'), message: fields/* text */.Qq }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('turn.failed'), error: schemas/* object */.Ikc({ message: fields/* text */.Qq }) }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('turn.completed'),
        usage: CodexUsage.optional(),
    }),
]);
function launch(call) {
    const { CODEX_API_KEY, OPENAI_API_KEY } = call.env;
    // `codex exec` does not read the usual variable. An unset secret arrives as an empty one.
    const key = [CODEX_API_KEY, OPENAI_API_KEY].find(Boolean);
    return { args: commandLine(call), env: { CODEX_API_KEY: key } };
}
function commandLine(call) {
    const distrust = (0,checkout/* foldersUpwards */.Qs)(call).map((folder) => `${quoted(folder)}={trust_level="untrusted"}`);
    return [
        ...['exec', '--json', '--skip-git-repo-check'],
        ...PERMISSIONS[call.preset],
        ...(call.agent.model ? ['--model', call.agent.model] : []),
        ...config(
        // A trusted project's .codex/ may start servers. Its AGENTS.md is in the prompt already.
        `projects={${distrust.join(',')}}`, 'project_doc_max_bytes=0', 'skills.include_instructions=false', 'shell_environment_policy.ignore_default_excludes=false', 'analytics.enabled=false', 'check_for_update_on_startup=false', ...gateway(call.env)),
    ];
}
/** Codex's own setting for a base URL first spends seconds on WebSockets; a provider does not. */
function gateway(env) {
    if (!env.OPENAI_BASE_URL)
        return [];
    const provider = [
        'name="gateway"',
        `base_url=${quoted(env.OPENAI_BASE_URL)}`,
        'env_key="CODEX_API_KEY"',
        'wire_api="responses"',
        'request_max_retries=2',
        'stream_max_retries=2',
    ];
    return ['model_provider="gateway"', `model_providers.gateway={${provider.join(',')}}`];
}
function onEvent(event, transcript, call) {
    switch (event.type) {
        case 'thread.started': {
            transcript.setSession(sessionOf(event.thread_id, call.env));
            return;
        }
        case 'item.started':
            transcript.recovered();
            if (event.item.type === 'command_execution') {
                transcript.addToolCall('shell', event.item.command);
            }
            return;
        case 'item.completed':
            if (event.item.type !== 'error')
                transcript.recovered();
            if (event.item.type === 'agent_message')
                transcript.setReply(event.item.text);
            for (const { path } of event.item.changes)
                transcript.addToolCall('edit', path);
            return;
        case 'error':
            if (RATE_LIMITED.test(event.message)) {
                transcript.retrying({ message: event.message, cause: 'busy' }, RETRY_GRACE_MS);
            }
            return;
        case 'turn.failed':
            transcript.error = event.error;
            return;
        case 'turn.completed':
            transcript.completed = true;
            if (event.usage)
                transcript.usage = [event.usage];
    }
}
/* harmony default export */ const codex = ((0,adapter/* cliAdapter */.Y)({
    facts: () => facts/* AGENT_CLIS */.iU.codex,
    host: 'openai',
    launch,
    events: Event,
    onEvent,
    onStderr(line, transcript) {
        if (line.includes('patch rejected'))
            transcript.denied.push('apply_patch');
    },
    finalUsage: sessionUsage,
}));


/***/ })

};
