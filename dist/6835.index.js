export const id = 6835;
export const ids = [6835];
export const modules = {

/***/ 86835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
// EXTERNAL MODULE: ./src/scaffold/workflow/advice.ts
var advice = __webpack_require__(93572);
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
        if (!(0,loopfile_node/* callsAgent */.H4)(node) || !standIns(node.agent, loop).has(agent.name))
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
        may: ladder(adapter, preset),
        also,
    }));
}
/** A preset that is described as adding to the one below needs that one's description too. */
function ladder(adapter, preset) {
    const own = (0,facts/* describePreset */.D)(adapter, preset);
    const below = PRESETS[PRESETS.indexOf(preset) - 1];
    return below && own.startsWith('Also ') ? [...ladder(adapter, below), own] : [own];
}
/** An agent and its chain of fallbacks. */
function standIns(name, { agents }) {
    const names = new Set([name]);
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
    const jobs = Object.entries(github).flatMap(([job, grants = []]) => (0,advice/* section */.uW)(`GitHub, in the job "${job}":`, grants.map(({ scope, access, reason }) => `${`${scope}: ${access}`.padEnd(20)} # ${reason}`)));
    const rights = agents.flatMap(({ agent, adapter, preset, nodes, may, also }) => [
        `${agent} (${adapter}) is ${preset}${nodes.length > 0 ? ` in ${(0,format/* shortList */.pg)(nodes)}` : ' at most, if it is called'}`,
        ...[...may, ...also].map((line) => `  ${line}`),
    ]);
    return [
        `What ${name} needs and may do`,
        ...jobs,
        ...(0,advice/* section */.uW)('Secrets:', secrets),
        ...(0,advice/* section */.uW)("Agents, which never get GitHub's token:", rights),
        ...(0,advice/* section */.uW)('Commands, which run in a shell:', commands.map(({ node, run }) => `${node}: ${(0,truncate/* oneLine */.TN)(run)}`)),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/scaffold/site.ts
var site = __webpack_require__(58507);
// EXTERNAL MODULE: ./src/scaffold/workflow/design.ts
var design = __webpack_require__(65786);
// EXTERNAL MODULE: ./src/scaffold/workflow/generate.ts + 4 modules
var generate = __webpack_require__(2313);
// EXTERNAL MODULE: ./src/cli/workflow-flags.ts
var workflow_flags = __webpack_require__(35299);
;// CONCATENATED MODULE: ./src/cli/commands/permissions.ts






const permissions = {
    define(command) {
        command.argument('[file]', 'the loopfile').addOption((0,workflow_flags/* deliverOption */.F)());
    },
    async run([file], options, { cwd, env }) {
        const { loop, path } = await (0,load/* loadLoop */.tt)({ cwd, path: file, allowMissingInputs: true });
        const { deliver, queue } = await (0,generate/* settledFlags */.r1)(await (0,site/* siteOf */.z)(cwd, env), path, options);
        const json = permissionsFor(loop, queue ? design/* QUEUE_GRANTS */.iH : (0,design/* designOf */.et)(loop, deliver).grants);
        return { json, text: renderPermissions(json) };
    },
};
/* harmony default export */ const commands_permissions = (permissions);


/***/ }),

/***/ 13913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ presetOf)
/* harmony export */ });
/** An agent that names no preset may edit only in a node that changes the work. */
function presetOf({ preset }, writes) {
    return preset ?? (writes ? 'safe' : 'read-only');
}


/***/ })

};
