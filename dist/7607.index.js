export const id = 7607;
export const ids = [7607];
export const modules = {

/***/ 77607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _cli_driver_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55737);
/* harmony import */ var _cli_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87140);
/* harmony import */ var _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25178);
/* harmony import */ var _cli_transcript_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3085);
/* harmony import */ var _tool_call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42671);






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
const Tokens = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    input_tokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9,
    output_tokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9,
    cache_read_input_tokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9,
    cache_creation_input_tokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9,
});
const ModelTokens = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    inputTokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9,
    outputTokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9,
    cacheReadInputTokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9,
    cacheCreationInputTokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9,
});
const Assistant = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('assistant'),
    error: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalText */ .mR,
    message: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        content: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ type: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, text: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, name: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, input: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .anything */ .D8 })),
    }),
});
const Result = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('result'),
    subtype: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
    is_error: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().catch(false),
    result: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
    errors: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq).catch([]),
    api_error_status: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalNumber */ .WI,
    total_cost_usd: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalNumber */ .WI,
    usage: Tokens.optional().catch(undefined),
    modelUsage: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), ModelTokens).catch({}),
    permission_denials: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ tool_name: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, tool_input: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .anything */ .D8 })).catch([]),
});
const Retry = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('system'),
    attempt: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9,
    error_status: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalNumber */ .WI,
    error: _cli_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
});
const Event = zod__WEBPACK_IMPORTED_MODULE_5__/* .discriminatedUnion */ .gMt('type', [Assistant, Result, Retry]);
function commandLine({ agent, preset, allowance }) {
    return [
        ...HEADLESS,
        ...IGNORE_CHECKOUT,
        ...(preset === 'full' && process.getuid?.() === 0 ? FULL_AS_ROOT : PERMISSIONS[preset]),
        ...(agent.model ? ['--model', agent.model] : []),
        ...['--max-budget-usd', String(Math.max(Number(allowance.usd.toFixed(4)), 0.0001))],
    ];
}
function read(line, transcript) {
    const event = (0,_cli_transcript_js__WEBPACK_IMPORTED_MODULE_3__/* .parseEvent */ .w)(Event, line);
    if (event?.type === 'result')
        readResult(event, transcript);
    // Its first retry may renew a login. Any more are in vain, however many the user allows.
    if (event?.type === 'system' &&
        event.error_status === 401 &&
        event.attempt > 1 &&
        !transcript.answered) {
        transcript.giveUp({ message: event.error, status: 401 }, 0);
    }
    // An API error is also announced as a message from the assistant.
    if (event?.type !== 'assistant' || event.error)
        return;
    for (const block of event.message.content) {
        if (block.type === 'text')
            transcript.said(block.text);
        if (block.type === 'tool_use')
            transcript.used(block.name, block.input);
    }
}
function readResult(result, transcript) {
    transcript.usage = [usageOf(result)];
    transcript.denied.push(...result.permission_denials.map((one) => (0,_tool_call_js__WEBPACK_IMPORTED_MODULE_4__/* .describeToolCall */ .Q)(one.tool_name, one.tool_input)));
    if (result.subtype === 'error_max_budget_usd') {
        transcript.settled = { kind: 'out-of-budget' };
    }
    else if (result.is_error || result.subtype.startsWith('error')) {
        const message = result.result || result.errors.join('; ') || result.subtype;
        transcript.error = { message, status: result.api_error_status };
    }
    else {
        transcript.completed = true;
        transcript.reply = result.result;
    }
}
/** `usage` leaves out subagents and a call that broke the cap, so `modelUsage` comes first. */
function usageOf({ modelUsage, usage, total_cost_usd }) {
    const perModel = Object.values(modelUsage);
    const sum = (key, otherwise = 0) => perModel.reduce((total, one) => total + one[key], 0) || otherwise;
    const cacheReadTokens = sum('cacheReadInputTokens', usage?.cache_read_input_tokens);
    const cacheWriteTokens = sum('cacheCreationInputTokens', usage?.cache_creation_input_tokens);
    return {
        model: Object.keys(modelUsage).join(', ') || undefined,
        costUsd: total_cost_usd,
        inputTokens: sum('inputTokens', usage?.input_tokens) + cacheReadTokens + cacheWriteTokens,
        outputTokens: sum('outputTokens', usage?.output_tokens),
        cacheReadTokens,
        cacheWriteTokens,
    };
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_cli_driver_js__WEBPACK_IMPORTED_MODULE_0__/* .cliAdapter */ .Y)({
    facts: () => _cli_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .AGENT_CLIS */ .iU['claude-code'],
    host: 'anthropic',
    read,
    launch: (call, env) => ({
        args: commandLine(call),
        env: {
            // Left alone, it retries even a bad key for three minutes.
            CLAUDE_CODE_MAX_RETRIES: env.CLAUDE_CODE_MAX_RETRIES ?? '2',
            // Otherwise `@/any/file` in a test's output would put that file in the prompt.
            CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
            // A blind critic must not find the executor's account in the CLI's memory.
            CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
        },
    }),
}));


/***/ })

};
