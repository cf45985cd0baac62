export const id = 784;
export const ids = [784];
export const modules = {

/***/ 90784:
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








const PERMISSIONS = {
    'read-only': ['--deny-tool', 'write'],
    safe: ['--allow-tool', 'write'],
    standard: ['--allow-tool', 'write', 'shell'],
    full: ['--allow-all'],
};
const Event = zod__WEBPACK_IMPORTED_MODULE_7__/* .discriminatedUnion */ .gMt('type', [
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('assistant.message'), data: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ content: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq }) }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('tool.execution_start'),
        data: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ toolName: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, arguments: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .anything */ .D8 }),
    }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('tool.execution_complete'),
        data: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ error: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ code: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq }) }),
    }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('session.error'),
        data: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ message: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, statusCode: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optionalNumber */ .WI }),
    }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('model.call_failure'),
        data: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ errorMessage: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, statusCode: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optionalNumber */ .WI }),
    }),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('result'), exitCode: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optionalNumber */ .WI }),
]);
const Tokens = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    inputTokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9,
    outputTokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9,
    cacheReadTokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9,
    cacheWriteTokens: _cli_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9,
});
const UsageFile = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ modelMetrics: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ usage: Tokens })) });
const usageFile = ({ scratchDir }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratchDir, 'copilot-usage.json');
function launch(call) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(usageFile(call), { force: true });
    return {
        args: [
            ...PERMISSIONS[call.preset],
            ...['--output-format', 'json', '--usage-output-file', usageFile(call)],
            ...['--no-auto-update', '--no-ask-user', '--no-custom-instructions'],
            // GitHub's own server would let the agent act with the Copilot token.
            '--disable-builtin-mcps',
            ...(call.agent.model ? ['--model', call.agent.model] : []),
        ],
        // This one also trusts the checkout, hooks and all.
        env: { COPILOT_ALLOW_ALL: undefined },
    };
}
function read(line, transcript) {
    const event = (0,_cli_transcript_js__WEBPACK_IMPORTED_MODULE_6__/* .parseEvent */ .w)(Event, line);
    switch (event?.type) {
        case 'assistant.message':
            transcript.said(event.data.content);
            return;
        case 'tool.execution_start':
            transcript.used(event.data.toolName, event.data.arguments);
            return;
        case 'tool.execution_complete':
            if (event.data.error.code === 'denied')
                transcript.deniedLast();
            return;
        case 'model.call_failure':
            // Stopping it later would lose its usage, which it writes only at the end.
            if (event.data.statusCode === 429 && !transcript.answered) {
                transcript.giveUp({ message: event.data.errorMessage, status: 429 }, 0);
            }
            return;
        case 'session.error':
            transcript.error = { message: event.data.message, status: event.data.statusCode };
            return;
        case 'result':
            transcript.completed = event.exitCode === 0;
    }
}
function finish(transcript, call) {
    const report = (0,_cli_transcript_js__WEBPACK_IMPORTED_MODULE_6__/* .parseEvent */ .w)(UsageFile, (0,_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .readInside */ .xO)(call.scratchDir, usageFile(call)) ?? '');
    const byModel = Object.entries(report?.modelMetrics ?? {});
    transcript.usage = byModel.map(([model, { usage }]) => ({ model, ...usage }));
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_cli_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .cliAdapter */ .Y)({ facts: () => _cli_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .AGENT_CLIS */ .iU['copilot-cli'], launch, read, finish }));


/***/ })

};
