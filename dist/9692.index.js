export const id = 9692;
export const ids = [9692];
export const modules = {

/***/ 39692:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dispatch: () => (/* binding */ dispatch)
});

// EXTERNAL MODULE: external "node:tty"
var external_node_tty_ = __webpack_require__(7066);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/ledger/state-dir.ts
var state_dir = __webpack_require__(16954);
// EXTERNAL MODULE: ./src/cli/output/streams.ts
var streams = __webpack_require__(37219);
// EXTERNAL MODULE: ./src/generated/package.ts
var generated_package = __webpack_require__(55037);
;// CONCATENATED MODULE: ./src/cli/table.ts
function entry(load, summary, ...aliases) {
    return { summary, aliases, load };
}
// prettier-ignore
const COMMANDS = {
    demo: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(2126), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(5700), __webpack_require__.e(489), __webpack_require__.e(8886), __webpack_require__.e(3378), __webpack_require__.e(398), __webpack_require__.e(1339)]).then(__webpack_require__.bind(__webpack_require__, 20206)), 'watch a loop catch a cheat and fix a bug; needs no key'),
    init: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(2533), __webpack_require__.e(5224), __webpack_require__.e(5070), __webpack_require__.e(4726)]).then(__webpack_require__.bind(__webpack_require__, 54726)), 'write a loopfile and a workflow for this project', 'new'),
    templates: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9547), __webpack_require__.e(2533), __webpack_require__.e(5519)]).then(__webpack_require__.bind(__webpack_require__, 93186)), 'list the loops to start from, or print one'),
    doctor: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(5070), __webpack_require__.e(5356)]).then(__webpack_require__.bind(__webpack_require__, 32580)), 'say what is installed, what is missing and how to fix it', 'providers'),
    workflow: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(2533), __webpack_require__.e(5224), __webpack_require__.e(3619)]).then(__webpack_require__.bind(__webpack_require__, 23619)), 'write the GitHub workflow for a loopfile', 'schedule'),
    permissions: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(2533), __webpack_require__.e(5224), __webpack_require__.e(6835)]).then(__webpack_require__.bind(__webpack_require__, 86835)), 'show what a loop needs from GitHub, and what its agents may do'),
    validate: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(4321)]).then(__webpack_require__.bind(__webpack_require__, 12575)), 'check a loopfile for errors and design warnings', 'lint'),
    plan: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(233)]).then(__webpack_require__.bind(__webpack_require__, 31754)), "show a loop's waves, critical path, agents and budget"),
    convert: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(8593)]).then(__webpack_require__.bind(__webpack_require__, 57574)), 'turn a YAML loopfile into Markdown, or back'),
    run: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(7015)]).then(__webpack_require__.bind(__webpack_require__, 57948)), 'run a loop until its checks pass or a rail stops it'),
    resume: entry(() => Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(9331), __webpack_require__.e(5700), __webpack_require__.e(489), __webpack_require__.e(8886), __webpack_require__.e(3378), __webpack_require__.e(398), __webpack_require__.e(2065), __webpack_require__.e(2403)]).then(__webpack_require__.bind(__webpack_require__, 24426)), 'go on with a run: answer a gate, or raise a rail'),
    check: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(2126), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(5700), __webpack_require__.e(489), __webpack_require__.e(8886), __webpack_require__.e(9600)]).then(__webpack_require__.bind(__webpack_require__, 92345)), 'run the testers once, and say whether the last seal holds', 'gate'),
    replay: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(2126), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(5700), __webpack_require__.e(489), __webpack_require__.e(8886), __webpack_require__.e(3378), __webpack_require__.e(398), __webpack_require__.e(9078)]).then(__webpack_require__.bind(__webpack_require__, 20428)), 'run an edited loopfile again, paying only for what changed'),
    explain: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(2126), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(5700), __webpack_require__.e(489), __webpack_require__.e(8886), __webpack_require__.e(3378), __webpack_require__.e(409)]).then(__webpack_require__.bind(__webpack_require__, 56331)), 'print what a node would be sent'),
    proposals: entry(() => Promise.all(/* import() */[__webpack_require__.e(9331), __webpack_require__.e(8971), __webpack_require__.e(3390)]).then(__webpack_require__.bind(__webpack_require__, 3390)), 'list loopfile changes that agents or past runs suggest'),
    queue: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(2126), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(5700), __webpack_require__.e(489), __webpack_require__.e(8886), __webpack_require__.e(3378), __webpack_require__.e(2065), __webpack_require__.e(4282), __webpack_require__.e(4572)]).then(__webpack_require__.bind(__webpack_require__, 6632)), 'work through a list of goals, each to a branch of its own'),
    watch: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(5814), __webpack_require__.e(8056), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(5700), __webpack_require__.e(489), __webpack_require__.e(8886), __webpack_require__.e(3378), __webpack_require__.e(398), __webpack_require__.e(7557)]).then(__webpack_require__.bind(__webpack_require__, 45861)), 'stay resident, and run a loop on its triggers'),
    status: entry(() => Promise.all(/* import() */[__webpack_require__.e(9331), __webpack_require__.e(398), __webpack_require__.e(1250)]).then(__webpack_require__.bind(__webpack_require__, 46171)), 'show how a run stands'),
    logs: entry(() => Promise.all(/* import() */[__webpack_require__.e(9331), __webpack_require__.e(1939)]).then(__webpack_require__.bind(__webpack_require__, 70795)), "show what a run's nodes said"),
    report: entry(() => Promise.all(/* import() */[__webpack_require__.e(2440), __webpack_require__.e(9331), __webpack_require__.e(489), __webpack_require__.e(6687), __webpack_require__.e(1664), __webpack_require__.e(2094)]).then(__webpack_require__.bind(__webpack_require__, 61247)), 'write a run as one page, or audit a downloaded artifact'),
    ui: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(8343), __webpack_require__.e(9547), __webpack_require__.e(2440), __webpack_require__.e(2126), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(5700), __webpack_require__.e(489), __webpack_require__.e(8886), __webpack_require__.e(3378), __webpack_require__.e(2533), __webpack_require__.e(2065), __webpack_require__.e(1644), __webpack_require__.e(551)]).then(__webpack_require__.bind(__webpack_require__, 35787)), 'follow runs, answer gates and edit the loopfile in a browser', 'web'),
    ledger: entry(() => Promise.all(/* import() */[__webpack_require__.e(1664), __webpack_require__.e(9953)]).then(__webpack_require__.bind(__webpack_require__, 26424)), "list or verify a run's hash chain"),
    spend: entry(() => Promise.all(/* import() */[__webpack_require__.e(9331), __webpack_require__.e(2093)]).then(__webpack_require__.bind(__webpack_require__, 85153)), 'add up what runs cost, by loop, agent, model and day'),
    prune: entry(() => Promise.all(/* import() */[__webpack_require__.e(9331), __webpack_require__.e(8911)]).then(__webpack_require__.bind(__webpack_require__, 41559)), 'remove old runs and leftover checkouts'),
    skills: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9331), __webpack_require__.e(8971), __webpack_require__.e(3697)]).then(__webpack_require__.bind(__webpack_require__, 73697)), 'list, find, add, promote and score skills'),
    scan: entry(() => Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(2830), __webpack_require__.e(7387), __webpack_require__.e(489), __webpack_require__.e(4558), __webpack_require__.e(2607), __webpack_require__.e(6458), __webpack_require__.e(2737)]).then(__webpack_require__.bind(__webpack_require__, 12013)), 'check a change for broken imports, leaked keys and more'),
    hooks: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9547), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9380)]).then(__webpack_require__.bind(__webpack_require__, 16665)), 'make Claude Code keep working until the checks pass'),
    refs: entry(() => Promise.all(/* import() */[__webpack_require__.e(489), __webpack_require__.e(4558), __webpack_require__.e(4011)]).then(__webpack_require__.bind(__webpack_require__, 18080)), 'show where a name is used'),
    mcp: entry(() => __webpack_require__.e(/* import() */ 6613).then(__webpack_require__.bind(__webpack_require__, 66613)), 'serve loopseal to an agent over MCP, on stdio'),
    surface: entry(() => __webpack_require__.e(/* import() */ 8521).then(__webpack_require__.bind(__webpack_require__, 68521)), 'list every command and flag'),
};

;// CONCATENATED MODULE: ./src/cli/program.ts



/**
 * Every command by name and summary. Each declares its own flags once it is loaded.
 * @param writeOut Receives the help, where that was asked for.
 */
function createProgram(writeOut = () => undefined) {
    const countUses = (_value, earlier = 0) => earlier + 1;
    const program = new esm/* Command */.uB('loopseal')
        .description('Runs coding agents in a loop until real checks pass.')
        .version(generated_package/* VERSION */.xv)
        .option('--json', 'print one JSON document on one line')
        .option('-v, --verbose', 'show tool calls; twice, stream text too', countUses)
        .option('--debug', 'show stack traces')
        .option('--state-dir <folder>', 'where runs are kept (or LOOPSEAL_STATE_DIR)')
        .helpCommand(true)
        .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
        .configureOutput({ writeOut, outputError: () => undefined })
        .exitOverride();
    for (const [name, { summary, aliases }] of Object.entries(COMMANDS)) {
        program.command(name).description(summary).aliases(aliases);
    }
    return program;
}
/** Gives one of the program's commands its arguments and flags, and returns its implementation. */
async function loadCommand(command) {
    const entry = COMMANDS[command.name()];
    if (!entry)
        throw new Error(`${command.name()} is not in the table of commands`);
    const { default: implementation } = await entry.load();
    implementation.define?.(command);
    return implementation;
}
/** With the arguments and flags of every command. */
async function wholeProgram() {
    const program = createProgram();
    await Promise.all(program.commands.map(loadCommand));
    return program;
}

// EXTERNAL MODULE: ./src/cli/version.ts
var version = __webpack_require__(63882);
;// CONCATENATED MODULE: ./src/cli/dispatch.ts







/** Parses a command line and runs its command. Only a command that the line names is loaded. */
async function dispatch(argv) {
    let reply = { json: undefined, text: '' };
    let help = '';
    const program = createProgram((text) => (help += text));
    for (const command of program.commands.filter((one) => isNamedIn(argv, one))) {
        const { run } = await loadCommand(command);
        command.action(async () => {
            reply = await run(command.args, command.opts(), invocationOf(program.opts()));
        });
    }
    try {
        await program.parseAsync(argv, { from: 'user' });
        return reply;
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        if (error.exitCode !== 0)
            throw usageRefusal(error, program);
        return error.code === 'commander.version' ? version/* VERSION_REPLY */.G : { json: { help }, text: help };
    }
}
function isNamedIn(words, command) {
    return [command.name(), ...command.aliases()].some((name) => words.includes(name));
}
function invocationOf({ stateDir, json = false, verbose = 0 }) {
    return {
        cwd: process.cwd(),
        env: process.env,
        stateDir: (0,state_dir/* resolveStateDir */.J)(stateDir, process.env),
        json,
        verbosity: verbose,
        interactive: (0,external_node_tty_.isatty)(0) && (0,external_node_tty_.isatty)(2),
        progress: streams/* printProgress */.z0,
        wholeProgram: wholeProgram,
    };
}
function usageRefusal({ code, message }, { args, commands }) {
    const command = commands.find((one) => isNamedIn(args.slice(0, 1), one));
    const next = command
        ? `Run \`loopseal ${command.name()} --help\` to see its arguments and flags.`
        : 'Run `loopseal --help` to see the commands and flags.';
    if (code !== 'commander.help') {
        return new refusal/* Refusal */.P('usage', `${message.replace(/^error: /, '')}\n${next}`);
    }
    // Commander has only shown the help, for an empty line or for `help <topic>`.
    const [, topic] = args;
    const problem = topic === undefined ? 'No command was given.' : `unknown command '${topic}'`;
    return new refusal/* Refusal */.P('usage', `${problem}\n${next}`);
}


/***/ }),

/***/ 16954:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ resolveStateDir)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var env_paths__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3551);


/** Where runs are kept: the flag, the variable, or else the platform's place for state. */
function resolveStateDir(flag, env) {
    const paths = (0,env_paths__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)('loopseal', { suffix: '' });
    // On Linux, `log` is the XDG state directory.
    const platformDefault = process.platform === 'linux' ? paths.log : paths.data;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)([flag, env.LOOPSEAL_STATE_DIR].find(Boolean) ?? platformDefault);
}


/***/ })

};
