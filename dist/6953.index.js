export const id = 6953;
export const ids = [6953];
export const modules = {

/***/ 36953:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ opencode)
});

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/agents/cli/adapter.ts + 3 modules
var adapter = __webpack_require__(61357);
// EXTERNAL MODULE: ./src/agents/cli/facts.ts
var facts = __webpack_require__(87140);
// EXTERNAL MODULE: ./src/agents/cli/fields.ts
var fields = __webpack_require__(25178);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/checkout.ts
var agents_checkout = __webpack_require__(43652);
;// CONCATENATED MODULE: ./src/agents/cli/opencode-plugins.ts
// opencode runs a checkout's plugins whatever it is told, so they are renamed while it works.
// They stay beside their own names, where a kill cannot lose them and the next call restores them.



const SUFFIX = '.hidden-by-loopseal';
const PLUGIN_FOLDERS = ['.opencode/plugin', '.opencode/plugins'];
const CONFIG_FILES = ['', '.opencode/'].flatMap((at) => [
    `${at}opencode.json`,
    `${at}opencode.jsonc`,
]);
/** How many calls are at work in each folder. The last to leave restores the files. */
const callsIn = new Map();
async function withPluginsHidden(checkout, work) {
    const folders = (0,agents_checkout/* foldersUpwards */.Qs)(checkout);
    const paths = (names) => folders.flatMap((folder) => names.map((name) => (0,external_node_path_.join)(folder, name)));
    const count = (change) => {
        const calls = (callsIn.get(checkout.cwd) ?? 0) + change;
        callsIn.set(checkout.cwd, calls);
        return calls;
    };
    count(1);
    try {
        const planted = [
            ...paths(PLUGIN_FOLDERS).filter((folder) => (0,external_node_fs_.existsSync)(folder)),
            // A JSON escape could spell the key too.
            ...paths(CONFIG_FILES).filter((file) => /plugin|\\u/.test((0,agents_checkout/* readInside */.xO)('/', file) ?? '')),
        ];
        planted.forEach(hide);
        return await work();
    }
    finally {
        if (count(-1) === 0)
            paths([...PLUGIN_FOLDERS, ...CONFIG_FILES]).forEach(restore);
    }
}
function hide(path) {
    restore(path);
    (0,external_node_fs_.renameSync)(path, path + SUFFIX);
}
/** What was written under the real name in the meantime is kept. */
function restore(path) {
    const hidden = path + SUFFIX;
    if (!(0,external_node_fs_.existsSync)(hidden))
        return;
    if ((0,external_node_fs_.existsSync)(path)) {
        (0,external_node_fs_.cpSync)(hidden, path, { recursive: true, force: false, verbatimSymlinks: true });
        (0,external_node_fs_.rmSync)(hidden, { recursive: true });
    }
    else {
        (0,external_node_fs_.renameSync)(hidden, path);
    }
}

;// CONCATENATED MODULE: ./src/agents/adapters/opencode.ts






// Never `ask`: with nobody to answer, that ends the run.
const READ = { '*': 'deny', read: 'allow', grep: 'allow', glob: 'allow', list: 'allow' };
const PERMISSIONS = {
    'read-only': READ,
    safe: { ...READ, edit: 'allow' },
    standard: { ...READ, edit: 'allow', bash: 'allow' },
    full: { '*': 'allow', question: 'deny' },
};
/** How long a retry may take to show a sign of life. A session with work in it is worth more. */
const GRACE_MS = { atStart: 4000, underWay: 60_000 };
/** A step that ends for one of these reasons has not given the whole reply. */
const CUT_SHORT = ['length', 'content-filter', 'error'];
const DENIAL = /permission|rule which prevents|unavailable tool/;
const LOGGED_ERROR = / message=(failed|"stream error") .*?error="([^"]*)/;
const Step = schemas/* object */.Ikc({
    reason: fields/* text */.Qq,
    cost: fields/* count */.U9,
    tokens: schemas/* object */.Ikc({
        input: fields/* count */.U9,
        output: fields/* count */.U9,
        reasoning: fields/* count */.U9,
        cache: schemas/* object */.Ikc({ read: fields/* count */.U9, write: fields/* count */.U9 }).catch({ read: 0, write: 0 }),
    }),
});
const Event = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('step_start') }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('text'), part: schemas/* object */.Ikc({ text: fields/* text */.Qq }) }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('step_finish'), part: Step }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('tool_use'),
        part: schemas/* object */.Ikc({ tool: fields/* text */.Qq, state: schemas/* object */.Ikc({ input: fields/* anything */.D8, error: fields/* text */.Qq }) }),
    }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('error'),
        error: schemas/* object */.Ikc({
            name: fields/* text */.Qq,
            data: schemas/* object */.Ikc({ message: fields/* text */.Qq, statusCode: fields/* optionalNumber */.WI }).optional(),
        }),
    }),
]);
function launch({ agent, preset, env }) {
    return {
        args: [
            // A title saves the model call that would make one up.
            ...['run', '--format', 'json', '--title', 'loopseal', '--print-logs', '--log-level', 'ERROR'],
            ...(agent.model ? ['--model', agent.model] : []),
        ],
        env: {
            OPENCODE_PERMISSION: JSON.stringify(PERMISSIONS[preset]),
            OPENCODE_CONFIG_CONTENT: JSON.stringify(settings(env)),
            OPENCODE_DISABLE_PROJECT_CONFIG: '1',
            OPENCODE_DISABLE_EXTERNAL_SKILLS: '1',
            OPENCODE_DISABLE_CLAUDE_CODE: '1',
            OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
            OPENCODE_DISABLE_AUTOUPDATE: '1',
        },
    };
}
function settings(env) {
    // The variable means the URL without /v1 to Anthropic's own clients, and with it to opencode.
    const baseURL = env.ANTHROPIC_BASE_URL?.replace(/(\/v1)?\/?$/, '/v1');
    return {
        share: 'disabled',
        snapshot: false,
        // Both would run the checkout's own programs.
        formatter: false,
        lsp: false,
        provider: env.ANTHROPIC_BASE_URL ? { anthropic: { options: { baseURL } } } : {},
        ...(0,main.parse)(env.OPENCODE_CONFIG_CONTENT ?? '{}'),
    };
}
function onEvent(event, transcript) {
    switch (event.type) {
        case 'step_start':
            transcript.recovered();
            return;
        case 'text':
            transcript.setReply(event.part.text);
            return;
        case 'step_finish':
            onStep(event.part, transcript);
            return;
        case 'tool_use':
            transcript.addToolCall(event.part.tool, event.part.state.input);
            if (DENIAL.test(event.part.state.error)) {
                transcript.denyLastToolCall();
            }
            return;
        case 'error': {
            const { name, data } = event.error;
            transcript.completed = false;
            // The log says more about these.
            if (name === 'UnknownError' && transcript.error)
                return;
            transcript.error = { message: data?.message ?? name, status: data?.statusCode };
        }
    }
}
/** There is no closing event, so the steps are added up. */
function onStep({ reason, cost, tokens }, transcript) {
    const { input, output, reasoning, cache } = tokens;
    transcript.addUsage({
        // It reports 0 for a model whose price it does not know.
        costUsd: cost > 0 ? cost : undefined,
        inputTokens: input + cache.read + cache.write,
        outputTokens: output + reasoning,
        cacheReadTokens: cache.read,
        cacheWriteTokens: cache.write,
    });
    const isCutShort = CUT_SHORT.includes(reason);
    transcript.completed = reason !== 'tool-calls' && !isCutShort;
    if (isCutShort)
        transcript.error ??= { message: `its reply was cut short (${reason}).` };
}
/** Only the log shows a retry, and without its status. What opencode retries is a busy provider. */
function onStderr(line, transcript) {
    const [, event, message] = LOGGED_ERROR.exec(line) ?? [];
    if (!message)
        return;
    if (event === 'failed') {
        transcript.error = { message };
        return;
    }
    const cause = /connect|fetch failed/i.test(message) ? undefined : 'busy';
    const graceMs = transcript.answered ? GRACE_MS.underWay : GRACE_MS.atStart;
    transcript.retrying({ message, cause }, graceMs);
}
const cli = (0,adapter/* cliAdapter */.Y)({ facts: facts/* opencodeFacts */.tl, launch, events: Event, onEvent, onStderr });
/* harmony default export */ const opencode = ({
    ...cli,
    call: (call) => withPluginsHidden(call, () => cli.call(call)),
});


/***/ })

};
