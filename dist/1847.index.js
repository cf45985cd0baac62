export const id = 1847;
export const ids = [1847];
export const modules = {

/***/ 71847:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ claude_code)
});

// EXTERNAL MODULE: ./src/agents/cli/adapter.ts + 3 modules
var adapter = __webpack_require__(61357);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/agents/cli/fields.ts
var fields = __webpack_require__(25178);
;// CONCATENATED MODULE: ./src/agents/cli/claude-events.ts
// The events of `claude --output-format stream-json` that the adapter reads.


/** Anthropic counts cached tokens apart from the rest of the input. */
const withCached = (usage) => ({
    ...usage,
    inputTokens: usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens,
});
const ApiUsage = schemas/* object */.Ikc({
    input_tokens: fields/* count */.U9,
    output_tokens: fields/* count */.U9,
    cache_read_input_tokens: fields/* count */.U9,
    cache_creation_input_tokens: fields/* count */.U9,
})
    .transform((tokens) => withCached({
    inputTokens: tokens.input_tokens,
    outputTokens: tokens.output_tokens,
    cacheReadTokens: tokens.cache_read_input_tokens,
    cacheWriteTokens: tokens.cache_creation_input_tokens,
}))
    .optional()
    .catch(undefined);
const ModelUsage = schemas/* object */.Ikc({
    inputTokens: fields/* count */.U9,
    outputTokens: fields/* count */.U9,
    cacheReadInputTokens: fields/* count */.U9,
    cacheCreationInputTokens: fields/* count */.U9,
})
    .transform((tokens) => withCached({
    inputTokens: tokens.inputTokens,
    outputTokens: tokens.outputTokens,
    cacheReadTokens: tokens.cacheReadInputTokens,
    cacheWriteTokens: tokens.cacheCreationInputTokens,
}));
const Assistant = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('assistant'),
    error: fields/* optionalText */.mR,
    message: schemas/* object */.Ikc({
        id: fields/* optionalText */.mR,
        model: fields/* optionalText */.mR,
        usage: ApiUsage,
        content: schemas/* array */.YOg(schemas/* object */.Ikc({ type: fields/* text */.Qq, text: fields/* text */.Qq, name: fields/* text */.Qq, input: fields/* anything */.D8 })),
    }),
});
const Result = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('result'),
    subtype: fields/* text */.Qq,
    is_error: schemas/* boolean */.zMY().catch(false),
    result: fields/* text */.Qq,
    errors: schemas/* array */.YOg(fields/* text */.Qq).catch([]),
    api_error_status: fields/* optionalNumber */.WI,
    total_cost_usd: fields/* optionalNumber */.WI,
    usage: ApiUsage,
    modelUsage: schemas/* record */.g1P(schemas/* string */.YjP(), ModelUsage).catch({}),
    permission_denials: schemas/* array */.YOg(schemas/* object */.Ikc({ tool_name: fields/* text */.Qq, tool_input: fields/* anything */.D8 })).catch([]),
});
const Retry = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('system'),
    attempt: fields/* count */.U9,
    error_status: fields/* optionalNumber */.WI,
    error: fields/* text */.Qq,
});
const ClaudeEvent = schemas/* discriminatedUnion */.gMt('type', [Assistant, Result, Retry]);

// EXTERNAL MODULE: ./src/agents/cli/facts.ts
var facts = __webpack_require__(87140);
// EXTERNAL MODULE: ./src/agents/cost/usage.ts
var cost_usage = __webpack_require__(10925);
// EXTERNAL MODULE: ./src/agents/tool-call.ts
var tool_call = __webpack_require__(42671);
;// CONCATENATED MODULE: ./src/agents/adapters/claude-code.ts





const HEADLESS = ['-p', '--output-format', 'stream-json', '--verbose', '--no-session-persistence'];
/** A checkout's settings can run hooks, and can send the key to another host. */
const IGNORE_CHECKOUT = [
    '--setting-sources',
    'user',
    '--strict-mcp-config',
    '--disable-slash-commands',
];
// Bash is always on offer: with no rule to allow more, the CLI runs only what it knows to be
// read-only, such as `git diff`.
const READ = 'Read,Grep,Glob,Bash';
const EDIT = ['--permission-mode', 'acceptEdits', '--tools', `${READ},Edit,Write`];
const PERMISSIONS = {
    'read-only': ['--permission-mode', 'dontAsk', '--tools', READ],
    safe: EDIT,
    standard: [...EDIT, '--allowedTools', 'Bash'],
    full: ['--dangerously-skip-permissions'],
};
/** The CLI refuses to skip its checks for root, as whom many containers run. */
const FULL_AS_ROOT = [
    '--permission-mode',
    'acceptEdits',
    '--allowedTools',
    `${READ},Edit,Write,NotebookEdit,WebFetch,WebSearch`,
];
/** Set unless the user has: left alone, it retries even a bad key for three minutes. */
const MAX_RETRIES = '2';
/** The CLI refuses a budget of 0. */
const LEAST_BUDGET_USD = 0.0001;
const CAUSES = {
    authentication_failed: 'credentials',
    cloud_credential_error: 'credentials',
    oauth_org_not_allowed: 'credentials',
    billing_error: 'quota',
    model_not_found: 'model',
    overloaded: 'busy',
    rate_limit: 'busy',
};
function launch({ agent, preset, allowance, env }) {
    const budgetUsd = Math.max(Number(allowance.usd.toFixed(4)), LEAST_BUDGET_USD);
    return {
        args: [
            ...HEADLESS,
            ...IGNORE_CHECKOUT,
            ...(preset === 'full' && process.getuid?.() === 0 ? FULL_AS_ROOT : PERMISSIONS[preset]),
            ...(agent.model ? ['--model', agent.model] : []),
            ...['--max-budget-usd', String(budgetUsd)],
        ],
        env: {
            CLAUDE_CODE_MAX_RETRIES: env.CLAUDE_CODE_MAX_RETRIES ?? MAX_RETRIES,
            // Otherwise `@/any/file` in a test's output would put that file in the prompt.
            CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
            // A blind critic must not find the executor's account in the CLI's memory.
            CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
        },
    };
}
function onEvent(event, transcript) {
    switch (event.type) {
        case 'assistant': {
            onAssistant(event, transcript);
            return;
        }
        case 'result': {
            onResult(event, transcript);
            return;
        }
        case 'system':
            // Its first retry may renew a login. Any more are in vain, however many the user allows.
            if (event.error_status === 401 && event.attempt > 1 && !transcript.answered) {
                transcript.retrying({ message: event.error, status: 401 }, 0);
            }
    }
}
function onAssistant({ error, message }, transcript) {
    // An API error is announced as a message from the assistant, and only here by its kind.
    transcript.error = error ? { message: error, cause: CAUSES[error] } : undefined;
    if (error)
        return;
    // A call that is stopped sends no result. These counts have all of its input, but little output.
    const { id, model, usage } = message;
    if (usage)
        transcript.addUsage({ ...usage, model, partial: true }, id);
    for (const block of message.content) {
        if (block.type === 'text')
            transcript.setReply(block.text);
        if (block.type === 'tool_use')
            transcript.addToolCall(block.name, block.input);
    }
}
function onResult(result, transcript) {
    const total = totalUsage(result);
    if (!(0,cost_usage/* isEmpty */.I)(total))
        transcript.usage = [total];
    transcript.denied.push(...result.permission_denials.map((one) => (0,tool_call/* describeToolCall */.Q)(one.tool_name, one.tool_input)));
    if (result.subtype === 'error_max_budget_usd') {
        transcript.outOfBudget = true;
    }
    else if (result.is_error || result.subtype.startsWith('error')) {
        const message = result.result || result.errors.join('; ') || result.subtype;
        transcript.error = { ...transcript.error, message, status: result.api_error_status };
    }
    else {
        transcript.completed = true;
        transcript.reply = result.result;
    }
}
/** `usage` leaves out subagents and a request that broke the cap, so `modelUsage` comes first. */
function totalUsage({ modelUsage, usage, total_cost_usd }) {
    const byModel = Object.values(modelUsage).filter((one) => !(0,cost_usage/* isEmpty */.I)(one));
    const parts = byModel.length > 0 || !usage ? byModel : [usage];
    return {
        ...parts.reduce(cost_usage/* addUsage */.v, { inputTokens: 0, outputTokens: 0 }),
        model: Object.keys(modelUsage).join(', ') || undefined,
        costUsd: total_cost_usd,
    };
}
/* harmony default export */ const claude_code = ((0,adapter/* cliAdapter */.Y)({
    facts: () => facts/* AGENT_CLIS */.iU['claude-code'],
    host: 'anthropic',
    launch,
    events: ClaudeEvent,
    onEvent,
}));


/***/ })

};
