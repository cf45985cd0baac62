export const id = 6835;
export const ids = [6835];
export const modules = {

/***/ 86835:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_permissions)
});

// EXTERNAL MODULE: ./src/loopfile/load.ts
var load = __webpack_require__(38386);
// EXTERNAL MODULE: ./src/agents/facts.ts
var facts = __webpack_require__(28977);
// EXTERNAL MODULE: ./src/loopfile/agent.ts
var loopfile_agent = __webpack_require__(13913);
// EXTERNAL MODULE: ./src/loopfile/graph.ts
var graph = __webpack_require__(65728);
// EXTERNAL MODULE: ./src/loopfile/node.ts
var loopfile_node = __webpack_require__(73826);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
// EXTERNAL MODULE: ./src/scaffold/section.ts
var section = __webpack_require__(52777);
// EXTERNAL MODULE: ./src/scaffold/workflow/needs.ts
var needs = __webpack_require__(67775);
;// CONCATENATED MODULE: ./src/scaffold/permissions.ts








const PRESETS = ['read-only', 'safe', 'standard', 'full'];
function permissionsFor(loop, grants) {
    const commands = [
        ...loop.preflight.flatMap((step) => 'run' in step ? { node: 'preflight', run: step.run } : []),
        ...(loop.setup ? [{ node: 'setup', run: loop.setup.run }] : []),
        ...loop.nodes.flatMap((node) => node.role === 'tester' && node.run ? { node: node.id, run: node.run } : []),
    ];
    const agents = Object.values(loop.agents).flatMap((agent) => rightsOf(agent, loop));
    return { name: loop.name, github: grants, secrets: (0,needs/* secretsOf */.Fj)(loop), agents, commands };
}
function rightsOf(agent, loop) {
    const nodes = new Map();
    for (const { node, writes } of (0,graph/* graphOf */.cQ)(loop.nodes).values()) {
        if (!(0,loopfile_node/* callsAgent */.H4)(node) || !withFallbacks(node.agent, loop).has(agent.name))
            continue;
        const preset = (0,loopfile_agent/* presetOf */.j)(agent, writes);
        nodes.set(preset, [...(nodes.get(preset) ?? []), node.id]);
    }
    // A generated graph or another agent may still call it, so show the most that it could get.
    if (nodes.size === 0)
        nodes.set((0,loopfile_agent/* presetOf */.j)(agent, true), []);
    const also = [
        ...(agent.rawArguments.length > 0 ? [`raw arguments: ${agent.rawArguments.join(' ')}`] : []),
        ...(agent.toolsets ? [`tools: ${agent.toolsets.map(describeToolset).join(', ')}`] : []),
        ...(agent.approvals ? [`approvals: ${agent.approvals}`] : []),
    ];
    const { name, adapter } = agent;
    return [...nodes].map(([preset, ids]) => ({
        agent: name,
        adapter,
        preset,
        nodes: ids,
        may: describeFully(adapter, preset),
        also,
    }));
}
/** A preset that is described as adding to the one below needs that one's description too. */
function describeFully(adapter, preset) {
    const own = (0,facts/* describePreset */.D)(adapter, preset);
    const below = PRESETS[PRESETS.indexOf(preset) - 1];
    return below && own.startsWith('Also ') ? [...describeFully(adapter, below), own] : [own];
}
/** An agent and its chain of fallbacks. */
function withFallbacks(name, { agents }) {
    const names = new Set([name]);
    // A set's iteration goes on to what is added meanwhile.
    for (const next of names)
        names.add(agents[next]?.fallback ?? next);
    return names;
}
function describeToolset(toolset) {
    if (toolset.kind === 'group')
        return toolset.name;
    return toolset.kind === 'agent'
        ? `the agent ${toolset.agent}`
        : `the MCP server \`${[toolset.command, ...toolset.args].join(' ')}\``;
}
function renderPermissions({ name, github, secrets, agents, commands, }) {
    const jobs = Object.entries(github).flatMap(([job, grants = []]) => (0,section/* section */.u)(`GitHub, in the job "${job}":`, grants.map(({ scope, access, reason }) => `${`${scope}: ${access}`.padEnd(20)} # ${reason}`)));
    const rights = agents.flatMap(({ agent, adapter, preset, nodes, may, also }) => [
        `${agent} (${adapter}) is ${preset}${nodes.length > 0 ? ` in ${(0,format/* shortList */.pg)(nodes)}` : ' at most, if it is called'}`,
        ...[...may, ...also].map((line) => `  ${line}`),
    ]);
    return [
        `What ${name} needs and may do`,
        ...jobs,
        ...(0,section/* section */.u)('Secrets:', secrets),
        ...(0,section/* section */.u)("Agents, which never get GitHub's token:", rights),
        ...(0,section/* section */.u)('Commands, which run in a shell:', commands.map(({ node, run }) => `${node}: ${(0,truncate/* oneLine */.TN)(run)}`)),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/scaffold/destination.ts
var destination = __webpack_require__(20538);
// EXTERNAL MODULE: ./src/scaffold/workflow/design.ts
var design = __webpack_require__(65786);
// EXTERNAL MODULE: ./src/scaffold/workflow/generate.ts + 5 modules
var generate = __webpack_require__(32585);
// EXTERNAL MODULE: ./src/cli/flags/loop.ts
var loop = __webpack_require__(65738);
// EXTERNAL MODULE: ./src/cli/flags/workflow.ts
var workflow = __webpack_require__(21233);
;// CONCATENATED MODULE: ./src/cli/commands/permissions.ts







const permissions = {
    define(command) {
        command.addArgument((0,loop/* loopfileArgument */.Ii)()).addOption((0,workflow/* deliverOption */.F)());
    },
    async run([file], flags, { cwd, env }) {
        const { loop, path } = await (0,load/* loadLoop */.tt)({ cwd, path: file, allowMissingInputs: true });
        const { deliver, queue } = await (0,generate/* withRecordedFlags */.OK)(await (0,destination/* destinationOf */.M)(cwd, env), path, flags);
        const json = permissionsFor(loop, queue ? design/* QUEUE_GRANTS */.iH : (0,design/* designOf */.et)(loop, deliver).grants);
        return { json, text: renderPermissions(json) };
    },
};
/* harmony default export */ const commands_permissions = (permissions);


/***/ }),

/***/ 65738:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ii: () => (/* binding */ loopfileArgument),
/* harmony export */   Ko: () => (/* binding */ readInputs),
/* harmony export */   SP: () => (/* binding */ readGoal),
/* harmony export */   lP: () => (/* binding */ goalOption),
/* harmony export */   pf: () => (/* binding */ defineInputs),
/* harmony export */   xk: () => (/* binding */ baseOption)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78710);
/* harmony import */ var _values_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48276);
/* harmony import */ var _parsers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91466);
// The arguments and flags that say which loop is meant, and with what goal and inputs.





const loopfileArgument = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Argument */ .ef('[file]', 'the loopfile; by default loopseal.yaml');
const goalOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--goal <text>', "replace the loopfile's goal; - reads it from stdin");
const baseOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--base <ref>', 'count the change from where HEAD left this branch or commit');
async function readGoal(flag) {
    if (flag !== '-')
        return flag;
    const { text } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 38321, 23));
    return text(process.stdin);
}
function defineInputs(command) {
    return command
        .option('--input <name=value>', "a value for one of the loop's inputs; may be repeated", _parsers_js__WEBPACK_IMPORTED_MODULE_3__/* .repeated */ .ZD)
        .option('--input-json <object>', 'values for the inputs, as JSON');
}
/** `--input` wins over `--input-json`. */
function readInputs({ input = [], inputJson = '{}' }) {
    const pairs = input.map((pair) => {
        const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
        if (name === undefined) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('usage', `--input ${pair} has no value. Write it as --input name=value.`);
        }
        return [name, value];
    });
    return { ...parseObject(inputJson), ...Object.fromEntries(pairs) };
}
function parseObject(json) {
    const refusal = (problem) => new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('usage', `--input-json ${problem}. Write it as --input-json '{"name": "value"}'.`);
    let value;
    try {
        value = JSON.parse(json);
    }
    catch (error) {
        throw refusal(`is not JSON (${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error)})`);
    }
    if (!(0,_values_records_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u)(value))
        throw refusal('is not an object');
    return value;
}


/***/ }),

/***/ 13913:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ presetOf)
/* harmony export */ });
/** An agent that names no preset may edit only in a node that changes the work. */
function presetOf({ preset }, writes) {
    return preset ?? (writes ? 'safe' : 'read-only');
}


/***/ })

};
