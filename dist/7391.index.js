export const id = 7391;
export const ids = [7391];
export const modules = {

/***/ 77391:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   agentTool: () => (/* binding */ agentTool)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var ai__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55542);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20011);
/* harmony import */ var _policy_decide_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78837);








const FREE_TEXT = {
    type: 'object',
    properties: {
        input: { type: 'string', description: 'The task, with all that it needs to know' },
    },
    required: ['input'],
};
/** These check the budget themselves, or cost nothing. */
const SELF_LIMITING = ['builtin', 'ollama', 'claude-code', 'mock'];
/** Another agent of the loop, as a tool. */
function agentTool(callee, meter, callAgent) {
    return {
        name: callee.name,
        description: callee.description ?? `Hands a task to the agent "${callee.name}", and gives its reply.`,
        input: validated(callee),
        // No preset can hold a shell agent back.
        concerns: () => (callee.adapter === 'shell' ? ['a tool that may change things'] : []),
        run(input, call, id) {
            const prompt = callee.inputSchema
                ? `Your input:\n${JSON.stringify(input, undefined, 2)}`
                : input.input;
            return delegate(subCall(call, callee, prompt, id, meter), meter, callAgent);
        },
    };
}
function subCall(caller, callee, prompt, id, meter) {
    const { services, depth = 0 } = caller;
    if (depth >= services.maxDepth) {
        throw new Error(`Agents may call agents only ${services.maxDepth} deep (max_depth). Do this yourself.`);
    }
    const { preset, approvals } = (0,_policy_decide_js__WEBPACK_IMPORTED_MODULE_5__/* .delegated */ .kg)({ preset: caller.preset, approvals: caller.agent.approvals }, callee);
    return {
        ...caller,
        // Raw arguments could grant anything, so they need a caller that may do anything.
        agent: {
            ...callee,
            approvals,
            rawArguments: caller.preset === 'full' ? callee.rawArguments : [],
        },
        prompt,
        preset,
        depth: depth + 1,
        allowance: meter.left,
        scratchDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(caller.scratchDir, (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .fingerprint */ .R)(id)),
        services: { ...services, recordSpend: meter.record },
    };
}
async function delegate(call, meter, callAgent) {
    const { agent, allowance, scratchDir } = call;
    const reservation = agent.reserveUsd ?? allowance.usd / 10;
    const mayOverrun = !SELF_LIMITING.includes(agent.adapter) && reservation > allowance.usd;
    const tokens = (allowance.tokens ?? Infinity) <= 0;
    if (mayOverrun || allowance.usd < 0 || tokens)
        return { kind: 'out-of-budget', tokens };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(scratchDir, { recursive: true });
    const { outcome, spend } = await callAgent(call);
    const reserved = {
        agent: agent.name,
        costUsd: 0,
        estimatedCostUsd: reservation,
        inputTokens: 0,
        outputTokens: 0,
    };
    for (const one of spend === 'unknown' ? [reserved] : spend)
        meter.record(one);
    if (outcome.kind !== 'replied' && outcome.kind !== 'failed')
        return outcome;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratchDir, { recursive: true, force: true });
    if (outcome.kind === 'failed')
        throw new Error(outcome.message);
    return outcome.text;
}
function validated({ name, inputSchema = FREE_TEXT }) {
    const ajv = new ajv__WEBPACK_IMPORTED_MODULE_6__.Ajv({ allErrors: true, strict: false, validateSchema: false, logger: false });
    const schema = { type: 'object', ...inputSchema };
    try {
        const fits = ajv.compile(schema);
        return (0,ai__WEBPACK_IMPORTED_MODULE_7__/* .jsonSchema */ .Og)(schema, {
            validate: (value) => fits(value)
                ? { success: true, value }
                : { success: false, error: new Error(ajv.errorsText(fits.errors, { dataVar: 'input' })) },
        });
    }
    catch (error) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('invalid-input-schema', `The input schema of agent "${name}" is not valid: ${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}. Correct it in the agent's file.`);
    }
}


/***/ })

};
