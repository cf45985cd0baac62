export const id = 9632;
export const ids = [9632];
export const modules = {

/***/ 41251:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ MAX_SUMMARY_BYTES)
/* harmony export */ });
/** GitHub drops a summary of more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;


/***/ }),

/***/ 79632:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _loopfile_plan_analyse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76483);
/* harmony import */ var _loopfile_plan_render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68304);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86590);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41251);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81729);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4679);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58592);







const dryRun = async (step) => {
    const { loop } = await (0,_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loopFor */ .I)(step);
    const plan = (0,_loopfile_plan_render_js__WEBPACK_IMPORTED_MODULE_1__/* .renderPlan */ .E)((0,_loopfile_plan_analyse_js__WEBPACK_IMPORTED_MODULE_0__/* .planOf */ .X)(loop));
    _log_js__WEBPACK_IMPORTED_MODULE_5__/* .log */ .R.say(plan);
    return {
        ending: {
            status: 'done',
            cause: 'dry-run',
            reason: 'This was a dry run, so nothing was started.',
        },
        summary: (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`### ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(loop.name)}: dry run`, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(plan, _command_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_SUMMARY_BYTES */ .Q / 2)),
    };
};
const run = async (step) => (0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .flagInput */ .tc)('dry-run')
    ? dryRun(step)
    : (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(8343), __webpack_require__.e(2932), __webpack_require__.e(2440), __webpack_require__.e(5191), __webpack_require__.e(9331), __webpack_require__.e(489), __webpack_require__.e(8886), __webpack_require__.e(3378), __webpack_require__.e(9025), __webpack_require__.e(6687), __webpack_require__.e(2247), __webpack_require__.e(1168), __webpack_require__.e(6283)]).then(__webpack_require__.bind(__webpack_require__, 96283))).loopStep(step, 'run');
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (run);


/***/ }),

/***/ 76483:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ planOf)
/* harmony export */ });
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65728);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73826);


const rounded = (value) => Math.round(value * 100) / 100;
function planOf(loop) {
    const graph = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .graphOf */ .cQ)(loop.nodes);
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
            const served = loop.nodes.filter((node) => (0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .callsAgent */ .H4)(node) && node.agent === name);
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
    const agent = (0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .callsAgent */ .H4)(node) ? node.agent : undefined;
    return { id, role, after, agent, run, final: (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id).final };
}
function criticalPath(graph, waves) {
    const path = [];
    let id = waves.at(-1)?.[0];
    while (id !== undefined) {
        path.push(id);
        const { node, wave } = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id);
        id = node.after.find((earlier) => (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, earlier).wave === wave - 1);
    }
    return path.reverse();
}
/** An executor takes turns unless every other one is before it or after it. */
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
    const before = reach(ids, (id) => (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id).node.after);
    const after = reach(ids.toReversed(), (id) => (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id).followers);
    const everyone = (1n << BigInt(sharing.length)) - 1n;
    return sharing.filter((id) => ((before.get(id) ?? 0n) | (after.get(id) ?? 0n)) !== everyone);
}


/***/ }),

/***/ 68304:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ renderPlan)
/* harmony export */ });
/* harmony import */ var _text_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38528);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);



function renderPlan(plan) {
    const title = `${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(plan.name)}: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(plan.goal, 160)}`;
    const blocks = [[title], (0,_text_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .aligned */ .b)(waveRows(plan)), (0,_text_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .aligned */ .b)(factRows(plan)), notes(plan)];
    return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
function waveRows({ waves, nodes }) {
    const details = new Map(nodes.map(({ id, role, agent, run }) => [id, [role, (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(agent ?? run ?? '', 60)]]));
    return waves.flatMap((ids, wave) => ids.map((id, index) => [index === 0 ? `Wave ${wave + 1}` : '', id, ...(details.get(id) ?? [])]));
}
function factRows(plan) {
    const finals = plan.nodes.filter(({ final }) => final).map(({ id }) => id);
    const checks = plan.generators.length > 0 ? 'the final checks' : (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(finals);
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
        ['To pass', `${passMark(plan.policy)} of ${checks}`],
    ];
}
function budget({ maxCostUsd, maxIterations, maxWallMinutes, maxTokens }) {
    const limits = [(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(maxCostUsd), (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxIterations, 'iteration')];
    if (maxWallMinutes)
        limits.push((0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxWallMinutes, 'minute'));
    if (maxTokens)
        limits.push((0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxTokens, 'token'));
    return limits.join(', ');
}
function passMark(policy) {
    if (policy.kind === 'all-pass')
        return 'all';
    if (policy.kind === 'quorum')
        return `at least ${policy.count}`;
    return `${Math.round(policy.share * 100)}% of the weight`;
}
function notes({ takeTurns, generators }) {
    const turns = `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(takeTurns)} share the workspace and will take turns. With \`isolated: true\` they run side by side.`;
    return [
        ...(takeTurns.length > 0 ? [turns] : []),
        ...generators.map((id) => `${id} will propose more nodes, which run once its gate is approved.`),
    ];
}


/***/ }),

/***/ 38528:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ aligned)
/* harmony export */ });
/** Lines whose cells line up in columns. The last cell of a row is never padded. */
function aligned(rows) {
    const widths = (rows[0] ?? []).map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0));
    const line = (row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
    return rows.map((row) => line(row).trimEnd());
}


/***/ })

};
