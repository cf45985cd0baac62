export const id = 8570;
export const ids = [8570];
export const modules = {

/***/ 8449:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ buildGuards),
  f: () => (/* binding */ buildLoop)
});

// EXTERNAL MODULE: ./src/loopfile/document/scalars.ts
var scalars = __webpack_require__(63445);
// EXTERNAL MODULE: ./src/loopfile/written.ts
var loopfile_written = __webpack_require__(1039);
;// CONCATENATED MODULE: ./src/loopfile/build/agents.ts

function buildAgent(name, agent, file = {}) {
    const { adapter = 'builtin', permissions, env = {}, price } = agent;
    const { preset, raw } = typeof permissions === 'object' ? permissions : { preset: permissions };
    const instructions = [file.instructions, agent.instructions?.trim()].filter(Boolean);
    return {
        name,
        adapter,
        model: agent.model ?? file.model,
        env,
        preset,
        rawArguments: raw?.[adapter] ?? [],
        command: agent.command,
        fallback: agent.fallback,
        reserveUsd: agent.reserve_usd,
        price: price && { input: price.input, output: price.output },
        instructions: instructions.join('\n\n') || undefined,
        description: file.description,
        inputSchema: file.input_schema,
        api: agent.api,
        baseUrl: agent.base_url,
        toolsets: (agent.toolsets ?? file.toolsets)?.map(buildToolset),
        approvals: agent.approvals,
        skills: (0,loopfile_written/* listOf */.c3)(agent.skills),
    };
}
function buildToolset(toolset) {
    if (typeof toolset === 'string')
        return { kind: 'group', name: toolset };
    const { agent, mcp = '', command = '', args = [], env = {} } = toolset;
    return agent ? { kind: 'agent', agent } : { kind: 'mcp', name: mcp, command, args, env };
}

// EXTERNAL MODULE: ./src/loopfile/build/nodes.ts
var nodes = __webpack_require__(47142);
;// CONCATENATED MODULE: ./src/loopfile/build/loop.ts




const DEFAULT_LEDGER = '.loopseal/ledger.jsonl';
const SECONDS_IN = { m: 60, h: 3600, d: 86_400 };
/** @param written One that has passed the schema and the rules. */
function buildLoop(written, files) {
    const { name = '', goal = '', concurrency = 4, precheck = false } = written;
    const policy = buildPolicy(written);
    const guards = buildGuards(written);
    const graph = (0,loopfile_written/* entriesOf */.Mc)(written.graph).map(([id, node]) => [id, { ...node, rubric: files.rubrics.get(id) ?? node.rubric }]);
    const agents = (0,loopfile_written/* entriesOf */.Mc)(written.agents).map(([id, agent]) => [id, buildAgent(id, agent, files.agents.get(id))]);
    return {
        name: name.trim(),
        goal: goal.trim(),
        description: written.description,
        agents: Object.fromEntries(agents),
        nodes: (0,nodes/* buildNodes */._)(Object.fromEntries(graph), {
            allPass: policy.kind === 'all-pass',
            isolateAll: guards.holdout.length > 0,
        }),
        rails: buildRails(written.rails ?? {}),
        policy,
        concurrency,
        precheck,
        guards,
        setup: buildSetup(written),
        ledger: buildLedger(written),
        inputs: (written.inputs ?? {}),
        inputValues: {},
        triggers: (written.triggers ?? []).map(buildTrigger),
        preflight: (written.preflight ?? []).map(({ step, run, done = false }) => run === undefined ? { step, done } : { step, run }),
        files: files.paths,
    };
}
function buildGuards(written) {
    const { protect = [], scope } = written;
    const { paths, on_change: onChange = 'restore' } = typeof protect === 'string' || Array.isArray(protect) ? { paths: protect } : protect;
    return {
        protect: (0,loopfile_written/* listOf */.c3)(paths),
        onProtectedChange: onChange,
        scope: scope === undefined ? undefined : (0,loopfile_written/* listOf */.c3)(scope),
        require: written.require,
        noWeakerTests: written.no_weaker_tests ?? false,
        holdout: (0,loopfile_written/* listOf */.c3)(written.holdout),
        verifyDeps: written.verify_deps ?? false,
        canary: written.canary,
    };
}
function buildRails(rails) {
    return {
        maxIterations: rails.max_iterations ?? 0,
        maxCostUsd: rails.max_cost_usd ?? 0,
        maxWallMinutes: rails.max_wall_minutes,
        maxTokens: rails.max_tokens,
        stallAfter: rails.stall_after,
        replanLimit: rails.replan_limit ?? 1,
        gateTimeoutSeconds: rails.gate_timeout,
        maxDepth: rails.max_depth ?? 5,
    };
}
function buildPolicy({ verdict }) {
    const { quorum, weighted } = typeof verdict?.policy === 'object' ? verdict.policy : {};
    if (quorum !== undefined)
        return { kind: 'quorum', count: quorum };
    return weighted === undefined ? { kind: 'all-pass' } : { kind: 'weighted', share: weighted };
}
function buildSetup({ setup }) {
    const { run, env = {}, timeout_ms } = typeof setup === 'object' ? setup : { run: setup };
    return run === undefined ? undefined : { run, env, timeoutMs: timeout_ms ?? nodes/* DEFAULT_TIMEOUT_MS */.t };
}
function buildLedger({ ledger = false }) {
    const choice = typeof ledger === 'string' ? ((0,scalars/* booleanIn */.gr)(ledger) ?? ledger) : ledger;
    return choice === true ? DEFAULT_LEDGER : choice || undefined;
}
function buildTrigger(trigger) {
    if (typeof trigger === 'string')
        return { kind: trigger };
    if ('cron' in trigger)
        return { kind: 'cron', expression: trigger.cron.trim() };
    if ('verified' in trigger)
        return { kind: 'verified', loop: trigger.verified };
    if ('file_change' in trigger)
        return { kind: 'file_change', globs: (0,loopfile_written/* listOf */.c3)(trigger.file_change) };
    const interval = String(trigger.interval);
    const unit = SECONDS_IN[interval.slice(-1)] ?? 1;
    return { kind: 'interval', seconds: Number.parseFloat(interval) * unit };
}


/***/ }),

/***/ 47142:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ buildNodes),
/* harmony export */   t: () => (/* binding */ DEFAULT_TIMEOUT_MS)
/* harmony export */ });
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56261);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65728);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1039);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10939);
/* harmony import */ var _panels_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65000);





const DEFAULT_TIMEOUT_MS = 30 * _values_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE_MS */ .kg;
const LONGER_TIMEOUTS_MS = {
    executor: _values_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR_MS */ .iQ,
    gate: _values_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY_MS */ .sO,
};
const DEFAULT_ROUNDS = 3;
const DEFAULT_THRESHOLD = 0.7;
/** @param graph One that has passed the rules. */
function buildNodes(graph, settings) {
    const { earlier = [] } = settings;
    const written = new Map((0,_written_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(graph));
    const memberIds = new Map();
    for (const { id } of [...earlier, ...[...written].flatMap((entry) => (0,_panels_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(...entry))]) {
        memberIds.set((0,_panels_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenId */ .Xj)(id), [...(memberIds.get((0,_panels_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenId */ .Xj)(id)) ?? []), id]);
    }
    const expand = (names) => names.flatMap((name) => memberIds.get(name) ?? []);
    const nodes = [...written].flatMap(([name, node]) => (0,_panels_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(name, node).map((member, index) => {
        const probe = node.probe && settings.allPass && index > 0 ? `${name}@1` : undefined;
        const after = [...expand((0,_panels_js__WEBPACK_IMPORTED_MODULE_3__/* .dependenciesOf */ .hk)(node)), ...(0,_written_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(probe)];
        return buildNode(node, { ...member, after, of: expand((0,_written_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(node.of)), probe }, settings);
    }));
    const ordered = (0,_order_js__WEBPACK_IMPORTED_MODULE_4__/* .inDependencyOrder */ .V)(nodes);
    inheritRounds([...earlier, ...ordered], written);
    return ordered;
}
function buildNode(node, member, settings) {
    const { role = 'executor', weight = 1 } = node;
    const { id, after, agent, of, probe } = member;
    const timeoutMs = node.timeout_ms ?? LONGER_TIMEOUTS_MS[role] ?? DEFAULT_TIMEOUT_MS;
    const prompt = node.prompt?.trim() || undefined;
    const common = { id, after, weight, timeoutMs };
    if (role === 'gate')
        return { role, ...common, prompt };
    if (role === 'tester')
        return buildTester(node, common);
    return buildAgentNode({ ...node, role, of }, { ...common, agent, prompt, probe }, settings);
}
function buildAgentNode(node, common, { isolateAll }) {
    const { role, of, threshold } = node;
    switch (role) {
        case 'planner': {
            const { rounds = DEFAULT_ROUNDS, generates, coverage } = node;
            return { role, ...common, rounds, generatesGraph: generates === 'graph', coverage };
        }
        case 'executor': {
            const isolated = isolateAll || (node.isolated ?? false);
            return { role, ...common, freshContext: node.context === 'fresh', isolated };
        }
        case 'critic': {
            const { blind = false, block_on: blockOn } = node;
            return { role, ...common, of, blind, threshold, blockOn };
        }
        case 'judge': {
            const rubric = node.rubric?.trim();
            return { role, ...common, of, rubric, threshold: threshold ?? DEFAULT_THRESHOLD };
        }
        case 'synthesizer':
            return { role, ...common, adjudicate: node.adjudicate ?? false };
    }
}
function buildTester(node, common) {
    const { run, scan, env = {}, retries = 0, report, focus } = node;
    const expect = expectation(node);
    return { role: 'tester', ...common, run, scan, expect, env, retries, report, focus };
}
function expectation({ expect = 'exit 0' }) {
    return typeof expect === 'string' ? { exit: Number(expect.slice('exit'.length)) } : expect;
}
/** A planner with no `rounds` of its own takes the most that any of its critics has. */
function inheritRounds(nodes, written) {
    const fromCritics = new Map();
    for (const { node, checksPlan, concerns } of (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .graphOf */ .cQ)(nodes).values()) {
        const rounds = written.get((0,_panels_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenId */ .Xj)(node.id))?.rounds;
        if (!checksPlan || rounds === undefined)
            continue;
        for (const id of concerns)
            fromCritics.set(id, Math.max(rounds, fromCritics.get(id) ?? 0));
    }
    for (const node of nodes) {
        const own = written.get((0,_panels_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenId */ .Xj)(node.id));
        if (node.role === 'planner' && own) {
            node.rounds = own.rounds ?? fromCritics.get(node.id) ?? node.rounds;
        }
    }
}


/***/ }),

/***/ 10939:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ inDependencyOrder),
/* harmony export */   m: () => (/* binding */ orderOf)
/* harmony export */ });
/** A depth-first search with its own stack, as a chain may be thousands long. */
function orderOf(dependencies) {
    const done = new Set();
    const cycles = [];
    const inCycle = new Set();
    /** For each id on the path, the dependencies that are still to be visited. */
    const open = new Map();
    const path = [];
    const enter = (id) => {
        const needs = dependencies.get(id);
        if (!needs || done.has(id))
            return;
        if (!open.has(id)) {
            open.set(id, needs.values());
            path.push(id);
        }
        else if (!inCycle.has(id)) {
            const cycle = path.slice(path.indexOf(id));
            cycle.forEach((member) => inCycle.add(member));
            cycles.push([...cycle, id]);
        }
    };
    for (const start of dependencies.keys()) {
        enter(start);
        for (let id = path.at(-1); id !== undefined; id = path.at(-1)) {
            const next = open.get(id)?.next().value;
            if (next !== undefined)
                enter(next);
            else {
                open.delete(id);
                done.add(id);
                path.pop();
            }
        }
    }
    return { order: [...done], cycles };
}
/** @param nodes With no cycle among them. */
function inDependencyOrder(nodes) {
    const byId = new Map(nodes.map((node) => [node.id, node]));
    const { order } = orderOf(new Map(nodes.map(({ id, after }) => [id, after])));
    return order.flatMap((id) => byId.get(id) ?? []);
}


/***/ }),

/***/ 65000:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xj: () => (/* binding */ writtenId),
/* harmony export */   co: () => (/* binding */ writtenCallsAgent),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   lS: () => (/* binding */ membersOf)
/* harmony export */ });
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57327);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1039);


const writtenCallsAgent = ({ role }) => role !== undefined && role !== 'tester' && role !== 'gate';
/** The nodes that a written one gives: itself, or the members of its panel. */
function membersOf(id, node) {
    const { panel, agent = '' } = node;
    if (panel === undefined || !writtenCallsAgent(node))
        return [{ id, agent }];
    const agents = Array.isArray(panel) ? panel : Array(panel).fill(agent);
    return agents.map((member, index) => ({ id: `${id}@${index + 1}`, agent: member }));
}
/** The id under which a node, or its panel, is written. */
const writtenId = (id) => id.replace(/@\d+$/, '');
/** `of` implies `after`, whatever the role. */
const dependenciesOf = ({ after, of }) => (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .A)([...(0,_written_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(after), ...(0,_written_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(of)]);


/***/ }),

/***/ 18330:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ checkSchema)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55595);
/* harmony import */ var _scalars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63445);
/* harmony import */ var _schema_flaw_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74716);




/** Putting one in words is slow, and an alias can repeat a mistake thousands of times. */
const MAX_FLAWS = 1000;
const TOO_MANY_FLAWS = {
    path: [],
    message: `Checking stopped after ${MAX_FLAWS} problems.`,
    fix: 'Fix these, and check again.',
};
/**
 * Checks `source.data` and tidies it in place. A quoted number becomes a number, and `run: true`
 * the text that was typed. Values that are still wrong become undefined, so that further rules can
 * trust the types of what is left, and one pass reports every problem.
 */
function checkSchema(source, { validate }) {
    const errors = () => (validate(source.data) ? [] : validate.errors)
        // These two only sum up an error that is also reported on its own.
        .filter(({ keyword }) => keyword !== 'if' && keyword !== 'propertyNames')
        .map((error) => ({ error, path: pathOf(error.instancePath, source.data) }));
    for (const { error, path } of errors()) {
        const meant = error.keyword === 'type' ? intendedValue(error, source, path) : undefined;
        if (meant !== undefined)
            setValue(source, path, meant);
    }
    const found = errors();
    if (found.length > MAX_FLAWS) {
        source.data = undefined;
        const first = found.slice(0, MAX_FLAWS).map(({ error, path }) => (0,_schema_flaw_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaFlaw */ .Av)(error, path));
        return { flaws: [TOO_MANY_FLAWS, ...first], explains: () => true };
    }
    const misspelt = new Set(found.flatMap(({ error, path }) => intendedKey(error, path)));
    const flaws = found
        .map(({ error, path }) => (0,_schema_flaw_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaFlaw */ .Av)(error, path))
        // A key that is only misspelt is not also reported as missing.
        .filter(({ path }) => !misspelt.has(JSON.stringify(path)) || source.nodeAt(path));
    const dropped = flaws.map(({ path }) => outermostList(path));
    for (const path of dropped)
        setValue(source, path, undefined);
    const wrong = new Set([...misspelt, ...dropped.map((path) => JSON.stringify(path))]);
    return {
        flaws,
        explains: ({ path }) => path.some((_, end) => wrong.has(JSON.stringify(path.slice(0, end + 1)))),
    };
}
/** What a scalar of the wrong type plainly stands for. */
function intendedValue(error, source, path) {
    const types = (0,_schema_flaw_js__WEBPACK_IMPORTED_MODULE_2__/* .typesOf */ .pl)(error.parentSchema);
    if (typeof error.data === 'string')
        return (0,_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarIn */ .IO)(error.data, types);
    const node = source.nodeAt(path);
    return types.includes('string') && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.value !== null
        ? node.source
        : undefined;
}
/** The path, as JSON, of the key that an unknown one was probably meant to be. */
function intendedKey(error, path) {
    if (error.keyword !== 'additionalProperties')
        return [];
    const known = Object.keys(error.parentSchema.properties ?? {});
    const key = (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .intendedWord */ .yB)(error.params.additionalProperty, known);
    return key === undefined ? [] : [JSON.stringify([...path, key])];
}
/** A list with a wrong item is dropped whole, since a hole would break its type. */
function outermostList(path) {
    const item = path.findIndex((step) => typeof step === 'number');
    return item < 0 ? path : path.slice(0, item);
}
/** Reads a JSON Pointer. Only the data can tell an index from a key that is a number. */
function pathOf(pointer, data) {
    let holder = data;
    return pointer
        .split('/')
        .slice(1)
        .map((escaped) => {
        const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
        const step = Array.isArray(holder) ? Number(key) : key;
        holder = holder[step];
        return step;
    });
}
function setValue(source, path, value) {
    const last = path.at(-1);
    if (last === undefined) {
        source.data = value;
        return;
    }
    const holder = path
        .slice(0, -1)
        .reduce((outer, step) => outer?.[step], source.data);
    if (holder)
        holder[last] = value;
}


/***/ }),

/***/ 50894:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M1: () => (/* binding */ MAX_NESTING),
/* harmony export */   PB: () => (/* binding */ TOO_DEEP),
/* harmony export */   S0: () => (/* binding */ MAX_TOKENS),
/* harmony export */   gG: () => (/* binding */ Expansion),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES)
/* harmony export */ });
/* unused harmony exports MAX_ALIASES, MAX_ENTRIES, MAX_EXPANDED_SIZE */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);

const MAX_FILE_BYTES = 1024 * 1024;
/** Keys, values, comments and punctuation. The parser keeps about half a kilobyte for each. */
const MAX_TOKENS = 250_000;
const MAX_ALIASES = 10_000;
const MAX_NESTING = 64;
/** In one map or list. Reporting a mistake in each takes quadratic time. */
const MAX_ENTRIES = 20_000;
/** Characters of data, once every alias is replaced by what it stands for. */
const MAX_EXPANDED_SIZE = 8 * MAX_FILE_BYTES;
/** What a value counts for beside its text, so that many small ones add up too. */
const VALUE_SIZE = 32;
const TOO_DEEP = {
    message: `This is nested more than ${MAX_NESTING} levels deep.`,
    fix: 'Flatten it.',
};
/** Measures a document as its aliases would expand it, without expanding them. */
class Expansion {
    targets = new Map();
    /** The first limit that the document passes. */
    flaw;
    anchors = new Map();
    constructor(root) {
        this.measure(root, 0);
    }
    measure(node, level) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) || this.flaw)
            return { size: 0, depth: 0 };
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(node) && node.items.length > MAX_ENTRIES) {
            const message = `This has ${node.items.length} entries; the limit is ${MAX_ENTRIES}.`;
            return this.refuse(node, { message, fix: 'Split the file.' });
        }
        // An anchor counts once its value has ended, so an alias inside that value finds nothing.
        if (node.anchor)
            this.anchors.delete(node.anchor);
        const extent = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) ? this.measureAlias(node) : this.measureContents(node, level);
        if (level + extent.depth > MAX_NESTING)
            return this.refuse(node, TOO_DEEP);
        if (extent.size > MAX_EXPANDED_SIZE) {
            return this.refuse(node, {
                message: `With its aliases expanded, this is over ${MAX_EXPANDED_SIZE / 2 ** 20} MB.`,
                fix: 'Use fewer aliases, or aliases of smaller values.',
            });
        }
        if (node.anchor)
            this.anchors.set(node.anchor, { ...extent, node });
        return extent;
    }
    measureContents(node, level) {
        const total = {
            size: VALUE_SIZE + ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? (node.source?.length ?? 0) : 0),
            depth: 0,
        };
        const items = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(node) ? node.items : [];
        for (const child of items.flatMap((item) => ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO)(item) ? [item.key, item.value] : item))) {
            const { size, depth } = this.measure(child, level + 1);
            total.size += size;
            total.depth = Math.max(total.depth, depth + 1);
        }
        return total;
    }
    measureAlias(alias) {
        const target = this.anchors.get(alias.source);
        if (!target) {
            return this.refuse(alias, {
                message: `*${alias.source} is read as an alias, but no value before it has that anchor.`,
                fix: 'If it is a glob or text, put it in quotes.',
            });
        }
        this.targets.set(alias, target.node);
        if (this.targets.size <= MAX_ALIASES)
            return target;
        return this.refuse(alias, {
            message: `The file has more than ${MAX_ALIASES} aliases.`,
            fix: 'Use fewer.',
        });
    }
    refuse(node, words) {
        this.flaw ??= { offset: node.range?.[0] ?? 0, ...words };
        return { size: 0, depth: 0 };
    }
}


/***/ }),

/***/ 55595:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dt: () => (/* binding */ pathName),
/* harmony export */   Of: () => (/* binding */ refusalOf),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   Vw: () => (/* binding */ formatProblem),
/* harmony export */   W3: () => (/* binding */ formatWarning),
/* harmony export */   al: () => (/* binding */ inOrder),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   yB: () => (/* binding */ intendedWord)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98488);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60613);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57327);





const MAX_SHOWN = 100;
const MAX_WORD_LENGTH = 100;
const MIN_ABBREVIATION = 4;
function formatProblem({ file, line, column, message, fix }, label = '') {
    return `${file}:${line}:${column}: ${label}${message} ${fix}`;
}
const formatWarning = (warning) => formatProblem(warning, 'warning: ');
/** In reading order, and each once: through an alias, one mistake is met many times. */
function inOrder(problems) {
    const distinct = new Map(problems.map((problem) => [formatProblem(problem), problem]));
    const files = (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .A)(problems.map(({ file }) => file));
    return [...distinct.values()].sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column);
}
function refusalOf(code, file, problems) {
    const shown = problems.slice(0, MAX_SHOWN);
    const omitted = problems.length - shown.length;
    const lines = [
        `${file} has ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(problems.length, 'problem')}:`,
        ...shown.map((problem) => formatProblem(problem)),
        ...(omitted > 0 ? [`… and ${omitted} more.`] : []),
    ];
    return new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P(code, lines.join('\n'), {
        problems: shown,
        total: problems.length,
        shown: shown.length,
        omitted,
    });
}
/** `graph.test.after[0]` */
function pathName(path) {
    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
    return (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(steps.join('').replace(/^\./, '')) || 'The file';
}
/** A user's value, short enough for a message. */
const quoted = (value) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(typeof value === 'number' ? String(value) : JSON.stringify(value), 80);
/** The known word that `word` misspells, shortens or writes in another case. */
function intendedWord(word, known) {
    const snakeCase = word
        .slice(0, MAX_WORD_LENGTH)
        .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
        .toLowerCase();
    const isAbbreviationOf = (other) => snakeCase.length >= MIN_ABBREVIATION && other.startsWith(snakeCase);
    return (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(snakeCase, known) ?? known.find(isAbbreviationOf);
}
/** The fix for a word that is not among the known ones. */
function suggestion(word, known) {
    const meant = intendedWord(word, known);
    if (meant !== undefined)
        return `Did you mean "${meant}"?`;
    return known.length === 0 ? 'Remove it.' : `Use one of: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(known.join(', '), 400)}.`;
}


/***/ }),

/***/ 63445:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ scalarIn),
/* harmony export */   Po: () => (/* binding */ numberIn),
/* harmony export */   gr: () => (/* binding */ booleanIn)
/* harmony export */ });
/** The number in text such as "5" or "0.7". */
function numberIn(text) {
    return /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(text.trim()) ? Number(text) : undefined;
}
/** The answer in text such as "true", or the `yes` and `off` of YAML 1.1. */
function booleanIn(text) {
    if (/^(true|yes|on)$/i.test(text.trim()))
        return true;
    return /^(false|no|off)$/i.test(text.trim()) ? false : undefined;
}
/** The number or boolean in `text`, if it is one of the JSON Schema `types`. */
function scalarIn(text, types) {
    const numeric = types.includes('number') || types.includes('integer');
    const number = numeric ? numberIn(text) : undefined;
    return number ?? (types.includes('boolean') ? booleanIn(text) : undefined);
}


/***/ }),

/***/ 74716:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Av: () => (/* binding */ schemaFlaw),
/* harmony export */   Bv: () => (/* binding */ inlineYaml),
/* harmony export */   pl: () => (/* binding */ typesOf)
/* harmony export */ });
/* unused harmony export typeName */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _values_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48276);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55595);



const TYPE_NAMES = {
    string: 'text',
    integer: 'a whole number',
    number: 'a number',
    boolean: 'true or false',
    array: 'a list',
    object: 'a map',
};
const BOUNDS = { '>=': 'at least', '<=': 'at most', '>': 'above', '<': 'below' };
const typesOf = (schema) => [schema.type ?? []].flat();
/** `text, a list or a map` */
function typeName(schema) {
    const names = typesOf(schema).map((type) => TYPE_NAMES[type] ?? type);
    return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' or ');
}
/** A value as one line of YAML. */
const inlineYaml = (value) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(value, { collectionStyle: 'flow', lineWidth: 0 }).trim();
/** Puts one of ajv's errors, about the value at `path`, in words that say what to do. */
function schemaFlaw(error, path) {
    const refused = { path, value: error.data, schema: error.parentSchema };
    if (error.propertyName !== undefined)
        return invalidName(refused, error.propertyName);
    switch (error.keyword) {
        case 'required':
            return missingKey(refused, error.params.missingProperty);
        case 'additionalProperties':
            return unknownKey(refused, error.params.additionalProperty);
        case 'type':
            return wrongType(refused);
        case 'enum':
            return unknownWord(refused, error.params.allowedValues.map(String));
        case 'pattern':
            return wrongPattern(refused);
        default:
            return {
                path,
                message: `${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .pathName */ .Dt)(path)} ${brokenBound(error)}.`,
                fix: exampleFix(refused),
            };
    }
}
function invalidName({ path, schema }, key) {
    return {
        path: [...path, key],
        atKey: true,
        message: `${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key)} cannot be a name in ${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .pathName */ .Dt)(path)}.`,
        fix: schema.patternErrorMessage ?? (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(key, (schema.enum ?? []).map(String)),
    };
}
function missingKey({ path, schema }, key) {
    const example = exampleOf(key, schema.properties?.[key] ?? {});
    return {
        path: [...path, key],
        message: `${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .pathName */ .Dt)(path)} has no "${key}".`,
        fix: example ? `Add it, for example: ${example}` : 'Add it.',
    };
}
function unknownKey({ path, value, schema }, key) {
    const known = Object.keys(schema.properties ?? {});
    const hasNoValue = (0,_values_records_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u)(value) && value[key] === null;
    const maybeSplitText = hasNoValue && path.length > 0 && (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .intendedWord */ .yB)(key, known) === undefined;
    return {
        path: [...path, key],
        atKey: true,
        message: `${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .pathName */ .Dt)(path)} has an unknown key ${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key)}.`,
        fix: maybeSplitText
            ? 'If it is the rest of a text with a comma, put that text in quotes.'
            : (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(key, known),
    };
}
function wrongType(refused) {
    const { path, value, schema } = refused;
    if (path.length === 0) {
        const keys = (schema.required ?? Object.keys(schema.properties ?? {})).join(', ');
        const message = `The file must be a map, but it is ${kindOf(value)}.`;
        return { path, message, fix: `Give it keys such as ${keys}.` };
    }
    // Text that starts with a bracket or a brace is read as a list or a map.
    const maybeText = schema.type === 'string' && typeof value === 'object' && value !== null;
    return {
        path,
        message: `${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .pathName */ .Dt)(path)} must be ${typeName(schema)}, but it is ${kindOf(value)}.`,
        fix: maybeText ? 'If it is text, put it in quotes.' : exampleFix(refused),
    };
}
function unknownWord({ path, value, schema }, known) {
    const word = typeof value === 'string' ? value : '';
    const hint = (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .intendedWord */ .yB)(word, known) === undefined ? schema.patternErrorMessage : undefined;
    const message = `${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .pathName */ .Dt)(path)} cannot be ${kindOf(value)}.`;
    return { path, message, fix: hint ?? (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(word, known) };
}
function wrongPattern(refused) {
    const { path, value, schema } = refused;
    const fix = exampleFix(refused);
    if (String(value).trim() === '')
        return { path, message: `${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .pathName */ .Dt)(path)} is empty.`, fix };
    const message = `${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .pathName */ .Dt)(path)} cannot be ${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value)}.`;
    return { path, message, fix: schema.patternErrorMessage ?? fix };
}
/** What is wrong with a number's value or a collection's size, as the end of a sentence. */
function brokenBound(error) {
    switch (error.keyword) {
        case 'minimum':
        case 'maximum':
        case 'exclusiveMinimum':
        case 'exclusiveMaximum': {
            const { comparison, limit } = error.params;
            return `must be ${BOUNDS[comparison]} ${limit}, but it is ${(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(error.data)}`;
        }
        case 'minItems':
        case 'minProperties':
        case 'minLength':
            return 'is empty';
        case 'maxItems':
        case 'maxProperties':
            return `has too many entries: the limit is ${error.params.limit}`;
        default:
            return `cannot be ${kindOf(error.data)}`;
    }
}
function exampleFix({ path, schema }) {
    const example = exampleOf(path.at(-1), schema);
    return example ? `For example: ${example}` : 'Change it.';
}
function exampleOf(key, schema) {
    const value = schema.examples?.[0] ?? schema.default;
    if (value === undefined)
        return undefined;
    return typeof key === 'string' ? `${key}: ${inlineYaml(value)}` : inlineYaml(value);
}
function kindOf(value) {
    if (value === null || value === undefined)
        return 'empty';
    if (Array.isArray(value))
        return 'a list';
    return typeof value === 'object' ? 'a map' : (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value);
}


/***/ }),

/***/ 66501:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ unreadableProblem),
/* harmony export */   X5: () => (/* binding */ cleanText),
/* harmony export */   eR: () => (/* binding */ pastingProblem)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50894);

const NOT_UTF8 = {
    pattern: /[\0\ufffd]/,
    message: 'The file is not UTF-8 text.',
    fix: 'Save it as UTF-8.',
};
/** What pasting from a page or a chat leaves behind. YAML's own complaints about it mislead. */
const PASTED = [
    {
        pattern: /^\u00a0+ *\S/m,
        message: 'This line is indented with no-break spaces.',
        fix: 'Indent with spaces.',
    },
    {
        pattern: /\u00a0(?<=^[\w-]+:\u00a0)/m,
        message: 'A no-break space follows this colon.',
        fix: 'Replace each one with a space.',
    },
    { pattern: /^```/m, message: 'This is a Markdown code fence.', fix: 'Remove it and its pair.' },
];
/** Without a byte-order mark, and with \n for every line ending. */
const cleanText = (text) => text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
/** Why the contents of a file cannot be used, whatever its format. */
function unreadableProblem(file, text) {
    if (Buffer.byteLength(text) <= _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ)
        return firstSymptom(file, text, [NOT_UTF8]);
    const message = `The file is larger than the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ / 2 ** 20} MB.`;
    const fix = 'Shorten it, or have the agents read long texts themselves.';
    return { file, line: 1, column: 1, message, fix };
}
const pastingProblem = (file, yaml) => firstSymptom(file, yaml, PASTED);
function firstSymptom(file, text, symptoms) {
    for (const { pattern, ...words } of symptoms) {
        const offset = text.search(pattern);
        if (offset < 0)
            continue;
        const lines = text.slice(0, offset).split('\n');
        return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, ...words };
    }
    return undefined;
}


/***/ }),

/***/ 15804:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ parseYaml)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
// EXTERNAL MODULE: ./src/loopfile/document/limits.ts
var limits = __webpack_require__(50894);
;// CONCATENATED MODULE: ./src/loopfile/document/compose.ts



const OPTIONS = {
    merge: true,
    // Checked later, once split prose is rejoined and its words no longer count as keys.
    uniqueKeys: false,
    resolveKnownTags: false,
    logLevel: 'error',
};
const QUOTE_IT = 'Check the indentation, and put text that holds ": ", " #" or brackets in quotes.';
const SYNTAX = {
    TAB_AS_INDENT: { message: 'This line is indented with a tab.', fix: 'Indent with spaces.' },
    BAD_DQ_ESCAPE: { fix: 'Use single quotes, in which a backslash is only a backslash.' },
    MISSING_CHAR: { fix: 'Check the quotes, brackets, commas and colons here and just above.' },
    TAG_RESOLVE_FAILED: {
        message: 'YAML reads a value that starts with ! as a tag.',
        fix: 'Put it in quotes.',
    },
};
const TOO_LONG = {
    message: `The file has more than ${limits/* MAX_TOKENS */.S0} keys, values and marks.`,
    fix: 'Split it.',
};
/** The lexer's own markers, and white space. */
const WEIGHTLESS = ['doc-mode', 'scalar', 'space', 'newline'];
/** One mistake can make thousands. */
const MAX_PARSER_ERRORS = 100;
/** A closing `---` makes an empty second one. */
const MAX_DOCUMENTS = 2;
const ANOTHER_DOCUMENT = {
    message: 'A second YAML document starts here.',
    fix: 'Remove the --- line.',
};
function compose(text, lines) {
    const tokens = parseWithinLimits(text, lines);
    if (!Array.isArray(tokens))
        return [tokens];
    const [document, ...others] = boundedComposer().compose(tokens, true);
    if (!document)
        throw new Error('The composer gave no document');
    const tags = document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
    // A tab throws the parser off for the lines below it, which are not at fault.
    const tabs = document.errors.filter(({ code }) => code === 'TAB_AS_INDENT');
    const flaws = [...(tabs.length > 0 ? tabs : document.errors), ...tags].map(syntaxFlaw);
    const second = others.find(({ contents }) => contents?.range[0] !== contents?.range[1]);
    if (second)
        flaws.push({ offset: second.range[0], ...ANOTHER_DOCUMENT });
    return flaws.length > 0 ? flaws : document;
}
/** Drives the parser a token at a time, to stop at a limit before it has cost the memory. */
function parseWithinLimits(text, lines) {
    const parser = new dist/* Parser */.iX(lines.addNewLine);
    const parsed = [];
    const documentOffsets = [];
    let [tokens, errors] = [0, 0];
    lines.addNewLine(0);
    for (const lexeme of new dist/* Lexer */.JG().lex(text)) {
        for (const token of parser.next(lexeme)) {
            parsed.push(token);
            if (token.type === 'document')
                documentOffsets.push(token.offset);
            if (token.type === 'error')
                errors++;
        }
        if (!WEIGHTLESS.includes(dist/* CST */.DB.tokenType(lexeme)))
            tokens++;
        if (tokens > limits/* MAX_TOKENS */.S0)
            return { offset: parser.offset, ...TOO_LONG };
        // Beside the collections, the stack holds the document and a scalar.
        if (parser.stack.length > limits/* MAX_NESTING */.M1 + 2)
            return { offset: parser.offset, ...limits/* TOO_DEEP */.PB };
        if (documentOffsets.length > MAX_DOCUMENTS) {
            return { offset: documentOffsets[1] ?? 0, ...ANOTHER_DOCUMENT };
        }
        if (errors > MAX_PARSER_ERRORS)
            break;
    }
    return [...parsed, ...parser.end()];
}
/**
 * Keeps only the first errors of each kind, since every one holds a stack trace. The library has no
 * option for that, so this wraps its private handler.
 */
function boundedComposer() {
    const composer = new dist/* Composer */.Dk(OPTIONS);
    const sink = composer;
    const keep = sink.onError;
    const counts = new Map();
    sink.onError = (source, code, message, isWarning) => {
        const kind = isWarning ? `${code} warning` : code;
        const count = (counts.get(kind) ?? 0) + 1;
        counts.set(kind, count);
        if (count <= MAX_PARSER_ERRORS)
            keep(source, code, message, isWarning);
    };
    return composer;
}
function syntaxFlaw({ code, message, pos }) {
    const known = SYNTAX[code];
    return {
        offset: pos[0],
        message: known?.message ?? `This is not valid YAML: ${(0,truncate/* oneLine */.TN)(message)}.`,
        fix: known?.fix ?? QUOTE_IT,
    };
}

// EXTERNAL MODULE: ./src/loopfile/document/problem.ts
var problem = __webpack_require__(55595);
;// CONCATENATED MODULE: ./src/loopfile/document/keys.ts


const PROSE_KEYS = ['prompt', 'rubric'];
/** The name that a key has in the data. */
function keyName({ key }) {
    if (!(0,dist/* isScalar */.jn)(key))
        return undefined;
    return typeof key.value === 'symbol' ? '<<' : String(key.value);
}
/** Mends text that YAML split at its commas, then finds the keys that are given twice. */
function checkKeys(document, text) {
    const errors = [];
    const warnings = [];
    (0,dist/* visit */.YR)(document, {
        Map(_, map) {
            if (map.flow)
                warnings.push(rejoinProse(map, text));
            errors.push(repeatedKeys(map));
        },
    });
    return { errors: errors.flat(), warnings: warnings.flat() };
}
/** `{ prompt: Check clarity, tone, and structure. }` has three keys, of which two have no value. */
function rejoinProse(map, text) {
    const ends = new Map();
    let open;
    map.items = map.items.filter((pair) => {
        const { key, value } = pair;
        if (open && value === null && (0,dist/* isScalar */.jn)(key) && key.range) {
            ends.set(open.prose, { name: open.name, end: key.range[1] });
            return false;
        }
        const name = keyName(pair) ?? '';
        const unquoted = (0,dist/* isScalar */.jn)(value) && value.type === dist/* Scalar */.X5.PLAIN;
        open = unquoted && PROSE_KEYS.includes(name) ? { name, prose: value } : undefined;
        return true;
    });
    return [...ends].map(([prose, { name, end }]) => {
        const offset = prose.range?.[0] ?? 0;
        const lines = text.slice(offset, end).split('\n');
        prose.value = prose.source = lines.map((line) => line.trim()).join(' ');
        const message = `YAML splits this ${name} at its commas. It was read as one text.`;
        return { offset, message, fix: 'Put it in quotes.' };
    });
}
function repeatedKeys(map) {
    const seen = new Set();
    return map.items.flatMap((pair) => {
        const name = keyName(pair);
        if (name === undefined || name === '<<')
            return [];
        if (!seen.has(name)) {
            seen.add(name);
            return [];
        }
        const offset = pair.key.range?.[0] ?? 0;
        return { offset, message: `${(0,problem/* quoted */.TL)(name)} is given twice.`, fix: 'Rename or remove one.' };
    });
}

;// CONCATENATED MODULE: ./src/loopfile/document/source.ts


/** A document's data, and the way back from any part of it to a line and column. */
class Source {
    document;
    data;
    targets;
    positionAt;
    entries = new Map();
    positions = new Map();
    constructor(document, data, targets, positionAt) {
        this.document = document;
        this.data = data;
        this.targets = targets;
        this.positionAt = positionAt;
    }
    get hasAliases() {
        return this.targets.size > 0;
    }
    /** A flaw in something that is missing points at the key of what should hold it. */
    locate({ path, message, fix, atKey }) {
        const { key, value, found } = this.walk(path);
        const empty = value?.range?.[0] === value?.range?.[1];
        const node = atKey || !found || empty ? (key ?? value) : value;
        const position = this.positions.get(JSON.stringify(path)) ?? this.positionAt(node?.range?.[0] ?? 0);
        return { ...position, message, fix };
    }
    /** The value at `path` as it was written. */
    nodeAt(path) {
        const { value, found } = this.walk(path);
        return found ? this.resolve(value) : undefined;
    }
    /** Says where a value came from that is in `data` but not in the YAML. */
    setPosition(path, position) {
        this.positions.set(JSON.stringify(path), position);
    }
    walk(path) {
        let entry = { value: this.document.contents ?? undefined };
        for (const step of path) {
            const next = this.entriesOf(entry.value).get(String(step));
            if (!next)
                return { ...entry, found: false };
            entry = next;
        }
        return { ...entry, found: true };
    }
    resolve(node) {
        if ((0,dist/* isAlias */.Vj)(node))
            return this.targets.get(node);
        return (0,dist/* isNode */.Ll)(node) ? node : undefined;
    }
    entriesOf(written) {
        const node = this.resolve(written);
        if (!node)
            return new Map();
        const entries = this.entries.get(node) ?? new Map(this.listEntries(node));
        this.entries.set(node, entries);
        return entries;
    }
    /** Later entries win, so those that `<<` merges in come first. */
    listEntries(node) {
        const entry = (key, value) => ({
            key: (0,dist/* isNode */.Ll)(key) ? key : undefined,
            value: (0,dist/* isNode */.Ll)(value) ? value : undefined,
        });
        if ((0,dist/* isSeq */.oP)(node))
            return node.items.map((item, index) => [`${index}`, entry(undefined, item)]);
        if (!(0,dist/* isMap */.jh)(node))
            return [];
        const merged = node.items
            .filter((pair) => keyName(pair) === '<<')
            .flatMap(({ value }) => ((0,dist/* isSeq */.oP)(value) ? value.items : [value]))
            .reverse()
            .flatMap((base) => [...this.entriesOf(base)]);
        const own = node.items.map((pair) => [
            keyName(pair) ?? '',
            entry(pair.key, pair.value),
        ]);
        return [...merged, ...own];
    }
}

// EXTERNAL MODULE: ./src/loopfile/document/text.ts
var document_text = __webpack_require__(66501);
;// CONCATENATED MODULE: ./src/loopfile/document/yaml.ts







function parseYaml(file, saved) {
    const refused = (0,document_text/* unreadableProblem */.$Z)(file, saved) ?? (0,document_text/* pastingProblem */.eR)(file, saved);
    if (refused)
        return { problems: [refused], warnings: [] };
    const text = (0,document_text/* cleanText */.X5)(saved);
    const lineCounter = new dist/* LineCounter */.HN();
    const positionAt = (offset) => {
        const { line, col } = lineCounter.linePos(offset);
        return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
    };
    const locate = ({ offset, ...words }) => ({ ...positionAt(offset), ...words });
    const failure = (flaws) => ({
        problems: firstOfEachLine(flaws.map(locate)),
        warnings: [],
    });
    const document = compose(text, lineCounter);
    if (Array.isArray(document))
        return failure(document);
    const { flaw, targets } = new limits/* Expansion */.gG(document.contents);
    if (flaw)
        return failure([flaw]);
    const keys = checkKeys(document, text);
    try {
        const data = document.toJS({ maxAliasCount: -1 });
        return {
            source: new Source(document, data, targets, positionAt),
            problems: keys.errors.map(locate),
            warnings: keys.warnings.map(locate),
        };
    }
    catch (error) {
        // Only a merge can still fail, and the parser does not say which.
        const offset = Math.max(0, text.indexOf('<<'));
        return failure([{ offset, message: `${(0,system/* errorMessage */.gJ)(error)}.`, fix: 'Write `<<: *anchor`.' }]);
    }
}
/** The parser's later complaints about a line follow from its first. */
function firstOfEachLine(problems) {
    const firsts = new Map();
    for (const problem of problems)
        firsts.set(problem.line, firsts.get(problem.line) ?? problem);
    return [...firsts.values()];
}


/***/ }),

/***/ 67932:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ weightlessPolicy),
/* harmony export */   Zs: () => (/* binding */ unmetQuorum),
/* harmony export */   eP: () => (/* binding */ finalChecks),
/* harmony export */   gr: () => (/* binding */ designErrors),
/* harmony export */   uP: () => (/* binding */ designWarnings),
/* harmony export */   wU: () => (/* binding */ NO_FINAL_CHECK)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98488);
/* harmony import */ var _build_panels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65000);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65728);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73826);




const pathTo = (node, ...keys) => [
    'graph',
    (0,_build_panels_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenId */ .Xj)(node.id),
    ...keys,
];
const graphPlanners = ({ nodes }) => nodes.filter((node) => node.role === 'planner' && node.generatesGraph);
function finalChecks({ nodes }) {
    return [...(0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .graphOf */ .cQ)(nodes).values()].filter(({ final }) => final).map(({ node }) => node);
}
const NO_FINAL_CHECK = {
    path: ['graph'],
    atKey: true,
    message: 'The loop has no final check, so nothing could ever verify it.',
    fix: 'Add a tester, critic, judge or gate after the last executor.',
};
/** What makes a well-formed loop impossible to run. */
function designErrors(loop) {
    const planners = graphPlanners(loop);
    if (planners.length > 0)
        return [...graphPlannerFlaws((0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .graphOf */ .cQ)(loop.nodes), planners)];
    return finalChecks(loop).length === 0 ? [NO_FINAL_CHECK] : weightlessPolicy(loop);
}
/** @param planners In dependency order. */
function* graphPlannerFlaws(graph, planners) {
    let earlierGate;
    for (const planner of planners) {
        const gate = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .gateAfter */ .u_)(graph, planner.id);
        const path = pathTo(planner, 'generates');
        if (gate === undefined) {
            yield {
                path,
                message: `"${planner.id}" generates a graph, which may run only once a person approves it.`,
                fix: `Add a gate before any executor: approve: { role: gate, after: ${planner.id} }`,
            };
        }
        // A proposal holds the whole loop as it was then, so one made side by side would drop the other.
        if (earlierGate !== undefined && !(0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .withUpstream */ .Sq)(graph, [planner.id]).has(earlierGate)) {
            yield {
                path,
                message: `"${planner.id}" generates a graph beside another planner, but graphs join one at a time.`,
                fix: `Add ${earlierGate} to its "after", and give it a gate of its own.`,
            };
        }
        earlierGate = gate;
    }
}
function weightlessPolicy(loop) {
    if (loop.policy.kind !== 'weighted' || finalChecks(loop).some(({ weight }) => weight))
        return [];
    const message = 'Every final check has a weight of 0, so the policy has nothing to weigh.';
    return [{ path: ['verdict', 'policy'], message, fix: 'Give one a weight above 0.' }];
}
/** What makes a loop's verdict weaker than it looks. */
function designWarnings(loop) {
    const graph = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .graphOf */ .cQ)(loop.nodes);
    const quorum = graphPlanners(loop).length > 0 ? [] : unmetQuorum(loop);
    return [...selfReviews(loop, graph), ...uncheckedWork(loop, graph), ...quorum];
}
function selfReviews({ agents }, graph) {
    return [...graph.values()].flatMap(({ node, concerns }) => {
        if (!(0,_node_js__WEBPACK_IMPORTED_MODULE_2__/* .isReviewer */ .qn)(node))
            return [];
        const author = concerns
            .map((id) => graph.get(id)?.node)
            .find((other) => other?.role === 'executor' && sameModel(agents[other.agent], agents[node.agent]));
        if (!author)
            return [];
        return {
            path: pathTo(node),
            atKey: true,
            message: `"${(0,_build_panels_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenId */ .Xj)(node.id)}" uses the same model as "${(0,_build_panels_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenId */ .Xj)(author.id)}", so that model judges its own work.`,
            fix: 'Give it an agent with another model, or better, another provider.',
        };
    });
}
function sameModel(a, b) {
    if (!a || !b || a.adapter === 'mock')
        return false;
    return a.adapter === b.adapter && a.model === b.model && a.command === b.command;
}
function uncheckedWork({ nodes }, graph) {
    const checked = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .withUpstream */ .Sq)(graph, nodes.filter(_node_js__WEBPACK_IMPORTED_MODULE_2__/* .isCheck */ .ne).map(({ id }) => id));
    return nodes
        .filter(({ id, role }) => role === 'executor' && !checked.has(id))
        .map((node) => ({
        path: pathTo(node),
        atKey: true,
        message: `No check comes after the executor "${(0,_build_panels_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenId */ .Xj)(node.id)}".`,
        fix: `Add a tester or critic with \`after: ${(0,_build_panels_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenId */ .Xj)(node.id)}\`.`,
    }));
}
function unmetQuorum(loop) {
    const { policy } = loop;
    const checks = finalChecks(loop).length;
    if (policy.kind !== 'quorum' || policy.count <= checks)
        return [];
    return [
        {
            path: ['verdict', 'policy', 'quorum'],
            message: `A quorum of ${policy.count} cannot be met: the loop has ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(checks, 'final check')}.`,
            fix: 'Lower it, or add checks.',
        },
    ];
}


/***/ }),

/***/ 67143:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ guardGlobFlaws),
/* harmony export */   o: () => (/* binding */ globFlaws)
/* harmony export */ });
/* harmony import */ var _document_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55595);

const MISTAKES = [
    { pattern: /^[“”‘’„]/, what: 'is in curly quotes', fix: 'Use straight ones.' },
    {
        // A comma and a space, outside braces.
        pattern: /^[^{]*, /,
        what: 'looks like several globs',
        fix: 'Write a list, such as [src/**, lib/**].',
    },
    {
        // Between two names, where it cannot be an escape.
        pattern: /\w\\(\w|\*\*)/,
        what: 'has a backslash',
        fix: 'Use / between folders, on every system.',
    },
];
/** A mistyped glob matches nothing, and so would guard nothing without a word. */
function guardGlobFlaws({ protect, scope, holdout }) {
    const isMap = typeof protect === 'object' && !Array.isArray(protect);
    return [
        ...(isMap ? globFlaws(['protect', 'paths'], protect.paths) : globFlaws(['protect'], protect)),
        ...globFlaws(['scope'], scope),
        ...globFlaws(['holdout'], holdout),
    ];
}
function globFlaws(path, globs = []) {
    if (Array.isArray(globs)) {
        return globs.flatMap((glob, index) => globFlaws([...path, index], glob));
    }
    return MISTAKES.filter(({ pattern }) => pattern.test(globs)).map(({ what, fix }) => ({
        path,
        message: `The glob ${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(globs)} ${what}, so it would match nothing.`,
        fix,
    }));
}


/***/ }),

/***/ 57659:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bf: () => (/* binding */ placeholderFlaws),
/* harmony export */   cU: () => (/* binding */ inputFlaws)
/* harmony export */ });
/* unused harmony export MAX_INPUTS */
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78710);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);
/* harmony import */ var _document_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55595);
/* harmony import */ var _inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96624);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1039);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11340);






const MAX_INPUTS = 100;
/** Each input must be a schema that its default satisfies, and have a variable of its own. */
async function inputFlaws({ inputs = {} }) {
    const names = Object.keys(inputs);
    if (names.length === 0)
        return [];
    if (names.length > MAX_INPUTS) {
        const message = `There are ${names.length} inputs; the limit is ${MAX_INPUTS}.`;
        return [{ path: ['inputs'], atKey: true, message, fix: 'Group them as objects.' }];
    }
    const { compileInput } = await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(9310)]).then(__webpack_require__.bind(__webpack_require__, 29310));
    return Object.entries(inputs).flatMap(([name, schema = {}]) => {
        const path = ['inputs', name];
        const twin = names.find((other) => (0,_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_4__/* .inputVariable */ .LO)(other) === (0,_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_4__/* .inputVariable */ .LO)(name));
        if (twin !== name) {
            const message = `"${name}" and ${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(twin)} would both be ${(0,_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_4__/* .inputVariable */ .LO)(name)}.`;
            return { path, atKey: true, message, fix: 'Rename one.' };
        }
        try {
            const check = compileInput(schema);
            const violation = schema.default === undefined ? undefined : check(schema.default);
            if (!violation)
                return [];
            const message = `The default of "${name}" ${violation.rule}, but it is ${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(schema.default)}.`;
            return { path: [...path, 'default'], message, fix: 'Change the default or the schema.' };
        }
        catch (error) {
            const why = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_errors_system_js__WEBPACK_IMPORTED_MODULE_0__/* .errorMessage */ .gJ)(error).replace('strict mode: ', ''));
            const fix = `For example: ${name}: { type: string, default: main }`;
            return { path, message: `${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .pathName */ .Dt)(path)} is not a JSON Schema: ${why}.`, fix };
        }
    });
}
/** Placeholders must name inputs, and stay out of commands, where a value could become code. */
function placeholderFlaws({ goal, graph, agents, setup, preflight = [] }, declared, rubrics = new Map()) {
    const nodes = (0,_written_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(graph);
    const prose = [
        [['goal'], goal],
        ...nodes.map(([id, node]) => [['graph', id, 'prompt'], node.prompt]),
        ...nodes.map(([id, node]) => [['graph', id, 'rubric'], rubrics.get(id) ?? node.rubric]),
    ];
    const commands = [
        [['setup'], typeof setup === 'object' ? setup.run : setup],
        ...nodes.map(([id, node]) => [['graph', id, 'run'], node.run]),
        ...nodes.map(([id, node]) => [['graph', id, 'focus'], node.focus]),
        ...(0,_written_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(agents).map(([id, agent]) => [['agents', id, 'command'], agent.command]),
        ...preflight.map(({ run }, index) => [['preflight', index, 'run'], run]),
    ];
    const inputs = new _references_js__WEBPACK_IMPORTED_MODULE_3__/* .KnownNames */ .C('an input', 'inputs', declared);
    return [
        ...prose.flatMap(([path, text]) => (0,_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_4__/* .placeholdersIn */ .Qf)(text).flatMap((name) => inputs.check(path, name))),
        ...commands.flatMap(([path, text]) => (0,_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_4__/* .placeholdersIn */ .Qf)(text).map((name) => ({
            path,
            message: `${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .pathName */ .Dt)(path)} is a command, and inputs are never pasted into commands.`,
            fix: `Write "$${(0,_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_4__/* .inputVariable */ .LO)(name)}" in place of {{ inputs.${name} }}.`,
        }))),
    ];
}


/***/ }),

/***/ 49309:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   uC: () => (/* binding */ nodeFlaws)
/* harmony export */ });
/* unused harmony exports MAX_NODES, MAX_EDGES */
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78710);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57327);
/* harmony import */ var _build_order_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10939);
/* harmony import */ var _build_panels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65000);
/* harmony import */ var _document_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55595);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1039);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11340);








/** Both with panels expanded. */
const MAX_NODES = 5000;
const MAX_EDGES = 100_000;
/**
 * What the schema cannot say about a graph: what its nodes need, name and depend on.
 * @param outside Ids beyond the graph that its nodes may name.
 */
function nodeFlaws(graph, agentNames, outside = []) {
    const entries = (0,_written_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(graph);
    const nodes = new _references_js__WEBPACK_IMPORTED_MODULE_3__/* .KnownNames */ .C('a node', 'graph', [...entries.map(([id]) => id), ...outside]);
    const agents = new _references_js__WEBPACK_IMPORTED_MODULE_3__/* .KnownNames */ .C('an agent', 'agents', agentNames);
    const own = entries.flatMap(([id, node]) => {
        const path = ['graph', id];
        return [
            ...nodes.check([...path, 'after'], node.after),
            ...nodes.check([...path, 'of'], node.of),
            ...((0,_build_panels_js__WEBPACK_IMPORTED_MODULE_5__/* .writtenCallsAgent */ .co)(node) ? agentNodeFlaws(path, node, agents) : []),
            ...(node.role === 'tester' ? testerFlaws(path, node) : []),
        ];
    });
    return [...own, ...cycleFlaws(new Map(entries)), ...sizeFlaws(entries)];
}
function* agentNodeFlaws(path, node, agents) {
    const { agent, panel } = node;
    const hasInvalidPanel = panel === undefined && (0,_written_js__WEBPACK_IMPORTED_MODULE_4__/* .wasWritten */ .pQ)(node, 'panel');
    yield* agents.check([...path, 'agent'], agent);
    if (Array.isArray(panel))
        yield* agents.check([...path, 'panel'], panel);
    else if (agent === undefined && !hasInvalidPanel) {
        yield {
            path: [...path, 'agent'],
            message: `${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .pathName */ .Dt)(path)} has no "agent", which every ${node.role ?? ''} needs.`,
            fix: 'Add `agent:` with a name from agents.',
        };
    }
    if (node.role === 'planner' && node.generates && panel !== undefined) {
        const message = `${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .pathName */ .Dt)(path)} is a panel, but only one planner can generate a graph.`;
        yield { path: [...path, 'panel'], atKey: true, message, fix: 'Remove panel.' };
    }
}
function* testerFlaws(path, node) {
    const { run, scan, expect } = node;
    const name = (0,_document_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .pathName */ .Dt)(path);
    if (run === undefined && !(0,_written_js__WEBPACK_IMPORTED_MODULE_4__/* .wasWritten */ .pQ)(node, 'scan')) {
        const fix = 'Add a command, such as `run: npm test`, or `scan: auto`.';
        yield { path: [...path, 'run'], message: `${name} has no "run".`, fix };
    }
    if (run !== undefined && scan !== undefined) {
        const message = `${name} has both "run" and "scan".`;
        yield { path: [...path, 'scan'], atKey: true, message, fix: 'Make them two testers.' };
    }
    if (typeof expect === 'object') {
        yield* outputFlaws([...path, 'expect', 'output'], expect.output);
        yield* metricFlaws([...path, 'expect', 'metric'], expect.metric);
    }
}
function outputFlaws(path, pattern = '') {
    try {
        new RegExp(pattern);
        return [];
    }
    catch (error) {
        const fix = 'Put a backslash before each bracket or other sign that is meant literally.';
        return [{ path, message: `${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_errors_system_js__WEBPACK_IMPORTED_MODULE_0__/* .errorMessage */ .gJ)(error))}.`, fix }];
    }
}
function* metricFlaws(path, metric) {
    if (!metric)
        return;
    const { min, max } = metric;
    if (min === undefined && max === undefined) {
        const message = `${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .pathName */ .Dt)(path)} has no bound, so any number would pass.`;
        yield { path: [...path, 'min'], message, fix: 'Add min, max or both.' };
    }
    else if ((min ?? -Infinity) > (max ?? Infinity)) {
        const message = `${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .pathName */ .Dt)(path)} has a min above its max, so no number can pass.`;
        yield { path: [...path, 'min'], message, fix: 'Swap them.' };
    }
}
function cycleFlaws(nodes) {
    const { cycles } = (0,_build_order_js__WEBPACK_IMPORTED_MODULE_6__/* .orderOf */ .m)(new Map([...nodes].map(([id, node]) => [id, (0,_build_panels_js__WEBPACK_IMPORTED_MODULE_5__/* .dependenciesOf */ .hk)(node)])));
    return cycles.map((cycle) => {
        const [id = '', next = ''] = cycle;
        return {
            path: ['graph', id, (0,_written_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(nodes.get(id)?.after).includes(next) ? 'after' : 'of'],
            message: `These nodes wait for each other in a cycle: ${(0,_references_js__WEBPACK_IMPORTED_MODULE_3__/* .cycleName */ .Q)(cycle)}.`,
            fix: 'Remove one of these edges. A failed check sends the work back without one.',
        };
    });
}
function sizeFlaws(entries) {
    const sizes = new Map(entries.map(([id, node]) => [id, (0,_build_panels_js__WEBPACK_IMPORTED_MODULE_5__/* .membersOf */ .lS)(id, node).length]));
    const count = (ids) => (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sumOf */ .X)(ids, (id) => sizes.get(id) ?? 1);
    const nodes = count([...sizes.keys()]);
    const edges = (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sumOf */ .X)(entries, ([id, node]) => count([id]) * count((0,_build_panels_js__WEBPACK_IMPORTED_MODULE_5__/* .dependenciesOf */ .hk)(node)));
    const over = (found, limit, noun) => {
        const message = `The graph has ${found} ${noun} with its panels expanded; the limit is ${limit}.`;
        const fix = 'Split it into several loops, and run them as a queue.';
        return found > limit ? [{ path: ['graph'], atKey: true, message, fix }] : [];
    };
    return [...over(nodes, MAX_NODES, 'nodes'), ...over(edges, MAX_EDGES, 'edges')];
}


/***/ }),

/***/ 11340:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ KnownNames),
/* harmony export */   Q: () => (/* binding */ cycleName)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);
/* harmony import */ var _document_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55595);


/** Finding the nearest name costs a pass over all of them, so only the first mistakes get one. */
const MAX_SUGGESTIONS = 100;
const MAX_CYCLE_SHOWN = 12;
/** The names of one kind of thing, such as nodes, that a loopfile may refer to. */
class KnownNames {
    kind;
    section;
    known;
    suggestions = 0;
    constructor(kind, section, known) {
        this.kind = kind;
        this.section = section;
        this.known = new Set(known);
    }
    /** A flaw for each name at `path` that is not known. */
    check(path, names) {
        if (Array.isArray(names)) {
            return names.flatMap((name, index) => this.check([...path, index], name));
        }
        if (names === undefined || this.known.has(names))
            return [];
        const message = `${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .pathName */ .Dt)(path)} names ${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(names)}, which is not ${this.kind}.`;
        const suggest = this.known.size > 0 && this.suggestions++ < MAX_SUGGESTIONS;
        const fix = suggest ? (0,_document_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestion */ .h)(names, [...this.known]) : `Define it under ${this.section}.`;
        return [{ path, message, fix }];
    }
}
/** `a → b → a`, or the first names of a long one. */
function cycleName(cycle) {
    return cycle.length <= MAX_CYCLE_SHOWN ? cycle.join(' → ') : (0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(cycle.slice(1));
}


/***/ }),

/***/ 1039:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   pQ: () => (/* binding */ wasWritten)
/* harmony export */ });
/** Whether the key was written, even if its value was then dropped as wrong. */
const wasWritten = (node, key) => key in node;
const listOf = (value) => [value ?? []].flat();
/** The entries of `graph` or `agents`, less the free `x-` keys. */
function entriesOf(named = {}) {
    return Object.entries(named)
        .filter(([name]) => !name.startsWith('x-'))
        .map(([name, value]) => [name, value ?? {}]);
}
const namesOf = (named) => entriesOf(named).map(([name]) => name);


/***/ })

};
