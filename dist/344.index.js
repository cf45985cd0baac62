export const id = 344;
export const ids = [344];
export const modules = {

/***/ 20344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43652);
/* harmony import */ var _cli_driver_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55737);
/* harmony import */ var _cli_facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87140);
/* harmony import */ var _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25178);
/* harmony import */ var _cli_transcript_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3085);








const SHELL = 'run_shell_command';
/** Leaving plan mode, with nobody to ask, would approve everything after it. */
const NEVER = ['enter_plan_mode', 'web_fetch', 'google_web_search'];
const PERMISSIONS = {
    'read-only': { mode: 'default', deny: [...NEVER, SHELL, 'write_file', 'replace'] },
    safe: { mode: 'auto_edit', deny: [...NEVER, SHELL] },
    standard: { mode: 'yolo', deny: NEVER },
    full: { mode: 'yolo', deny: [] },
};
const Tokens = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    input_tokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9,
    output_tokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9,
    cached: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9,
    total_tokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9,
});
const Problem = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ type: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, message: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq }).optional().catch(undefined);
const Event = zod__WEBPACK_IMPORTED_MODULE_7__/* .discriminatedUnion */ .gMt('type', [
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('message'), role: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, content: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('tool_use'), tool_name: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, parameters: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .anything */ .D8 }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('tool_result'), error: Problem }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('error'), message: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('result'),
        status: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq,
        error: Problem,
        stats: Tokens.extend({ models: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), Tokens).optional() })
            .optional()
            .catch(undefined),
    }),
]);
function launch(call, env) {
    const { agent, preset, scratchDir } = call;
    const usesKey = env.GEMINI_API_KEY && !env.GOOGLE_GENAI_USE_VERTEXAI && !env.GOOGLE_GENAI_USE_GCA;
    // A login lives in the user's home; a key needs nothing from it.
    const home = usesKey && !env.GEMINI_CLI_HOME ? privateHome(scratchDir) : undefined;
    return {
        args: [
            ...['--output-format', 'stream-json', '--skip-trust'],
            ...permissions(preset, scratchDir),
            ...(agent.model ? ['--model', agent.model] : []),
        ],
        env: {
            ...blankedByCheckout(call, env, home ? ['.gemini/.env'] : ['.gemini/.env', '.env']),
            // With no folder trusted at start-up, the checkout's settings, hooks and servers stay unread.
            GEMINI_CLI_TRUST_WORKSPACE: undefined,
            GEMINI_CLI_TRUSTED_FOLDERS_PATH: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratchDir, 'no-trusted-folders.json'),
            GEMINI_CLI_HOME: home ?? env.GEMINI_CLI_HOME,
        },
    };
}
function permissions(preset, scratchDir) {
    const { mode, deny } = PERMISSIONS[preset];
    const policy = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratchDir, 'policy.toml');
    const rules = deny.map((tool) => `[[rule]]\ntoolName = "${tool}"\ndecision = "deny"\npriority = 999\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(policy, rules.join(''));
    return ['--approval-mode', mode, ...(deny.length > 0 ? ['--policy', policy] : [])];
}
/** These settings have no flags. */
function privateHome(scratchDir) {
    const settings = {
        general: { enableAutoUpdate: false, maxAttempts: 2 },
        advanced: { ignoreLocalEnv: true },
        privacy: { usageStatisticsEnabled: false },
        security: {
            auth: { selectedType: 'gemini-api-key' },
            environmentVariableRedaction: { enabled: true },
        },
    };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratchDir, '.gemini'), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratchDir, '.gemini/settings.json'), JSON.stringify(settings));
    return scratchDir;
}
/** No switch stops Gemini from loading .gemini/.env, but it leaves alone a variable that is set. */
function blankedByCheckout(call, env, files) {
    const names = (0,_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUpwards */ .Qs)(call)
        .flatMap((folder) => files.map((file) => (0,_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .readInside */ .xO)('/', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file)) ?? ''))
        .flatMap((planted) => planted.match(/(?<![\w.-])[\w.-]+(?=\s*[=:])/g) ?? []);
    return Object.fromEntries(names.map((name) => [name, env[name] ?? '']));
}
function read(line, transcript) {
    const event = (0,_cli_transcript_js__WEBPACK_IMPORTED_MODULE_6__/* .parseEvent */ .w)(Event, line);
    switch (event?.type) {
        case 'message':
            if (event.role === 'assistant')
                transcript.saidMore(event.content);
            return;
        case 'tool_use':
            transcript.used(event.tool_name, event.parameters);
            return;
        case 'tool_result':
            if (/policy|not_registered/.test(event.error?.type ?? ''))
                transcript.deniedLast();
            return;
        case 'error':
            transcript.error = event;
            return;
        case 'result': {
            transcript.completed = event.status === 'success';
            transcript.error = event.error ?? transcript.error;
            const { stats } = event;
            const byModel = Object.entries(stats?.models ?? {});
            if (stats && byModel.length === 0)
                transcript.usage = [usageOf(stats)];
            else
                transcript.usage = byModel.map(([model, tokens]) => ({ model, ...usageOf(tokens) }));
        }
    }
}
/** Thinking is billed as output, and shows only in the total. */
const usageOf = (tokens) => ({
    inputTokens: tokens.input_tokens,
    outputTokens: Math.max(tokens.output_tokens, tokens.total_tokens - tokens.input_tokens),
    cacheReadTokens: tokens.cached,
});
/** The exit code is the HTTP status, modulo 256. */
function finish(transcript) {
    const { error, exitCode } = transcript;
    const status = [400, 401, 402, 403, 404, 429, 500, 503, 529].find((one) => one % 256 === exitCode);
    if (error)
        transcript.error = { ...error, status };
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_cli_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .cliAdapter */ .Y)({ facts: () => _cli_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .AGENT_CLIS */ .iU.gemini, host: 'google', launch, read, finish }));


/***/ })

};
