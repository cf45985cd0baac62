export const id = 179;
export const ids = [179];
export const modules = {

/***/ 179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ codex)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/agents/checkout.ts
var checkout = __webpack_require__(43652);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/cli/fields.ts
var fields = __webpack_require__(25178);
// EXTERNAL MODULE: ./src/agents/cli/transcript.ts
var cli_transcript = __webpack_require__(3085);
;// CONCATENATED MODULE: ./src/agents/cli/codex-session.ts






const CodexUsage = schemas/* object */.Ikc({ input_tokens: fields/* count */.U9, cached_input_tokens: fields/* count */.U9, output_tokens: fields/* count */.U9 })
    .transform((tokens) => ({
    inputTokens: tokens.input_tokens,
    outputTokens: tokens.output_tokens,
    cacheReadTokens: tokens.cached_input_tokens,
}));
const Entry = schemas/* object */.Ikc({
    payload: schemas/* object */.Ikc({
        model: fields/* optionalText */.mR,
        info: schemas/* object */.Ikc({ total_token_usage: CodexUsage }).nullish(),
    }),
});
/** Codex's events never name the model, and a turn that fails has no usage. Its session log has both. */
function readSession(threadId, env) {
    const sessions = (0,external_node_path_.join)(env.CODEX_HOME ?? (0,external_node_path_.join)(env.HOME ?? (0,external_node_os_.homedir)(), '.codex'), 'sessions');
    const files = (0,external_node_fs_.existsSync)(sessions)
        ? (0,external_node_fs_.readdirSync)(sessions, { recursive: true, encoding: 'utf8' })
        : [];
    const log = files.find((file) => file.endsWith(`${threadId}.jsonl`));
    const lines = log ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(sessions, log), 'utf8').split('\n') : [];
    const entries = lines.flatMap((line) => (0,cli_transcript/* parseEvent */.w)(Entry, line)?.payload ?? []);
    return {
        model: entries.findLast((entry) => entry.model)?.model,
        usage: entries.findLast((entry) => entry.info)?.info?.total_token_usage,
    };
}

// EXTERNAL MODULE: ./src/agents/cli/driver.ts
var driver = __webpack_require__(55737);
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
const Item = schemas/* object */.Ikc({
    type: fields/* text */.Qq,
    text: fields/* text */.Qq,
    command: fields/* text */.Qq,
    changes: schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* text */.Qq })).catch([]),
});
const Event = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('thread.started'), thread_id: fields/* text */.Qq }),
    schemas/* object */.Ikc({ type: schemas/* enum */.k5n(['item.started', 'item.completed']), item: Item }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('turn.failed'), error: schemas/* object */.Ikc({ message: fields/* text */.Qq }) }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('turn.completed'),
        usage: CodexUsage.optional(),
    }),
]);
function commandLine(call, env) {
    const distrust = (0,checkout/* foldersUpwards */.Qs)(call).map((folder) => `${quoted(folder)}={trust_level="untrusted"}`);
    return [
        ...['exec', '--json', '--skip-git-repo-check'],
        ...PERMISSIONS[call.preset],
        ...(call.agent.model ? ['--model', call.agent.model] : []),
        ...config(
        // A trusted project's .codex/ may start servers. Its AGENTS.md is in the prompt already.
        `projects={${distrust.join(',')}}`, 'project_doc_max_bytes=0', 'skills.include_instructions=false', 'shell_environment_policy.ignore_default_excludes=false', 'analytics.enabled=false', 'check_for_update_on_startup=false', ...gateway(env)),
    ];
}
/** Codex's own setting for a base URL first spends seconds on WebSockets; a provider does not. */
function gateway(env) {
    if (!env.OPENAI_BASE_URL)
        return [];
    const provider = `name="gateway",base_url=${quoted(env.OPENAI_BASE_URL)},env_key="CODEX_API_KEY",wire_api="responses",request_max_retries=2,stream_max_retries=2`;
    return ['model_provider="gateway"', `model_providers.gateway={${provider}}`];
}
function read(line, transcript) {
    const event = (0,cli_transcript/* parseEvent */.w)(Event, line);
    switch (event?.type) {
        case 'thread.started':
            transcript.session = event.thread_id;
            return;
        case 'item.started':
            if (event.item.type === 'command_execution')
                transcript.used('shell', event.item.command);
            return;
        case 'item.completed':
            if (event.item.type === 'agent_message')
                transcript.said(event.item.text);
            for (const { path } of event.item.changes)
                transcript.used('edit', path);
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
function finish(transcript, _call, env) {
    if (!transcript.session)
        return;
    const logged = readSession(transcript.session, env);
    const usage = transcript.usage[0] ?? logged.usage;
    if (usage)
        transcript.usage = [{ ...usage, model: logged.model }];
}
/* harmony default export */ const codex = ((0,driver/* cliAdapter */.Y)({
    facts: () => facts/* AGENT_CLIS */.iU.codex,
    host: 'openai',
    read,
    finish,
    readLog(line, transcript) {
        if (line.includes('patch rejected'))
            transcript.denied.push('apply_patch');
    },
    launch: (call, env) => ({
        args: commandLine(call, env),
        // `codex exec` does not read the usual variable. An unset secret arrives as an empty one.
        env: { CODEX_API_KEY: [env.CODEX_API_KEY, env.OPENAI_API_KEY].find(Boolean) },
    }),
}));


/***/ })

};
