export const id = 9632;
export const ids = [9632];
export const modules = {

/***/ 41251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ MAX_SUMMARY_BYTES)
/* harmony export */ });
/** GitHub drops a summary of more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;


/***/ }),

/***/ 79632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _loopfile_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99795);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86590);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41251);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81729);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4679);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58592);






const dryRun = async (step) => {
    const { loop } = await (0,_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loopFor */ .I)(step);
    const plan = (0,_loopfile_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .renderPlan */ .E)((0,_loopfile_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .planOf */ .X)(loop));
    _log_js__WEBPACK_IMPORTED_MODULE_4__/* .log */ .R.say(plan);
    return {
        ending: {
            status: 'done',
            cause: 'dry-run',
            reason: 'This was a dry run, so nothing was started.',
        },
        summary: (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)(`### ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(loop.name)}: dry run`, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(plan, _command_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_SUMMARY_BYTES */ .Q / 2)),
    };
};
const run = async (step) => (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .flagInput */ .tc)('dry-run')
    ? dryRun(step)
    : (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(4006), __webpack_require__.e(2932), __webpack_require__.e(2440), __webpack_require__.e(5191), __webpack_require__.e(9331), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(7012), __webpack_require__.e(4338), __webpack_require__.e(404), __webpack_require__.e(6465), __webpack_require__.e(2519)]).then(__webpack_require__.bind(__webpack_require__, 12519))).loopStep(step, 'run');
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (run);


/***/ }),

/***/ 99795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* reexport */ planOf),
  E: () => (/* reexport */ renderPlan)
});

// EXTERNAL MODULE: ./src/loopfile/graph.ts
var loopfile_graph = __webpack_require__(65728);
// EXTERNAL MODULE: ./src/loopfile/node.ts
var loopfile_node = __webpack_require__(73826);
;// CONCATENATED MODULE: ./src/loopfile/plan/analyse.ts


const rounded = (value) => Math.round(value * 100) / 100;
function planOf(loop) {
    const graph = (0,loopfile_graph/* graphOf */.cQ)(loop.nodes);
    const waves = [];
    for (const { node, wave } of graph.values())
        (waves[wave] ??= []).push(node.id);
    return {
        name: loop.name,
        goal: loop.goal,
        nodes: loop.nodes.map((node) => plannedNode(node, graph)),
        waves,
        criticalPath: criticalPath(graph, waves),
        parallelFraction: rounded(1 - waves.length / graph.size),
        speedupCeiling: rounded(graph.size / waves.length),
        concurrency: loop.concurrency,
        agents: Object.values(loop.agents).map(({ name, adapter, model }) => {
            const served = loop.nodes.filter((node) => (0,loopfile_node/* callsAgent */.H4)(node) && node.agent === name);
            return { name, adapter, model, nodes: served.map(({ id }) => id) };
        }),
        budget: loop.rails,
        policy: loop.policy,
        takeTurns: takeTurns(loop.nodes, graph),
        generators: loop.nodes.flatMap((node) => node.role === 'planner' && node.generatesGraph ? node.id : []),
    };
}
function plannedNode(node, graph) {
    const { id, role, after } = node;
    const run = role === 'tester' ? (node.run ?? `scan: ${String(node.scan)}`) : undefined;
    const agent = (0,loopfile_node/* callsAgent */.H4)(node) ? node.agent : undefined;
    return { id, role, after, agent, run, final: (0,loopfile_graph/* placeOf */.$t)(graph, id).final };
}
function criticalPath(graph, waves) {
    const path = [];
    let id = waves.at(-1)?.[0];
    while (id !== undefined) {
        path.push(id);
        const { node, wave } = (0,loopfile_graph/* placeOf */.$t)(graph, id);
        id = node.after.find((earlier) => (0,loopfile_graph/* placeOf */.$t)(graph, earlier).wave === wave - 1);
    }
    return path.reverse();
}
function takeTurns(nodes, graph) {
    const sharing = nodes.flatMap((node) => node.role === 'executor' && !node.isolated ? node.id : []);
    // Sets of executors as bits, so that a chain of thousands is not walked once for each.
    const bits = new Map(sharing.map((id, index) => [id, 1n << BigInt(index)]));
    const reach = (ids, next) => {
        const reached = new Map();
        for (const id of ids) {
            const own = bits.get(id) ?? 0n;
            reached.set(id, next(id).reduce((set, other) => set | (reached.get(other) ?? 0n), own));
        }
        return reached;
    };
    const ids = [...graph.keys()];
    const before = reach(ids, (id) => (0,loopfile_graph/* placeOf */.$t)(graph, id).node.after);
    const after = reach(ids.toReversed(), (id) => (0,loopfile_graph/* placeOf */.$t)(graph, id).followers);
    const everyone = (1n << BigInt(sharing.length)) - 1n;
    return sharing.filter((id) => ((before.get(id) ?? 0n) | (after.get(id) ?? 0n)) !== everyone);
}

// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
;// CONCATENATED MODULE: ./src/loopfile/plan/render.ts


function renderPlan(plan) {
    const title = `${(0,truncate/* oneLine */.TN)(plan.name)}: ${(0,truncate/* oneLine */.TN)(plan.goal, 160)}`;
    const blocks = [[title], aligned(waveRows(plan)), aligned(factRows(plan)), notes(plan)];
    return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
function waveRows({ waves, nodes }) {
    const details = new Map(nodes.map(({ id, role, agent, run }) => [id, [role, (0,truncate/* oneLine */.TN)(agent ?? run ?? '', 60)]]));
    return waves.flatMap((ids, wave) => ids.map((id, index) => [index === 0 ? `Wave ${wave + 1}` : '', id, ...(details.get(id) ?? [])]));
}
function factRows(plan) {
    const finals = plan.nodes.filter(({ final }) => final).map(({ id }) => id);
    const checks = plan.generators.length > 0 ? 'the final checks' : (0,format/* shortList */.pg)(finals);
    const ceiling = `${plan.speedupCeiling}×, with each node as one step (concurrency ${plan.concurrency})`;
    return [
        ['Critical path', plan.criticalPath.join(' → ')],
        ['Parallel fraction', `${Math.round(plan.parallelFraction * 100)}%`],
        ['Speed-up ceiling', ceiling],
        ...plan.agents.map(({ name, adapter, model }, index) => [
            index === 0 ? 'Agents' : '',
            `${name}: ${adapter}${model ? `, ${model}` : ''}`,
        ]),
        ['Budget', budget(plan.budget)],
        ['To pass', `${share(plan.policy)} of ${checks}`],
    ];
}
function budget({ maxCostUsd, maxIterations, maxWallMinutes, maxTokens }) {
    const limits = [
        (0,format/* usd */.dR)(maxCostUsd),
        (0,format/* plural */.LS)(maxIterations, 'iteration'),
        maxWallMinutes && (0,format/* plural */.LS)(maxWallMinutes, 'minute'),
        maxTokens && (0,format/* plural */.LS)(maxTokens, 'token'),
    ];
    return limits.filter(Boolean).join(', ');
}
function share(policy) {
    if (policy.kind === 'all-pass')
        return 'all';
    if (policy.kind === 'quorum')
        return `at least ${policy.count}`;
    return `${Math.round(policy.share * 100)}% of the weight`;
}
function notes({ takeTurns, generators }) {
    const turns = `${(0,format/* shortList */.pg)(takeTurns)} share the workspace and will take turns. With \`isolated: true\` they run side by side.`;
    return [
        ...(takeTurns.length > 0 ? [turns] : []),
        ...generators.map((id) => `${id} will propose more nodes, which run once its gate is approved.`),
    ];
}
function aligned(rows) {
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    const line = (row) => row.map((cell, at) => (at < row.length - 1 ? cell.padEnd(widths[at] ?? 0) : cell)).join('  ');
    return rows.map((row) => line(row).trimEnd());
}

;// CONCATENATED MODULE: ./src/loopfile/plan.ts




/***/ })

};
