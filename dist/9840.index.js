export const id = 9840;
export const ids = [9840];
export const modules = {

/***/ 35786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ CHECKS)
});

// EXTERNAL MODULE: ./src/syntax/outline/outline.ts + 8 modules
var outline = __webpack_require__(72452);
;// CONCATENATED MODULE: ./src/scan/checks/check.ts

const isSource = (path) => (0,outline/* familyOf */.A)(path) !== undefined;

;// CONCATENATED MODULE: ./src/scan/checks/complexity.ts

const complexity = {
    finds: 'functions with too many branches',
    advisory: true,
    supports: isSource,
    run: ({ files, tree, each, settings: { maxComplexity } }) => each(files, async (path) => (await tree.habits(path)).functions
        .filter((found) => found.complexity > maxComplexity)
        .map(({ line, endLine, complexity }) => ({
        path,
        line,
        endLine,
        subject: 'complexity',
        message: `This function has a cyclomatic complexity of ${complexity}, over the limit of ${maxComplexity}. Split it up.`,
    }))),
};

// EXTERNAL MODULE: ./src/scan/collections.ts
var collections = __webpack_require__(90396);
// EXTERNAL MODULE: ./src/scan/tree/unreadable.ts
var unreadable = __webpack_require__(14839);
;// CONCATENATED MODULE: ./src/scan/checks/cycles.ts



/** How many files outside the scope are followed, which bounds the time. */
const MAX_FOLLOWED = 100;
/** Elsewhere a cycle is harmless, or the compiler refuses it. */
const supports = (path) => ['javascript', 'python'].includes((0,outline/* familyOf */.A)(path) ?? '') && !/\.(d\.[cm]?ts|pyi)$/.test(path);
const cycles = {
    finds: 'files that import each other while they load',
    advisory: true,
    supports,
    async run(input) {
        const graph = await followImports(input);
        const reported = new Set();
        return input.files.flatMap((path) => {
            const cycle = reported.has(path) ? undefined : shortestCycle(graph, path);
            if (!cycle?.[0])
                return [];
            const members = cycle.map(({ from }) => from);
            for (const member of members)
                reported.add(member);
            const message = `These imports form a cycle: ${[...members, path].join(' → ')}.`;
            return [{ path, line: cycle[0].line, subject: cycle[0].to, message }];
        });
    },
};
async function followImports(input) {
    const seen = new Set(input.files);
    const edges = await input.each(input.files, (path) => edgesFrom(input, path));
    for (let room = MAX_FOLLOWED;;) {
        const unseen = [...new Set(edges.map(({ to }) => to))].filter((path) => !seen.has(path));
        if (unseen.length > 0 && room === 0)
            input.note(`Followed imports into the nearest ${MAX_FOLLOWED} other files.`);
        const next = unseen.slice(0, room);
        if (next.length === 0)
            return (0,collections/* groupBy */.$z)(edges, ({ from }) => from);
        room -= next.length;
        for (const path of next)
            seen.add(path);
        edges.push(...(await (0,unreadable/* visitReadable */.E3)(next, (path) => edgesFrom(input, path))));
    }
}
async function edgesFrom({ tree, modules }, from) {
    const eager = (await tree.outline(from)).imports.filter(({ deferred }) => !deferred);
    const edges = await Promise.all(eager.map(async (imported) => {
        const found = await modules.resolve(from, imported);
        const to = found.kind === 'files' ? found.paths.at(-1) : undefined;
        return to && to !== from && supports(to) ? [{ from, to, line: imported.line }] : [];
    }));
    return edges.flat();
}
function shortestCycle(graph, start) {
    const routes = new Map([[start, []]]);
    for (const [file, route] of routes) {
        for (const edge of graph.get(file) ?? []) {
            if (edge.to === start)
                return [...route, edge];
            if (!routes.has(edge.to))
                routes.set(edge.to, [...route, edge]);
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/syntax/nodes.ts
var nodes = __webpack_require__(56026);
;// CONCATENATED MODULE: ./src/syntax/uses.ts

function readUses(root, names) {
    return [...root.text.matchAll(/[\p{ID_Continue}$]+/gu)]
        .filter(([word]) => names.has(word))
        .flatMap(({ index }) => root.descendantForIndex(root.startIndex + index) ?? [])
        .filter((node) => node.type.includes('identifier'))
        .map((node) => ({ name: node.text, line: (0,nodes/* lineOf */.cA)(node), ...classify(node, root) }));
}
function classify(node, root) {
    const { parent, previousSibling: before } = node;
    if (!parent)
        return { role: 'reads' };
    if (before && /^(\.|::|optional_chain)$/.test(before.type)) {
        if (isField(parent.parent, 'left', node) && /assignment/.test(parent.parent?.type ?? '')) {
            return { role: 'labels' };
        }
        const qualifier = before.previousSibling?.text ?? '';
        return { role: 'member', qualifier: declaredType(root, qualifier) ?? qualifier };
    }
    if (isLabel(node, parent))
        return { role: 'labels' };
    return { role: binds(node, parent) ? 'binds' : 'reads' };
}
function isField(parent, name, node) {
    return parent?.childrenForFieldName(name).some((child) => (0,nodes/* contains */.gR)(child, node)) ?? false;
}
function isLabel(node, parent) {
    return (/^(property|field|statement)_identifier$/.test(node.type) ||
        (parent.type === 'literal_element' && parent.nextSibling?.type === ':') ||
        (parent.type === 'keyword_argument' && isField(parent, 'name', node)) ||
        (parent.type === 'export_specifier' && isField(parent, 'alias', node)));
}
const BINDING_LISTS = /pattern|parameters$|import|^use_|^dotted_name$|^(global|nonlocal)_statement$|^enum_(body|variant|constant)$/;
const NAMES_WITHOUT_BINDING = /^(method_invocation|generic_type|struct_expression|jsx_.*|(marker_)?annotation)$/;
/** Errs towards yes, because a binding only ever clears a name of suspicion. */
function binds(node, parent) {
    if (parent.type === 'export_specifier')
        return !!(0,nodes/* field */.ZZ)(parent.parent?.parent, 'source');
    if (node.type.endsWith('_pattern') || BINDING_LISTS.test(parent.type))
        return true;
    if (parent.type === 'typed_parameter')
        return true;
    if (parent.type === 'expression_list')
        return isField(parent.parent, 'left', node);
    if (/assignment|^for_/.test(parent.type) && isField(parent, 'left', node))
        return true;
    if (NAMES_WITHOUT_BINDING.test(parent.type))
        return false;
    return ['name', 'pattern', 'parameter', 'parameters', 'alias'].some((name) => isField(parent, name, node));
}
/** The type of a Java variable, if every declaration of that name in the file agrees. */
function declaredType(root, variable) {
    const types = root
        .descendantsOfType(['local_variable_declaration', 'field_declaration', 'formal_parameter'])
        .filter((node) => (0,nodes/* field */.ZZ)((0,nodes/* field */.ZZ)(node, 'declarator') ?? node, 'name')?.text === variable)
        .map((node) => (0,nodes/* field */.ZZ)(node, 'type')?.text);
    return new Set(types).size === 1 ? types[0] : undefined;
}

// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/scan/paths.ts
var paths = __webpack_require__(84341);
// EXTERNAL MODULE: ./src/scan/settings-files.ts
var settings_files = __webpack_require__(99646);
;// CONCATENATED MODULE: ./src/scan/checks/deletions/removals.ts



async function findRemoval(input, { path, kind }) {
    const deleted = kind === 'deleted';
    const removal = { path, deleted, exported: [], defined: [], members: [] };
    if (!isSource(path))
        return deleted ? [removal] : [];
    const { tree } = input.before();
    // That a file is gone is enough to find its importers, even if it was too large to parse.
    const [before] = deleted
        ? await (0,unreadable/* visitReadable */.E3)([path], async () => [await tree.outline(path)])
        : [await tree.outline(path)];
    const after = deleted ? undefined : await input.tree.outline(path);
    // Where the grammar stumbles, a name that still stands in the text may only be hidden.
    const hidden = after?.damage ? (await input.tree.text(path)).split(/[^\w$]+/) : [];
    const lost = (list) => {
        const kept = new Set(after && [...list(after), ...hidden]);
        return [...new Set(before && list(before))].filter((name) => !kept.has(name));
    };
    const definitions = (isMember) => (outline) => outline.definitions
        .filter(({ owner, kind }) => kind !== 'scope' && !!owner === isMember)
        .map(({ name }) => name);
    return [
        {
            ...removal,
            exported: lost(({ exports }) => exports.names),
            defined: lost(definitions(false)),
            members: lost(definitions(true)),
        },
    ];
}
/** Words of which a file must hold one to refer to what was removed. The rarer, the fewer are parsed. */
function searchTerms({ path, deleted, exported, defined }) {
    const standsForFolder = /^(index|__init__|mod)$/.test((0,paths/* stemOf */.Vc)(path)) || path.endsWith('.go');
    const module = (standsForFolder && (0,paths/* nameOf */.Vb)((0,paths/* folderOf */.yS)(path))) || (0,paths/* stemOf */.Vc)(path);
    // A Java member, or a name that a Python module only imported, can be as common as `get` or `os`.
    const isReachedByModule = (name) => name === 'default' || (/\.(java|pyi?)$/.test(path) && !defined.includes(name));
    const names = exported.map((name) => (isReachedByModule(name) ? module : name));
    return [...names, ...(deleted ? [module, (0,paths/* nameOf */.Vb)(path)] : [])].filter((term) => !term.includes('\n'));
}
function stillUsed(path, line, name, from) {
    const message = `"${name}" was removed from ${from}, but is still used here.`;
    return { path, line, subject: name, message };
}

;// CONCATENATED MODULE: ./src/scan/checks/deletions/importers.ts


async function filesOf(modules, from, imported) {
    const found = await modules.resolve(from, imported);
    return found.kind === 'files' ? found.paths : [];
}
/** The imports of `path` that led to a file which is now gone. */
async function brokenImports({ tree, modules, before }, path, removals) {
    const deleted = removals.filter((removal) => removal.deleted).map((removal) => removal.path);
    if (deleted.length === 0)
        return [];
    const problems = [];
    for (const imported of (await tree.outline(path)).imports) {
        const now = await modules.resolve(path, imported);
        if (now.kind !== 'missing' || (await tree.mayHide(now.wanted ?? [])))
            continue;
        const subject = (await filesOf(before(), path, imported)).find((file) => deleted.includes(file));
        if (!subject)
            continue;
        const message = `${subject} was deleted, but is still imported here.`;
        problems.push({ path, line: imported.line, subject, message, advisory: imported.optional });
    }
    return problems;
}
/** Where `path` takes a removed name from a module that had it and no longer does. */
async function brokenNames(input, path, uses, removals) {
    const problems = [];
    for (const taking of takings(await input.tree.outline(path), uses)) {
        const owners = removals.filter(({ exported }) => exported.includes(taking.name));
        if (!owners[0] || (await isStillThere(input, path, taking)))
            continue;
        const earlier = await filesOf(input.before(), path, taking.module);
        if (!(await input.before().mayExport(earlier, taking.name)))
            continue;
        const owner = owners.find((removal) => earlier.includes(removal.path)) ?? owners[0];
        problems.push(stillUsed(path, taking.line, taking.name, owner.path));
    }
    return problems;
}
async function isStillThere({ tree, modules }, path, { name, module, ofDefault }) {
    const files = await filesOf(modules, path, module);
    if (!files[0] || !isSource(files[0]) || (await modules.mayExport(files, name)))
        return true;
    const { family, exports } = await tree.outline(files[0]);
    // Only in CommonJS is the default export the module itself.
    if (ofDefault)
        return !exports.commonJs;
    // `from package import module` needs no name in the package's own file.
    const child = { specifier: pythonChild(module.specifier, name) };
    return family === 'python' && (await filesOf(modules, path, child)).length > 0;
}
const pythonChild = (specifier, name) => specifier.replace(/\.?$/, () => `.${name}`);
function takings(outline, uses) {
    return [
        ...outline.imports.flatMap(({ name, line, specifier }) => name ? { name, line, module: { specifier } } : []),
        ...uses.flatMap(({ name, line, qualifier }) => {
            const source = qualifier ? moduleBehind(qualifier, outline) : undefined;
            return source ? { name, line, ...source } : [];
        }),
    ];
}
function moduleBehind(qualifier, { family, imports }) {
    const imported = imports.find(({ local }) => local === qualifier);
    if (!imported) {
        const inPlace = /^require\(['"](.*)['"]\)$|^((?:crate|super|self)::.*)/.exec(qualifier);
        const specifier = inPlace?.[1] ?? inPlace?.[2];
        return specifier ? { module: { specifier } } : undefined;
    }
    const { specifier, name, declaresModule } = imported;
    if (name === undefined)
        return { module: { specifier, declaresModule } };
    if (name === 'default')
        return { module: { specifier }, ofDefault: true };
    if (family === 'python')
        return { module: { specifier: pythonChild(specifier, name) } };
    return family === 'rust' ? { module: { specifier: `${specifier}::${name}` } } : undefined;
}

;// CONCATENATED MODULE: ./src/scan/checks/deletions/same-scope.ts


/** Built-in names that projects define for themselves, and can fall back on when they stop. */
const BUILT_IN = {
    javascript: /^(require|module|exports|__dirname|__filename|name|event|location|history|window|document|Omit|Awaited|NoInfer)$/,
    python: /^(__\w+__|\w+Error|abs|all|any|anext|aiter|bytes|callable|dict|filter|format|hash|id|input|int|iter|list|map|max|min|next|open|print|range|round|set|sorted|str|sum|tuple|type|zip)$/,
    go: /^(_|any|clear|init|max|min)$/,
    java: /^(toString|equals|hashCode|clone)$/,
    rust: /^(Result|Option|Box|Vec|String|Default|drop)$/,
};
/** Java's tests lie in a folder of their own, but in the same package. */
const packageOf = (path) => (0,paths/* folderOf */.yS)(path).replace('src/test/', 'src/main/');
/** In Go and Java, the files of a package see each other's names without an import. */
const sharesPackage = (path, other) => /\.(go|java)$/.test(path) &&
    other.endsWith(path.slice(-3)) &&
    packageOf(path) === packageOf(other);
/** Where `path` uses a removed name that it never had to import. */
async function brokenInScope(input, path, uses, removals) {
    const problems = [];
    for (const removal of removals.filter((one) => one.path === path || sharesPackage(path, one.path))) {
        for (const use of uses) {
            const isLost = removal.defined.includes(use.name)
                ? await losesName(input, path, use, uses, removal)
                : removal.members.includes(use.name) &&
                    (await losesMember(input, path, use, uses, removal));
            if (isLost)
                problems.push(stillUsed(path, use.line, use.name, removal.path));
        }
    }
    return problems;
}
async function losesName({ tree, modules }, path, { name, role }, uses, removal) {
    const { family, imports, exports, damage } = await tree.outline(path);
    if (damage && path !== removal.path)
        return false;
    if (role !== 'reads' || uses.some((use) => use.name === name && use.role === 'binds'))
        return false;
    if (BUILT_IN[family].test(name))
        return false;
    if (family === 'javascript')
        return !(name in globalThis);
    if (imports.some((found) => found.local === name || found.name === '*'))
        return false;
    if (family === 'python' || family === 'rust')
        return !exports.open;
    const neighbours = tree
        .filesIn((0,paths/* folderOf */.yS)(removal.path))
        .filter((other) => sharesPackage(path, other));
    if (family === 'java')
        return !neighbours.some((other) => (0,paths/* stemOf */.Vc)(other) === name);
    return !(await modules.mayExport(neighbours, name));
}
async function losesMember({ tree, modules }, path, use, uses, removal) {
    const { family, imports } = await tree.outline(path);
    const inOwnFile = path === removal.path;
    const onItself = inOwnFile && /^(this|self|cls|Self)$/.test(use.qualifier ?? '');
    const definedHere = uses.some(({ name, role }) => name === use.name && (role === 'binds' || role === 'labels'));
    if (removal.deleted || BUILT_IN[family].test(use.name))
        return false;
    if (family === 'java') {
        const imported = imports.some(({ name }) => name === use.name || name === '*');
        const bare = inOwnFile && use.role === 'reads' && !definedHere && !imported;
        const refers = bare || onItself || use.qualifier === (0,paths/* stemOf */.Vc)(removal.path);
        return refers && !(await modules.mayExport([removal.path], use.name));
    }
    if (!onItself || definedHere || family === 'rust')
        return false;
    // A class with a parent may have inherited it.
    return !/\bextends\b|^[ \t]*class \w+\(|__getattr|setattr|Object\.assign/m.test(await tree.text(path));
}

;// CONCATENATED MODULE: ./src/scan/checks/deletions/deletions.ts










const deletions = {
    finds: 'removed files and symbols that are still referred to',
    advisory: false,
    ignoresLines: true,
    coversDeleted: true,
    supports: isSource,
    async run(input) {
        const changes = new Map(input.changes.filter(({ kind }) => kind !== 'added').map((change) => [change.path, change]));
        const removals = await input.each([...changes.keys()], async (path) => {
            const change = changes.get(path);
            return change ? findRemoval(input, change) : [];
        });
        const suspects = await findSuspects(input, removals);
        const problems = [
            ...(await input.each(suspects.filter(isSource), (path) => inSource(input, path, removals))),
            ...(await (0,unreadable/* visitReadable */.E3)(suspects.filter(isConfiguration), (path) => inConfiguration(input, path, removals))),
        ];
        const distinct = (0,collections/* groupBy */.$z)(problems, ({ path, line, subject }) => `${path} ${line} ${subject}`);
        return [...distinct.values()].flatMap((same) => same.slice(0, 1));
    },
};
/** The files that might refer to something that was removed. */
async function findSuspects({ tree, settings, note }, removals) {
    const terms = [...new Set(removals.flatMap(searchTerms))];
    if (terms.length > 0)
        note(`Searched ${(0,format/* plural */.LS)(tree.paths.length, 'file')} for what was removed.`);
    const unnamed = removals.flatMap(({ path, deleted, defined, members }) => {
        // `import '.'` does not name the index file that it loads.
        if (deleted)
            return /(^|\/)index\./.test(path) ? tree.filesIn((0,paths/* folderOf */.yS)(path)) : [];
        return defined.length + members.length > 0 ? [path] : [];
    });
    const suspects = new Set([...(await tree.search(terms, { wholeWords: true })), ...unnamed]);
    return [...suspects].filter((path) => !settings.excludes(path) && !tree.isLink(path));
}
async function inSource(input, path, removals) {
    const names = new Set(removals.flatMap(({ exported, defined, members }) => [...exported, ...defined, ...members]));
    const uses = await input.tree.parse(path, (root) => readUses(root, names));
    return [
        ...(await brokenImports(input, path, removals)),
        ...(await brokenNames(input, path, uses, removals)),
        ...(await brokenInScope(input, path, uses, removals)),
    ];
}
const isConfiguration = (path) => !isSource(path) && !(0,paths/* isDocument */.wz)(path) && !path.endsWith('ignore') && !settings_files/* SCAN_FILES */.oZ.includes(path);
/** A script or a manifest that names a deleted file. Advisory, since the text is not understood. */
async function inConfiguration({ tree }, path, removals) {
    const deleted = new Set(removals.filter((removal) => removal.deleted).map((removal) => removal.path));
    const folder = (0,paths/* folderOf */.yS)(path);
    return (await tree.text(path)).split('\n').flatMap((text, row) => text
        .split(/[^\p{L}\p{N}_./@-]+/u)
        .map((word) => word.replace(/^\.\//, ''))
        .flatMap((word) => [word, `${folder}/${word}`].filter((named) => deleted.has(named)))
        .map((subject) => ({
        path,
        line: row + 1,
        subject,
        message: `${subject} was deleted, but is still named here.`,
        advisory: true,
    })));
}

;// CONCATENATED MODULE: ./src/scan/tree/neighbours.ts


/**
 * Up to `limit` production files of one family that are not among `files`, nearest first.
 * Comparing with a bounded sample keeps a scan as quick in a large repository as in a small one.
 */
function neighbours(tree, files, family, limit) {
    const own = new Set(files);
    const found = new Set();
    const chains = files.map(paths/* foldersAbove */.Zv);
    const visited = new Set();
    for (let level = 0; chains.some((chain) => level < chain.length); level++) {
        for (const folder of chains.flatMap((chain) => chain[level] ?? [])) {
            if (visited.has(folder))
                continue;
            visited.add(folder);
            const prefix = folder && `${folder}/`;
            for (const path of tree.paths) {
                if (!path.startsWith(prefix) || own.has(path))
                    continue;
                if ((0,outline/* familyOf */.A)(path) === family && !(0,paths/* isTest */.Nu)(path) && !tree.isLink(path))
                    found.add(path);
                if (found.size >= limit)
                    return [...found];
            }
        }
    }
    return [...found];
}

;// CONCATENATED MODULE: ./src/scan/checks/duplicates.ts





const MIN_LINES = 6;
const MAX_NEIGHBOURS = 200;
/** Comments, imports, and lines of only punctuation or one word. */
const SAYS_NOTHING = /^(\/\/|\/?\*|#|(import|from|use|package)\b|\W*\w*\W*$)/;
function runsIn(path, text) {
    const lines = text
        .split('\n')
        .map((code, row) => ({ code: code.trim(), line: row + 1 }))
        .filter(({ code }) => code.length < 500 && !SAYS_NOTHING.test(code))
        .map(({ code, line }) => ({ code: code.replace(/\s+/g, ''), line }));
    return lines.slice(MIN_LINES - 1).map(({ line: endLine }, at) => {
        const run = lines.slice(at, at + MIN_LINES);
        return {
            path,
            line: run[0]?.line ?? endLine,
            endLine,
            code: run.map(({ code }) => code).join('\n'),
        };
    });
}
const duplicates = {
    finds: `${MIN_LINES} or more lines of code that stand elsewhere too`,
    advisory: true,
    productionOnly: true,
    supports: isSource,
    async run({ files, tree, each, note, settings }) {
        const families = new Set(files.flatMap((path) => (0,outline/* familyOf */.A)(path) ?? []));
        const others = [...families]
            .flatMap((family) => neighbours(tree, files, family, MAX_NEIGHBOURS))
            .filter((path) => !settings.excludes(path));
        if (others.length > 0)
            note(`Compared with the nearest ${(0,format/* plural */.LS)(others.length, 'other file')}.`);
        const read = async (path) => runsIn(path, await tree.text(path));
        const [theirs, ours] = await Promise.all([(0,unreadable/* visitReadable */.E3)(others, read), each(files, read)]);
        return findCopies(ours, new Map(theirs.map((run) => [run.code, run])));
    },
};
function findCopies(runs, originals) {
    const copies = [];
    for (const run of runs) {
        const [original, last] = [originals.get(run.code), copies.at(-1)];
        if (!original)
            originals.set(run.code, run);
        else if (last?.path === run.path && run.line <= last.endLine)
            last.endLine = run.endLine;
        else if (original.path !== run.path || original.endLine < run.line) {
            const message = `This code repeats ${original.path}:${original.line}. Share one copy.`;
            copies.push({
                path: run.path,
                line: run.line,
                endLine: run.endLine,
                subject: original.path,
                message,
            });
        }
    }
    return copies;
}

;// CONCATENATED MODULE: ./src/scan/checks/errors.ts

const errors = {
    finds: 'errors that are caught and dropped',
    advisory: true,
    supports: isSource,
    run: ({ files, tree, each }) => each(files, async (path) => (await tree.habits(path)).emptyHandlers.map((line) => ({
        path,
        line,
        endLine: line + 1,
        subject: 'empty handler',
        message: 'An error is swallowed here. Handle it, pass it on, or say in a comment why it is safe to drop.',
    }))),
};

;// CONCATENATED MODULE: ./src/scan/checks/imports.ts


const imports = {
    finds: 'imports that lead to no file, standard module or declared dependency',
    advisory: false,
    supports: isSource,
    run: (input) => input.each(input.files, async (path) => {
        const outline = await input.tree.outline(path);
        if (outline.damage)
            input.note(`The grammar cannot parse all of ${path}, and may have missed an import.`);
        const required = outline.imports.filter(({ optional, specifier }) => !optional && !input.settings.allowsImport(specifier));
        const problems = await Promise.all(required.map((found) => inspect(input, path, found)));
        // A statement is one import for each name that it takes.
        const statements = (0,collections/* groupBy */.$z)(problems.flat(), ({ line, subject }) => `${line} ${subject}`);
        return [...statements.values()].flatMap((same) => same.slice(0, 1));
    }),
};
async function inspect(input, path, imported) {
    const { modules, tree, note } = input;
    const found = await modules.resolve(path, imported);
    if (found.kind !== 'missing')
        return [];
    if (await tree.mayHide(found.wanted ?? [])) {
        note('Imports of paths that git ignores, or that lie behind a link, were taken on trust.');
        return [];
    }
    const subject = found.module ?? imported.specifier;
    const hint = found.suggestion ? ` Did you mean "${found.suggestion}"?` : '';
    const message = `"${subject}" ${found.problem}.${hint}`;
    // Optional dependencies are imported inside a function or for types, so only a new one fails.
    const isOptional = found.isPackage && imported.deferred && (await wasThere(input, path, imported));
    return [
        { path, line: imported.line, subject, message, advisory: isOptional === true || found.unsure },
    ];
}
async function wasThere({ changes, before }, path, { specifier }) {
    const change = changes.find((changed) => changed.path === path);
    if (change?.kind !== 'modified')
        return !change;
    const { imports: earlier } = await before().tree.outline(path);
    return earlier.some((found) => found.specifier === specifier);
}

;// CONCATENATED MODULE: ./src/scan/checks/naming.ts





const naming_MAX_NEIGHBOURS = 20;
/** A convention needs this many names, and this share of them. */
const MIN_NAMES = 5;
const MIN_SHARE = 0.8;
/** A single lower-case word fits more than one, and so is none of them. */
const STYLES = {
    camelCase: /^[a-z][a-z\d]*[A-Z][a-zA-Z\d]*$/,
    snake_case: /^[a-z][a-z\d]*(_[a-z\d]+)+$/,
    PascalCase: /^[A-Z][A-Z\d]*[a-z][a-zA-Z\d]*$/,
};
const naming = {
    finds: "names that break the style of the repository's own code",
    advisory: true,
    productionOnly: true,
    supports: isSource,
    async run(input) {
        const families = [...(0,collections/* groupBy */.$z)(input.files, (path) => (0,outline/* familyOf */.A)(path) ?? '')];
        const found = families.map(([family, files]) => inFamily(input, family, files));
        return (await Promise.all(found)).flat();
    },
};
async function inFamily({ tree, each, note }, family, files) {
    const read = async (path) => (await tree.outline(path)).definitions.flatMap((definition) => {
        const style = styleOf(definition, family);
        return style ? { ...definition, path, style } : [];
    });
    const ours = await each(files, read);
    const theirs = await (0,unreadable/* visitReadable */.E3)(neighbours(tree, files, family, naming_MAX_NEIGHBOURS), read);
    return [...(0,collections/* groupBy */.$z)(ours, ({ kind }) => kind)].flatMap(([kind, names]) => {
        const others = theirs.filter((named) => named.kind === kind);
        const usual = convention(others.length >= MIN_NAMES ? others : [...others, ...names]);
        if (!usual)
            note(`Found no settled style for ${family} ${kind} names to compare with.`);
        return names
            .filter(({ style }) => usual && style !== usual)
            .map(({ path, line, name, style }) => ({
            path,
            line,
            subject: name,
            message: `"${name}" is in ${style}, but this repository names a ${kind} in ${usual ?? ''}.`,
        }));
    });
}
function styleOf({ name, kind }, family) {
    if (kind !== 'function' && kind !== 'type')
        return undefined;
    const bare = name.replace(/^[_#$]+/, '');
    const style = Object.entries(STYLES).find(([, pattern]) => pattern.test(bare))?.[0];
    // A capital marks what Go exports, and a component or a constructor in JavaScript.
    if (family === 'go')
        return style === 'snake_case' ? style : style && 'MixedCaps';
    return family === 'javascript' && kind === 'function' && style === 'PascalCase'
        ? undefined
        : style;
}
function convention(names) {
    if (names.length < MIN_NAMES)
        return undefined;
    const styles = [...(0,collections/* groupBy */.$z)(names, ({ style }) => style)];
    return styles.find(([, group]) => group.length >= names.length * MIN_SHARE)?.[0];
}

;// CONCATENATED MODULE: ./src/scan/checks/patterns.ts

const QUERY = /(^|\.)(query|execute|execute(Query|Update)|Query(Row)?(Context)?|ExecContext|find(One|Unique|First|Many|ById|ByPk)|find_one|fetch_(one|all))$|\.objects\.(get|filter)$|\b(db|session|repo(sitory)?)\.(get|find|exec|Exec)$/;
/** Costly, and with the same arguments it gives the same result. */
const PURE_AND_COSTLY = /\b(RegExp|re\.compile|Pattern\.compile|regexp\.(Must)?Compile|Regex::new|readFileSync|ReadFile|read_to_string|open|loadConfig|load_config|Intl\.\w+|SimpleDateFormat)$/;
function advice({ callee, constant }) {
    if (QUERY.test(callee))
        return 'runs a query on every turn of a loop. Fetch the rows in one query';
    if (constant && PURE_AND_COSTLY.test(callee)) {
        return 'has the same arguments on every turn of a loop. Call it once, before the loop';
    }
    return undefined;
}
const patterns = {
    finds: 'a query or an invariant call inside a loop',
    advisory: true,
    productionOnly: true,
    supports: isSource,
    run: ({ files, tree, each }) => each(files, async (path) => (await tree.habits(path)).loopCalls.flatMap((call) => {
        const text = advice(call);
        return text
            ? { path, line: call.line, subject: call.callee, message: `${call.callee}() ${text}.` }
            : [];
    })),
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@secretlint/core/module/index.js + 15 modules
var core_module = __webpack_require__(86707);
// EXTERNAL MODULE: ./node_modules/@secretlint/profiler/module/node.js + 1 modules
var node = __webpack_require__(806);
// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(31577);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
;// CONCATENATED MODULE: ./src/scan/checks/secrets.ts






// It would keep a record of every rule on every file, in quadratic time.
node/* secretLintProfiler */.z.mark = () => undefined;
const RULES = secretlint_rule_preset_recommend_module/* rules */.a
    // A `secretlint-disable` comment would let an agent silence the check.
    .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
    .map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } }));
/** What documentation and local test set-ups put in place of a credential. */
const PLACEHOLDERS = [
    /EXAMPLE|x{8}|X{8}|<\w+>/,
    /:\/\/[^:@/]*:(pass(w(or)?d)?|pwd|secret|test|bar|changeme|postgres|root|tiger)\d*@/,
    /@(([\w.-]+\.)?example\.\w+|(local)?host(name)?|127\.0\.0\.1)([:/]|$)/,
];
/** In tests and documents, a URL with a password in it is nearly always made up. */
const IN_URL = /^BasicAuth$|Connection$/;
const secrets = {
    finds: 'keys, tokens and passwords',
    advisory: false,
    supports: () => true,
    run: ({ files, tree, settings, each }) => each(files, async (path) => {
        // Without its NULs, UTF-16 text and the strings in a binary file can be searched too.
        const text = (await tree.text(path)).replaceAll('\0', '');
        const found = [...(await knownSecrets(path, text)), ...ownSecrets(text, settings)];
        return found.map((secret) => describe(path, text, secret));
    }),
};
async function knownSecrets(filePath, content) {
    // The rule for .p12 would open the file on disk, which may not be the one in the tree.
    const ext = (0,external_node_path_.extname)(filePath).replace('.p12', '');
    const { messages } = await (0,core_module/* lintSource */.n)({
        source: { filePath, content, ext, contentType: 'text' },
        options: { config: { rules: RULES }, noPhysicFilePath: true },
    });
    return messages
        .filter(({ messageId }) => messageId !== 'AWSAccountID')
        .map(({ messageId, range: [start, end] }) => ({
        kind: messageId,
        start,
        value: content.slice(start, end),
    }))
        .filter(({ value }) => value.includes('PRIVATE KEY') || !PLACEHOLDERS.some((sign) => sign.test(value)));
}
function ownSecrets(text, { secretPatterns }) {
    return secretPatterns.flatMap(({ name, pattern }) => [...text.matchAll(pattern)].map(({ 0: value, index }) => ({ kind: name, start: index, value })));
}
function describe(path, text, { kind, start, value }) {
    const line = text.slice(0, start).split('\n').length;
    return {
        path,
        line,
        endLine: line + value.split('\n').length - 1,
        advisory: IN_URL.test(kind) && ((0,paths/* isTest */.Nu)(path) || (0,paths/* isDocument */.wz)(path)),
        subject: `${kind} ${(0,digest/* fingerprint */.R)(value).slice(0, 8)}`,
        message: `A secret (${kind}) is written here. Read it from the environment, and revoke it if it is real.`,
    };
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./src/scan/checks/syntax/json.ts


function jsonDamage(path, text) {
    // Many tools allow comments and trailing commas in their JSON. npm does not.
    const lenient = (0,paths/* nameOf */.Vb)(path) !== 'package.json';
    let damage;
    (0,main.visit)(text, {
        onError(code, _offset, _length, row) {
            damage ??= { line: row + 1, problem: (0,main.printParseErrorCode)(code) };
        },
    }, { allowTrailingComma: lenient, disallowComments: !lenient, allowEmptyContent: lenient });
    return damage;
}

;// CONCATENATED MODULE: ./src/scan/checks/syntax/syntax.ts



const isJson = (path) => /\.jsonc?$/.test(path);
/** A template is not meant to parse until it has been filled in. */
const isTemplate = (path, text) => /template/i.test(path) && /\{\{|\{%|<%/.test(text);
/** Tests keep broken data on purpose. */
const isFixture = (path) => /(^|\/)(_*fixtures_*|testdata)\/.*\.jsonc?$/.test(path);
/** Valid lines that the grammars cannot read: a type parameter's default, an `unsafe extern` block. */
const NEWER_SYNTAX = {
    '.py': /^\s*(async def|def|class|type) \w+\[[^(]*=[^(]*\]\s*[(:=]/,
    '.rs': /^\s*(unsafe extern( "[\w-]+")? \{|(pub )?safe (fn|static) )/,
};
const syntax = {
    finds: 'files that do not parse',
    advisory: false,
    ignoresLines: true,
    supports: (path) => isSource(path) || isJson(path),
    run: ({ files, tree, each }) => each(files, async (path) => {
        const damage = await findDamage(tree, path);
        if (!damage)
            return [];
        const problem = damage.problem
            .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter}`)
            .toLowerCase();
        const text = await tree.text(path);
        const isNewer = NEWER_SYNTAX[(0,external_node_path_.extname)(path)]?.test(text.split('\n')[damage.line - 1] ?? '');
        const advisory = isNewer === true || isFixture(path) || isTemplate(path, text);
        const message = isNewer
            ? "This line's syntax is newer than the scan's grammar, so the file was checked only up to here."
            : `This file does not parse: ${problem}.`;
        return [{ path, line: damage.line, symbol: '', subject: 'syntax', message, advisory }];
    }),
};
async function findDamage(tree, path) {
    if (isJson(path))
        return jsonDamage(path, await tree.text(path));
    const { damage, family } = await tree.outline(path);
    if (!damage || family !== 'javascript')
        return damage;
    // The grammars lag behind TypeScript and know no Flow, so Babel has the last word.
    const { babelDamage } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(6895)]).then(__webpack_require__.bind(__webpack_require__, 76895));
    return babelDamage(path, await tree.text(path));
}

;// CONCATENATED MODULE: ./src/scan/checks/table.ts










const CHECKS = {
    syntax: syntax,
    secrets: secrets,
    imports: imports,
    deletions: deletions,
    errors: errors,
    complexity: complexity,
    cycles: cycles,
    duplicates: duplicates,
    naming: naming,
    patterns: patterns,
};


/***/ }),

/***/ 39280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ baselineText),
/* harmony export */   R6: () => (/* binding */ withoutSuppressed),
/* harmony export */   c1: () => (/* binding */ withoutBaselined),
/* harmony export */   cu: () => (/* binding */ identityOf)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90396);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87636);


const identityOf = ({ check, path, symbol, subject }) => JSON.stringify([path, check, symbol, subject]);
function withoutSuppressed(findings, suppressions) {
    const tests = suppressions.map(({ check, path, symbol, subject }) => {
        const matchesPath = (0,_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .globMatcher */ .f)([path]);
        return (finding) => finding.check === check &&
            matchesPath(finding.path) &&
            (symbol === undefined || `${finding.symbol}.`.startsWith(`${symbol}.`)) &&
            (subject === undefined || subject === finding.subject);
    });
    return findings.filter((finding) => !tests.some((suppresses) => suppresses(finding)));
}
/** An entry accepts one finding, so a second one of the same kind in the same symbol is new. */
function withoutBaselined(findings, baseline) {
    const unused = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(baseline, identityOf);
    return findings.filter((finding) => !unused.get(identityOf(finding))?.pop());
}
/** The text of a baseline that accepts this result, and keeps the entries for what it did not look at. */
function baselineText({ findings, checks }, earlier) {
    const place = ({ check, path }) => `${check} ${path}`;
    const seen = new Set([
        ...checks.flatMap(({ name, covered }) => covered.map((path) => place({ check: name, path }))),
        ...findings.map(place),
    ]);
    const entries = [...earlier.filter((entry) => !seen.has(place(entry))), ...findings]
        .map(({ check, path, symbol, subject }) => ({ check, path, symbol, subject }))
        .sort((a, b) => (identityOf(a) < identityOf(b) ? -1 : 1));
    return `${JSON.stringify({ version: 1, findings: entries }, null, 2)}\n`;
}


/***/ }),

/***/ 48078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ rulesInTree),
/* harmony export */   w: () => (/* binding */ rulesOnDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _settings_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99646);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87636);




/** The rules as a tree holds them. Pass the tree before a change, and the change cannot loosen them. */
const rulesInTree = (workspace, tree) => loadRules((path) => workspace.read(tree, path));
const rulesOnDisk = (root) => loadRules((path) => Promise.resolve((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) : undefined));
async function loadRules(read) {
    const contents = await Promise.all([_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_FILE */ .tP, _settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SUPPRESSIONS_FILE */ .e4, _settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .BASELINE_FILE */ .tu].map(read));
    if (!contents.some(Boolean))
        return { settings: (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .toSettings */ .R)(), suppressions: [], baseline: [] };
    const [settings, suppressions, baseline] = contents;
    const { parseRules, SETTINGS, SUPPRESSIONS, BASELINE } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8343), __webpack_require__.e(3927)]).then(__webpack_require__.bind(__webpack_require__, 3927));
    return {
        settings: (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .toSettings */ .R)(parseRules(_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_FILE */ .tP, settings, SETTINGS)),
        suppressions: parseRules(_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SUPPRESSIONS_FILE */ .e4, suppressions, SUPPRESSIONS)?.suppressions ?? [],
        baseline: parseRules(_settings_files_js__WEBPACK_IMPORTED_MODULE_2__/* .BASELINE_FILE */ .tu, baseline, BASELINE)?.findings ?? [],
    };
}


/***/ }),

/***/ 87636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ toSettings),
/* harmony export */   f: () => (/* binding */ globMatcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

const DEFAULT_MAX_COMPLEXITY = 15;
/** A glob that names a folder matches all that is in it. So does a plain path, such as `app/(shop)`. */
function globMatcher(globs) {
    const trimmed = globs.map((glob) => glob.normalize().replace(/^\.?\/(?=.)|(?<=.)\/$/g, ''));
    const folders = trimmed.map((glob) => glob.replace(/(\/\*\*)?$/, '/'));
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0___default()(trimmed.flatMap((glob) => [glob, `${glob}/**`]), { dot: true, nonegate: true });
    return (written) => {
        const path = written.normalize();
        return matches(path) || folders.some((folder) => path.startsWith(folder));
    };
}
function toSettings(written = {}) {
    const allowed = globMatcher(written.allow_imports ?? []);
    return {
        levels: written.checks ?? {},
        excludes: globMatcher(written.exclude ?? []),
        allowsImport: (specifier) => allowed(specifier) || allowed(specifier.replace(/\.|::/g, '/')),
        maxComplexity: written.max_complexity ?? DEFAULT_MAX_COMPLEXITY,
        secretPatterns: written.secret_patterns ?? [],
    };
}


/***/ }),

/***/ 89840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scan: () => (/* binding */ scan)
});

// EXTERNAL MODULE: ./src/workspace/change.ts
var change = __webpack_require__(95093);
// EXTERNAL MODULE: ./src/scan/check-names.ts
var check_names = __webpack_require__(10684);
// EXTERNAL MODULE: ./src/scan/checks/table.ts + 17 modules
var table = __webpack_require__(35786);
// EXTERNAL MODULE: ./src/scan/collections.ts
var collections = __webpack_require__(90396);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/scan/tree/unreadable.ts
var unreadable = __webpack_require__(14839);
;// CONCATENATED MODULE: ./src/scan/lines.ts



/** The lines of a file that were added or rewritten between two trees. */
async function changedLines(trees, from, to, path) {
    const diff = await trees.git.text([
        'diff-tree',
        '-r',
        '-p',
        '-U0',
        '--text',
        from,
        to,
        '--',
        path,
    ]);
    return [...diff.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)]
        .filter(([, , count]) => count !== '0')
        .map(([, start, count = '1']) => ({
        path,
        from: Number(start),
        to: Number(start) + Number(count) - 1,
    }));
}
/** Refuses lines that are not there, since a scan of nothing would pass. */
async function requireLines(tree, ranges) {
    for (const { path, from } of ranges) {
        if (!tree.has(path)) {
            throw new refusal/* Refusal */.P('no-such-path', `${path} is a folder, or git ignores it. Name a file that git would track.`);
        }
        const [length = Infinity] = await (0,unreadable/* visitReadable */.E3)([path], async () => [
            (await tree.text(path)).replace(/\n$/, '').split('\n').length,
        ]);
        if (from > length) {
            throw new refusal/* Refusal */.P('no-such-lines', `${path} has only ${(0,format/* plural */.LS)(length, 'line')}, so there is no line ${from} to scan. Check the range.`);
        }
    }
}

// EXTERNAL MODULE: ./src/syntax/outline/outline.ts + 8 modules
var outline = __webpack_require__(72452);
// EXTERNAL MODULE: ./src/scan/paths.ts
var scan_paths = __webpack_require__(84341);
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__(60613);
;// CONCATENATED MODULE: ./src/scan/resolve/resolution.ts

const EXTERNAL = { kind: 'external' };
const files = (...paths) => ({ kind: 'files', paths });
function noFile(wanted, suggestion) {
    return { kind: 'missing', problem: 'matches no file', wanted, suggestion };
}
function undeclared(name, manifest, known) {
    return {
        kind: 'missing',
        problem: `is not in the repository or the standard library, and is not declared in ${manifest}`,
        suggestion: (0,nearest/* nearest */.p)(name, [...known]),
        isPackage: true,
    };
}
/** `specifier` with its last occurrence of `wrong` corrected, if a candidate is close enough. */
function respell(specifier, wrong, candidates) {
    const [right, at] = [(0,nearest/* nearest */.p)(wrong, candidates), specifier.lastIndexOf(wrong)];
    if (!right || right === wrong || at < 0)
        return undefined;
    return specifier.slice(0, at) + right + specifier.slice(at + wrong.length);
}

;// CONCATENATED MODULE: ./src/scan/resolve/go.ts



/** First elements only, since each release adds packages below them. */
// prettier-ignore
const STANDARD_LIBRARY = [
    'C', 'archive', 'arena', 'bufio', 'bytes', 'cmp', 'compress', 'container', 'context', 'crypto',
    'database', 'debug', 'embed', 'encoding', 'errors', 'expvar', 'flag', 'fmt', 'go', 'hash', 'html',
    'image', 'index', 'io', 'iter', 'log', 'maps', 'math', 'mime', 'net', 'os', 'path', 'plugin',
    'reflect', 'regexp', 'runtime', 'simd', 'slices', 'sort', 'strconv', 'strings', 'structs', 'sync',
    'syscall', 'testing', 'text', 'time', 'unicode', 'unique', 'unsafe', 'uuid', 'weak',
];
function parseModule(path, text) {
    const requires = [...text.matchAll(/^[ \t]*(?:require[ \t]+)?"?([^\s"]+)"?[ \t]+v\d/gm)];
    return {
        folder: (0,scan_paths/* folderOf */.yS)(path),
        name: /^module[ \t]+"?([^\s"]+)/m.exec(text)?.[1] ?? '',
        requires: requires.map(([, name = '']) => name),
    };
}
const within = (path, prefix) => `${path}/`.startsWith(`${prefix}/`);
function goResolver(tree) {
    const modules = (0,collections/* lazy */.RZ)(() => Promise.all(tree.paths
        .filter((path) => (0,scan_paths/* nameOf */.Vb)(path) === 'go.mod')
        .map(async (path) => parseModule(path, await tree.text(path)))));
    return async (from, { specifier }) => {
        const all = await modules();
        const required = all
            .filter(({ folder }) => !folder || within(from, folder))
            .flatMap(({ requires }) => requires);
        const [home] = all
            .filter(({ name }) => within(specifier, name))
            .sort((a, b) => b.name.length - a.name.length);
        const outside = required.some((name) => within(specifier, name) && name.length > (home?.name.length ?? 0));
        if (outside)
            return EXTERNAL;
        if (!home) {
            if (STANDARD_LIBRARY.some((name) => within(specifier, name)))
                return EXTERNAL;
            return undeclared(specifier, 'go.mod', [...required, ...STANDARD_LIBRARY]);
        }
        const folder = (0,scan_paths/* joinPath */.uJ)(home.folder, specifier.slice(home.name.length + 1));
        const sources = tree.filesIn(folder).filter((path) => path.endsWith('.go'));
        if (sources.length > 0)
            return files(...sources);
        const siblings = tree.paths
            .map(scan_paths/* folderOf */.yS)
            .filter((other) => (0,scan_paths/* folderOf */.yS)(other) === (0,scan_paths/* folderOf */.yS)(folder));
        return noFile([(0,scan_paths/* joinPath */.uJ)(folder, 'generated.go')], respell(specifier, (0,scan_paths/* nameOf */.Vb)(folder), siblings.map(scan_paths/* nameOf */.Vb)));
    };
}

;// CONCATENATED MODULE: ./src/scan/resolve/java.ts



const java_STANDARD_LIBRARY = /^(java|javax|jdk|sun|com\.sun|org\.(w3c|xml|ietf)|android|androidx)\./;
const BUILD_FILE = /(^|\/)(pom\.xml|[^/]+\.gradle(\.kts)?|[^/]+\.versions\.toml|BUILD(\.bazel)?|ivy\.xml)$/;
const GENERATES_CODE = /processor|kapt|ksp|generat|proto|android|antlr|avro|lombok/i;
/** Parts of a package's name that say nothing about whose it is. */
const COMMON_WORDS = ['com', 'org', 'net', 'io', 'dev', 'github', 'example', 'api', 'core', 'util'];
function javaResolver(tree) {
    const packages = (0,collections/* lazy */.RZ)(() => (0,collections/* groupBy */.$z)(tree.paths.filter((path) => /\.(java|kt|scala|groovy)$/.test(path)), scan_paths/* folderOf */.yS));
    const buildText = (0,collections/* lazy */.RZ)(async () => {
        const texts = await Promise.all(tree.paths.filter((path) => BUILD_FILE.test(path)).map((path) => tree.text(path)));
        return texts.join('\n').toLowerCase();
    });
    return async (_from, { specifier }) => {
        if (java_STANDARD_LIBRARY.test(specifier))
            return EXTERNAL;
        const segments = specifier.split('.');
        const type = segments.find((segment) => /^[A-Z]/.test(segment));
        const names = segments.slice(0, type ? segments.indexOf(type) : undefined);
        const sources = [...packages()].flatMap(([folder, paths]) => `/${folder}`.endsWith(`/${names.join('/')}`) ? paths : []);
        const source = sources.find((path) => (0,scan_paths/* stemOf */.Vc)(path) === type);
        if (source)
            return files(source);
        if (sources.length > 0 && !type)
            return EXTERNAL;
        const build = await buildText();
        if (sources.length > 0 && type) {
            const unsure = GENERATES_CODE.test(build) || sources.some((path) => !path.endsWith('.java'));
            return { ...noFile([], respell(specifier, type, sources.map(scan_paths/* stemOf */.Vc))), unsure };
        }
        // An artifact's name need not match its packages, and what it depends on can be imported too.
        const words = build.split(/[^a-z0-9]+/);
        if (names.some((name) => !COMMON_WORDS.includes(name) && words.includes(name)))
            return EXTERNAL;
        return {
            ...undeclared(specifier, 'a build file', []),
            unsure: /dependenc|deps|<parent>/.test(build),
        };
    };
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
;// CONCATENATED MODULE: ./src/scan/resolve/companions.ts
const JAVASCRIPT_COMPANIONS = new Map([
    ['@docusaurus/core', '@docusaurus @generated @site @theme @theme-original'],
    ['expo', '@expo/vector-icons'],
    ['gatsby', '@reach/router'],
    ['jest', '@jest/globals'],
    ['next', 'client-only server-only styled-jsx'],
    ['nuxt', 'h3 ofetch vue vue-router'],
]);
const PYTHON_COMPANIONS = new Map([
    ['boto3', 'botocore'],
    ['celery', 'kombu'],
    ['django', 'asgiref'],
    ['fastapi', 'pydantic starlette'],
    ['flask', 'click itsdangerous jinja2 markupsafe werkzeug'],
    ['flask_migrate', 'alembic sqlalchemy'],
    ['flask_sqlalchemy', 'sqlalchemy'],
    ['flask_wtf', 'wtforms'],
    ['langchain', 'langchain_core'],
    ['pandas', 'numpy'],
    ['pydantic', 'pydantic_core'],
    ['pydantic_settings', 'pydantic'],
    ['requests', 'urllib3'],
    ['scikit_learn', 'joblib numpy scipy'],
    ['scipy', 'numpy'],
    ['seaborn', 'matplotlib'],
    ['sqlmodel', 'pydantic sqlalchemy'],
    ['tensorflow', 'keras'],
]);
const withCompanions = (declared, companions) => [
    ...declared,
    ...declared.flatMap((name) => companions.get(name)?.split(' ') ?? []),
];

// EXTERNAL MODULE: ./src/scan/resolve/manifest.ts
var manifest = __webpack_require__(48601);
;// CONCATENATED MODULE: ./src/scan/resolve/javascript-aliases.ts




const TS_CONFIG = /(^|\/)[tj]sconfig[^/]*\.json$/;
const TOOL_CONFIG = /(^|\/)([^/]*\.config(\.\w+)*\.[cm]?[jt]s(on)?|webpack[^/]*|\.babelrc[^/]*|deno\.jsonc?|import_map\.json|package\.json)$/;
const DEFINES_ALIASES = /alias|moduleNameMapper|"imports"|"browser"/i;
/** What `*` stands for in `pattern`, or undefined if the specifier does not match it. */
function wildcard(pattern, specifier) {
    const [head = '', tail] = pattern.split('*');
    if (tail === undefined)
        return pattern === specifier ? '' : undefined;
    if (!specifier.startsWith(head) || !specifier.endsWith(tail))
        return undefined;
    return specifier.slice(head.length, specifier.length - tail.length);
}
/** The targets that a map such as tsconfig's `paths` or package.json's `imports` gives. */
function expand(patterns, specifier) {
    return Object.entries(patterns).flatMap(([pattern, targets]) => {
        const match = wildcard(pattern, specifier);
        return match === undefined
            ? []
            : (0,manifest/* strings */.P$)(targets).map((target) => target.replace('*', () => match));
    });
}
/** The names that a project's tools give to its own files. */
class Aliases {
    tree;
    constructor(tree) {
        this.tree = tree;
    }
    /** Where tsconfig would look: by `paths`, and then below `baseUrl`. */
    async targets(from, specifier) {
        const configs = await this.configsAbove(from);
        return {
            mapped: configs.flatMap(({ baseUrl, paths }) => {
                if (!paths)
                    return [];
                const patterns = Object.fromEntries(Object.entries(paths.patterns).filter(([key]) => key !== '*'));
                return expand(patterns, specifier).map((target) => (0,scan_paths/* joinPath */.uJ)(baseUrl ?? paths.folder, target));
            }),
            based: configs.flatMap(({ baseUrl, paths }) => [
                ...(baseUrl === undefined ? [] : [(0,scan_paths/* joinPath */.uJ)(baseUrl, specifier)]),
                ...expand({ '*': paths?.patterns['*'] }, specifier).map((target) => (0,scan_paths/* joinPath */.uJ)(baseUrl ?? paths?.folder ?? '', target)),
            ]),
        };
    }
    /** Whether a bundler, a framework or a `declare module` provides it. Their configs are not run. */
    async provided(from, specifier) {
        const [head = ''] = specifier.split('/');
        const isPackageName = /^(@[\w.-]+\/)?\w/.test(specifier);
        if (!isPackageName && (await this.configsAbove(from)).some(({ partial }) => partial))
            return true;
        if ((await this.ambient()).some((pattern) => wildcard(pattern, specifier) !== undefined))
            return true;
        const keys = await Promise.all(this.tree.filesAbove(from, TOOL_CONFIG).map(this.aliasKeys));
        return keys.flat().some((key) => key === head || key === specifier);
    }
    aliasKeys = (0,collections/* memo */.ph)(async (path) => {
        const text = await this.tree.text(path);
        const start = text.search(DEFINES_ALIASES);
        if (start < 0)
            return [];
        const keys = text
            .slice(start)
            .matchAll(/(?:find:\s*['"/]|['"\s{])\^?([\w@~$#.-]+)(?:(?:\\?\/[^'"\s]*)?['"]?\s*[:,])/g);
        return [...keys].map(([, key = '']) => key);
    });
    ambient = (0,collections/* lazy */.RZ)(() => (0,unreadable/* visitReadable */.E3)(this.tree.paths.filter((path) => path.endsWith('.d.ts')), async (path) => [...(await this.tree.text(path)).matchAll(/declare module ['"]([^'"]+)/g)].map(([, name = '']) => name)));
    configsAbove(from) {
        return Promise.all(this.tree.filesAbove(from, TS_CONFIG).map(this.config));
    }
    config = (0,collections/* memo */.ph)((path) => this.readConfig(path, []));
    async readConfig(path, heirs) {
        const folder = (0,scan_paths/* folderOf */.yS)(path);
        const json = (0,manifest/* readJson */.Vh)(path, await this.tree.text(path));
        const config = {};
        for (const name of (0,manifest/* strings */.P$)(json.extends)) {
            const parent = [name, `${name}.json`]
                .map((file) => (0,scan_paths/* joinPath */.uJ)(folder, file))
                .find((file) => this.tree.has(file));
            if (!parent)
                config.partial = true;
            else if (!heirs.includes(parent))
                Object.assign(config, await this.readConfig(parent, [...heirs, path]));
        }
        const { baseUrl, paths } = (0,manifest/* table */.tp)(json.compilerOptions);
        if (typeof baseUrl === 'string')
            config.baseUrl = (0,scan_paths/* joinPath */.uJ)(folder, baseUrl);
        if (paths)
            config.paths = { patterns: (0,manifest/* table */.tp)(paths), folder };
        return config;
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/scan/resolve/javascript-files.ts



const SCRIPT_EXTENSION = /\.([cm]?)[jt]sx?$/;
// prettier-ignore
const EXTENSIONS = [
    '.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.d.ts', '.json', '.node', '.vue',
    '.svelte',
    ...['.native', '.ios', '.android', '.web'].flatMap((platform) => ['.ts', '.tsx', '.js', '.jsx'].map((extension) => platform + extension)),
];
/** The file that Node, TypeScript or a bundler would load for `target`. */
function findScript(tree, target) {
    const compiledFrom = ['.$1ts', '.tsx', '.d.$1ts'].map((to) => target.replace(SCRIPT_EXTENSION, to));
    return [
        target,
        ...compiledFrom,
        ...EXTENSIONS.map((extension) => target + extension),
        ...EXTENSIONS.map((extension) => (0,scan_paths/* joinPath */.uJ)(target, `index${extension}`)),
        (0,scan_paths/* joinPath */.uJ)(target, 'package.json'),
    ].find((path) => tree.has(path));
}
function missingScript(tree, from, specifier, target) {
    // In the importer's own extension, or a project that ignores its compiled *.js would hide every fault.
    const stem = target.replace(SCRIPT_EXTENSION, '');
    const wanted = [stem + (0,external_node_path_.extname)(from), `${stem}/index${(0,external_node_path_.extname)(from)}`, stem];
    const siblings = tree.filesIn((0,scan_paths/* folderOf */.yS)(target)).filter((path) => path !== from);
    return noFile(wanted, respell(specifier, (0,scan_paths/* stemOf */.Vc)((0,scan_paths/* nameOf */.Vb)(target)), siblings.map(scan_paths/* stemOf */.Vc)));
}

;// CONCATENATED MODULE: ./src/scan/resolve/javascript.ts









const MANIFEST = /(^|\/)package\.json$/;
const DEPENDENCY_KEYS = [
    'dependencies',
    'devDependencies',
    'peerDependencies',
    'optionalDependencies',
    'peerDependenciesMeta',
];
/** Newer than the oldest Node that runs this. */
const NEWER_BUILTINS = ['node:sqlite', 'node:sea', 'node:quic'];
/** A URL or a runtime's scheme, a path from a web root, a loader, or a framework's generated types. */
const BEYOND_THE_TREE = /^(?!node:)[\w+-]+:|^\/|!|\/[$+]types\b|^bun$/;
function javascriptResolver(tree) {
    const aliases = new Aliases(tree);
    const readPackage = (0,collections/* memo */.ph)(async (path) => ({
        folder: (0,scan_paths/* folderOf */.yS)(path),
        json: (0,manifest/* readJson */.Vh)(path, await tree.text(path)),
    }));
    const allPackages = (0,collections/* lazy */.RZ)(() => (0,unreadable/* visitReadable */.E3)(tree.paths.filter((path) => MANIFEST.test(path)), async (path) => [await readPackage(path)]));
    const firstFile = (targets) => {
        const [found] = targets.flatMap((target) => findScript(tree, target) ?? []);
        return found === undefined ? undefined : files(found);
    };
    async function resolveBare(from, specifier) {
        const packages = await Promise.all(tree.filesAbove(from, MANIFEST).map(readPackage));
        const { mapped, based } = await aliases.targets(from, specifier);
        const subpaths = packages.flatMap(({ folder, json }) => expand((0,manifest/* table */.tp)(json.imports), specifier).map((target) => target.startsWith('.') && (0,scan_paths/* joinPath */.uJ)(folder, target)));
        const targets = [...mapped, ...subpaths.filter((target) => target !== false)];
        const aliased = firstFile([...targets, ...based]);
        if (aliased)
            return aliased;
        const name = /^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? '';
        const local = (await allPackages()).find(({ json }) => json.name === name);
        if (local)
            return firstFile(entryPoints(local, specifier.slice(name.length + 1))) ?? EXTERNAL;
        const declared = packages.flatMap(({ json }) => DEPENDENCY_KEYS.flatMap((key) => Object.keys((0,manifest/* table */.tp)(json[key]))));
        const types = `@types/${name.replace(/^@(.*)\//, '$1__')}`;
        const available = withCompanions(declared, JAVASCRIPT_COMPANIONS);
        const [scope = ''] = name.split('/');
        if ([name, types, scope].some((one) => available.includes(one)) || subpaths.includes(false))
            return EXTERNAL;
        if (targets[0] !== undefined)
            return missingScript(tree, from, specifier, targets[0]);
        if (await aliases.provided(from, specifier))
            return EXTERNAL;
        const workspaces = (await allPackages()).flatMap(({ json }) => (0,manifest/* strings */.P$)(json.name));
        return undeclared(name, 'package.json', [...declared, ...workspaces, ...external_node_module_.builtinModules]);
    }
    return async (from, imported) => {
        const specifier = imported.specifier.replace(/(?<=.)[?#].*/, '');
        if ((0,external_node_module_.isBuiltin)(specifier) ||
            NEWER_BUILTINS.includes(specifier) ||
            BEYOND_THE_TREE.test(specifier)) {
            return EXTERNAL;
        }
        if (specifier.startsWith('node:')) {
            const known = external_node_module_.builtinModules.map((name) => name.replace(/^(node:)?/, 'node:'));
            return { ...undeclared(specifier, '', known), problem: 'is not a module of Node' };
        }
        if (!/^\.\.?(\/|$)/.test(specifier))
            return resolveBare(from, specifier);
        const target = (0,scan_paths/* joinPath */.uJ)((0,scan_paths/* folderOf */.yS)(from), specifier);
        return firstFile([target]) ?? missingScript(tree, from, specifier, target);
    };
}
/** Where a package of this repository keeps the source of an entry point, as far as can be told. */
function entryPoints({ folder, json }, subpath) {
    const exported = expand((0,manifest/* table */.tp)(json.exports), subpath ? `./${subpath}` : '.');
    const usual = subpath
        ? [subpath, `src/${subpath}`]
        : [...(0,manifest/* strings */.P$)(json.main), 'src/index', 'index'];
    return [...exported, ...usual].map((path) => (0,scan_paths/* joinPath */.uJ)(folder, path));
}

;// CONCATENATED MODULE: ./src/scan/resolve/python-names.ts
const words = (text) => text.trim().split(/\s+/);
/** The public top-level modules of Python 3.10 and later, removed ones included. */
const python_names_STANDARD_LIBRARY = words(`
  abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop
  base64 bdb binascii binhex bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code
  codecs codeop collections colorsys compileall compression concurrent configparser contextlib
  contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis
  distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput
  fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip
  hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress
  itertools json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math
  mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath
  nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes
  pkgutil platform plistlib poplib posix posixpath pprint profile profiling pstats pty pwd
  py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource
  rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site smtpd smtplib
  sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics
  string stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile
  telnetlib tempfile termios test textwrap this threading time timeit tkinter token tokenize
  tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest
  urllib uu uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc
  zipapp zipfile zipimport zlib zoneinfo
`);
/** Installed with Python, or supplied by the tools that install and type-check packages. */
const ALWAYS_INSTALLED = [
    'pip',
    'pkg_resources',
    'setuptools',
    'typing_extensions',
    'wheel',
];
/** `module=distribution`, where no rule leads from one to the other. */
const DISTRIBUTIONS = words(`
  attr=attrs bs4=beautifulsoup4 bson=pymongo gridfs=pymongo cv2=opencv crypto=pycryptodome
  cryptodome=pycryptodomex dns=dnspython fitz=pymupdf gi=pygobject grpc=grpcio
  grpc_tools=grpcio_tools google=protobuf googleapiclient=google_api_python_client
  markdown_it=markdown_it_py mpl_toolkits=matplotlib pylab=matplotlib mysqldb=mysqlclient
  osgeo=gdal pil=pillow rest_framework=djangorestframework
  rest_framework_simplejwt=djangorestframework_simplejwt corsheaders=django_cors_headers
  skimage=scikit_image sklearn=scikit_learn skopt=scikit_optimize win32api=pywin32
  win32com=pywin32 win32con=pywin32 pythoncom=pywin32 pywintypes=pywin32 wx=wxpython
  git=gitpython bio=biopython pywt=pywavelets paddle=paddlepaddle
  whisper=openai_whisper airflow=apache_airflow telegram=python_telegram_bot
  django_filters=django_filter rest_framework_nested=drf_nested_routers imblearn=imbalanced_learn
  oauth2_provider=django_oauth_toolkit social_django=social_auth_app_django playhouse=peewee
`).map((pair) => pair.split('='));
const normalize = (name) => name.toLowerCase().replace(/[-.]+/g, '_');
/** Whether a distribution is imported as `module`: pyyaml as yaml, psycopg2-binary as psycopg2. */
function installs(distribution, module) {
    const plain = normalize(module).replace(/^_/, '');
    const renamed = DISTRIBUTIONS.flatMap(([from, to]) => (from === plain && to ? to : []));
    const stripped = distribution.replace(/^(python_|py_?|django_|types_)/, '').replace(/py$/, '');
    return [plain, ...renamed].some((name) => [distribution, stripped].some((form) => form.startsWith(`${name}_`) || form.replaceAll('_', '') === name.replaceAll('_', '')));
}

;// CONCATENATED MODULE: ./src/scan/resolve/python-manifests.ts




const python_manifests_MANIFEST = /(^|\/)(pyproject\.toml|pixi\.toml|Pipfile|setup\.(py|cfg)|tox\.ini|environment[^/]*\.ya?ml|[^/]*requirements[^/]*\.(txt|in)|requirements\/[^/]+\.(txt|in))$/;
const names = (text, pattern) => [...text.matchAll(pattern)].map(([, name = '']) => name);
const QUOTED_REQUIREMENT = /['"]([A-Za-z][\w.-]*)(?=\s*['"[<>=!~;@])/g;
const REQUIREMENT_LINE = /(?:^[ \t]*(?:- )?|#egg=)([A-Za-z][\w.-]*)/gm;
async function requirementsIn(path, text) {
    if (path.endsWith('.py'))
        return names(text, QUOTED_REQUIREMENT);
    if (!/(\.toml|Pipfile)$/.test(path)) {
        return [
            ...names(text, /^\w*(?:requires?|deps) *= *([\w.-]+)/gm),
            ...names(text, REQUIREMENT_LINE),
        ];
    }
    // A list holds requirements. A table has names for keys, or is a group of such lists.
    const lists = (0,manifest/* valuesAt */.I0)(await (0,manifest/* readToml */.D7)(path, text), /dependenc|^requires$|^deps$|^(dev-)?packages$/);
    return lists.flatMap((list) => [...Object.keys((0,manifest/* table */.tp)(list)), ...(0,manifest/* strings */.P$)(list)].flatMap((entry) => /^[A-Za-z][\w.-]*/.exec(entry)?.[0] ?? []));
}
/**
 * The distributions that a file may import: those in its own script header, and those in any
 * manifest, since the parts of a Python repository usually share one environment.
 */
function pythonRequirements(tree) {
    const declared = (0,collections/* lazy */.RZ)(async () => {
        const manifests = tree.paths.filter((path) => python_manifests_MANIFEST.test(path));
        const lists = manifests.map(async (path) => requirementsIn(path, await tree.text(path)));
        return (await Promise.all(lists)).flat();
    });
    return (0,collections/* memo */.ph)(async (from) => {
        const [text, shared] = await Promise.all([tree.has(from) ? tree.text(from) : '', declared()]);
        const header = /^# \/\/\/ script\r?\n(?:#.*\r?\n)+/m.exec(text)?.[0] ?? '';
        const all = [...shared, ...names(header, QUOTED_REQUIREMENT)].map(normalize);
        return withCompanions(all, PYTHON_COMPANIONS);
    });
}

;// CONCATENATED MODULE: ./src/scan/resolve/python.ts





/** Sources, stubs, and what extension modules are built from. */
const MODULE_FILE = /\.(pyi?|pyx|so|pyd|c|cpp)$/;
const REGISTERS_MODULES = /sys\.modules(\[.*\] *=|\.setdefault|\.update)|^ *__path__\b/m;
/** Every module and package by its path without extension. A package with no `__init__` has no file. */
function indexModules(tree) {
    const modules = new Map();
    for (const path of tree.paths.filter((file) => MODULE_FILE.test(file))) {
        const [folder, stem] = [(0,scan_paths/* folderOf */.yS)(path), (0,scan_paths/* stemOf */.Vc)(path)];
        const module = stem === '__init__' ? folder : folder ? `${folder}/${stem}` : stem;
        if (!modules.get(module)?.endsWith('.py'))
            modules.set(module, path);
        if (modules.has((0,scan_paths/* folderOf */.yS)(folder)) && modules.has(folder))
            continue;
        for (const above of (0,scan_paths/* foldersAbove */.Zv)(path))
            if (!modules.has(above))
                modules.set(above, undefined);
    }
    return modules;
}
function pythonResolver(tree) {
    const modules = (0,collections/* lazy */.RZ)(() => indexModules(tree));
    const requirements = pythonRequirements(tree);
    const childrenOf = (folder) => [...modules().keys()].filter((module) => module && (0,scan_paths/* folderOf */.yS)(module) === folder).map(scan_paths/* nameOf */.Vb);
    /** The folders that may be on `sys.path` and hold `top`: those above the file, then any other. */
    function rootsOf(top, from) {
        const above = (0,scan_paths/* foldersAbove */.Zv)(from).filter((folder) => modules().has((0,scan_paths/* joinPath */.uJ)(folder, top)));
        const others = [...modules().keys()]
            .filter((module) => module.endsWith(`/${top}`))
            .map(scan_paths/* folderOf */.yS);
        return [...above, ...others.filter((folder) => !modules().get(folder))];
    }
    /** Whether a package's own code may supply a name that is not one of its files. */
    async function supplies(module, name, asModule) {
        const file = modules().get(module);
        if (!file)
            return false;
        if ((0,scan_paths/* stemOf */.Vc)(file) !== '__init__' || !/\.pyi?$/.test(file))
            return true;
        const text = await tree.text(file);
        if (REGISTERS_MODULES.test(text))
            return true;
        if (asModule)
            return false;
        const { exports, imports } = await tree.outline(file);
        const mentioned = (await tree.mentions(file, name)) || /^__\w+__$/.test(name);
        return mentioned || exports.open || imports.some((found) => found.name === '*');
    }
    async function descend(root, specifier, name) {
        const missing = (parent, child, module) => {
            const wanted = [`${child}.py`, `${child}/__init__.py`].map((file) => (0,scan_paths/* joinPath */.uJ)(parent, file));
            const suggestion = respell(module, child, childrenOf(parent));
            // An extension module, such as _speedups, may be built from sources of any name.
            return {
                ...noFile(wanted, suggestion),
                module,
                unsure: child.startsWith('_') && !suggestion,
            };
        };
        let module = root;
        for (const segment of specifier.split('.').filter(Boolean)) {
            if (!modules().has((0,scan_paths/* joinPath */.uJ)(module, segment))) {
                return (await supplies(module, segment, true))
                    ? EXTERNAL
                    : missing(module, segment, specifier);
            }
            module = (0,scan_paths/* joinPath */.uJ)(module, segment);
        }
        const child = name === undefined || name === '*' ? module : (0,scan_paths/* joinPath */.uJ)(module, name);
        if (name && !modules().has(child) && !(await supplies(module, name, false))) {
            return missing(module, name, specifier.replace(/\.?$/, `.${name}`));
        }
        return files(...[...new Set([module, child])].flatMap((found) => modules().get(found) ?? []));
    }
    return async (from, { specifier, name }) => {
        const dots = specifier.search(/[^.]|$/);
        if (dots > 0)
            return descend((0,scan_paths/* foldersAbove */.Zv)(from)[dots - 1] ?? '', specifier, name);
        const [top = ''] = specifier.split('.');
        if (python_names_STANDARD_LIBRARY.includes(top) || ALWAYS_INSTALLED.includes(top))
            return EXTERNAL;
        const roots = rootsOf(top, from);
        const local = await Promise.all(roots.map((root) => descend(root, specifier, name)));
        const found = local.find(({ kind }) => kind !== 'missing');
        if (found)
            return found;
        // A project names itself in its own manifest, which does not excuse a missing submodule.
        const own = local[roots.findIndex((root) => !modules().get(root) && modules().get((0,scan_paths/* joinPath */.uJ)(root, top)))];
        if (own)
            return own;
        const declared = await requirements(from);
        if (top.startsWith('_') || declared.some((one) => installs(one, top)))
            return EXTERNAL;
        const inNamespace = local[roots.findIndex((root) => !modules().get(root))];
        if (inNamespace)
            return inNamespace;
        const known = [...declared, ...python_names_STANDARD_LIBRARY, ...(0,scan_paths/* foldersAbove */.Zv)(from).flatMap(childrenOf)];
        const wanted = (0,scan_paths/* foldersAbove */.Zv)(from).map((folder) => (0,scan_paths/* joinPath */.uJ)(folder, `${top}.py`));
        // The test runner is often installed beside a project, and not by it.
        const unsure = top === 'pytest' && (0,scan_paths/* isTest */.Nu)(from);
        return { ...undeclared(top, 'pyproject.toml or a requirements file', known), wanted, unsure };
    };
}

;// CONCATENATED MODULE: ./src/scan/resolve/rust.ts




const rust_STANDARD_LIBRARY = ['std', 'core', 'alloc', 'proc_macro', 'test'];
/** The folder in which the files of a module's submodules lie. */
const homeOf = (path) => /^(lib|main|mod)$/.test((0,scan_paths/* stemOf */.Vc)(path)) ? (0,scan_paths/* folderOf */.yS)(path) : path.replace(/\.rs$/, '');
function rustResolver(tree) {
    const moduleAt = (home) => [`${home}.rs`, ...['mod.rs', 'lib.rs', 'main.rs'].map((name) => (0,scan_paths/* joinPath */.uJ)(home, name))].find((path) => tree.has(path));
    const readCrate = (0,collections/* memo */.ph)(async (path) => {
        const toml = await (0,manifest/* readToml */.D7)(path, await tree.text(path));
        const crateNames = (names) => names.map((name) => name.replaceAll('-', '_'));
        return {
            folder: (0,scan_paths/* folderOf */.yS)(path),
            own: crateNames((0,manifest/* strings */.P$)([(0,manifest/* table */.tp)(toml.package).name, (0,manifest/* table */.tp)(toml.lib).name])),
            dependencies: crateNames((0,manifest/* valuesAt */.I0)(toml, /dependencies$/).flatMap((list) => Object.keys((0,manifest/* table */.tp)(list)))),
        };
    });
    function declaredModule(from, name) {
        // A crate's root, such as tests/api.rs, keeps its modules beside it.
        const homes = [homeOf(from), (0,scan_paths/* folderOf */.yS)(from)].map((home) => (0,scan_paths/* joinPath */.uJ)(home, name));
        const found = homes.map(moduleAt).find((path) => path && path !== from);
        if (found)
            return files(found);
        return noFile(homes.map((home) => `${home}.rs`), respell(name, name, tree.filesIn(homeOf(from)).map(scan_paths/* stemOf */.Vc)));
    }
    /** Follows files for as long as they go. What is left may be an inline module or an enum. */
    async function follow(start, segments) {
        let home = start;
        for (const segment of segments) {
            const next = segment === 'super' ? (0,scan_paths/* folderOf */.yS)(home) : (0,scan_paths/* joinPath */.uJ)(home, segment);
            const parent = moduleAt(home);
            if (!moduleAt(next)) {
                if (!parent || (await mayHold(parent, segment)))
                    return EXTERNAL;
                const siblings = tree.filesIn(home).map(scan_paths/* stemOf */.Vc);
                return {
                    ...noFile([]),
                    problem: `names a module "${segment}" that ${parent} does not have`,
                    suggestion: respell(segment, segment, siblings),
                };
            }
            home = next;
        }
        const file = moduleAt(home);
        return file ? files(file) : EXTERNAL;
    }
    async function mayHold(path, name) {
        if (!tree.has(path))
            return true;
        const { exports, imports, definitions, damage } = await tree.outline(path);
        return (exports.open ||
            damage !== undefined ||
            name === 'super' ||
            definitions.some((found) => found.name === name) ||
            imports.some((found) => found.name === '*' ||
                (found.local === name && found.specifier !== name) ||
                (found.local === name && found.declaresModule)));
    }
    return async (from, { specifier, declaresModule }) => {
        if (declaresModule)
            return declaredModule(from, specifier);
        const [first = '', ...rest] = specifier.split('::');
        if (rust_STANDARD_LIBRARY.includes(first) || /^[A-Z$]/.test(first))
            return EXTERNAL;
        if (first === 'self')
            return follow(homeOf(from), rest);
        if (first === 'super')
            return follow((0,scan_paths/* folderOf */.yS)(homeOf(from)), rest);
        if (first === 'crate') {
            const root = (0,scan_paths/* foldersAbove */.Zv)(from).find((folder) => /(lib|main)\.rs$/.test(moduleAt(folder) ?? ''));
            return root === undefined || from.includes('/bin/') ? EXTERNAL : follow(root, rest);
        }
        const crates = await Promise.all(tree.filesAbove(from, /(^|\/)Cargo\.toml$/).map(readCrate));
        const dependencies = crates.flatMap((crate) => crate.dependencies);
        const own = crates.find((crate) => crate.own.includes(first));
        if (own)
            return follow((0,scan_paths/* joinPath */.uJ)(own.folder, 'src'), rest);
        // A library may drop the hyphen or the -rs of its package's name: md-5 is used as md5.
        const spellings = dependencies.flatMap((name) => [
            name,
            name.replaceAll('_', ''),
            name.replace(/^rust_|_rs$/, ''),
        ]);
        if (spellings.includes(first))
            return EXTERNAL;
        const child = moduleAt((0,scan_paths/* joinPath */.uJ)(homeOf(from), first));
        if (child)
            return follow(homeOf(child), rest);
        return (await mayHold(from, first))
            ? EXTERNAL
            : undeclared(first, 'Cargo.toml', [...dependencies, ...rust_STANDARD_LIBRARY]);
    };
}

;// CONCATENATED MODULE: ./src/scan/resolve/modules.ts








const RESOLVERS = {
    javascript: javascriptResolver,
    python: pythonResolver,
    go: goResolver,
    java: javaResolver,
    rust: rustResolver,
};
/** How the source files of one tree refer to each other. */
class Modules {
    tree;
    resolver = (0,collections/* memo */.ph)((family) => RESOLVERS[family](this.tree));
    constructor(tree) {
        this.tree = tree;
    }
    async resolve(from, imported) {
        const family = (0,outline/* familyOf */.A)(from);
        return family ? this.resolver(family)(from, imported) : EXTERNAL;
    }
    /** False only when it is certain that none of these files offers `name`. */
    async mayExport(paths, name, seen = new Set()) {
        for (const path of paths.filter((unseen) => !seen.has(unseen))) {
            seen.add(path);
            if (!(0,outline/* familyOf */.A)(path) || this.tree.isLink(path))
                return true;
            const { exports, imports, damage } = await this.tree.outline(path);
            if (exports.open || exports.names.includes(name))
                return true;
            if (damage && (await this.tree.mentions(path, name)))
                return true;
            for (const star of imports.filter((found) => found.name === '*')) {
                const source = await this.resolve(path, star);
                if (source.kind === 'external')
                    return true;
                if (source.kind === 'files' && (await this.mayExport(source.paths, name, seen)))
                    return true;
            }
        }
        return false;
    }
}

// EXTERNAL MODULE: ./src/scan/rules/accepted.ts
var accepted = __webpack_require__(39280);
// EXTERNAL MODULE: ./src/scan/rules/rules.ts
var rules = __webpack_require__(48078);
;// CONCATENATED MODULE: ./src/scan/run-check.ts




async function runCheck(name, scope) {
    const check = table/* CHECKS */.u[name];
    const level = scope.settings.levels[name];
    const advisory = level === 'fail' || level === 'advisory' ? level === 'advisory' : check.advisory;
    const relevant = scope.files.filter((path) => !(check.productionOnly && (0,scan_paths/* isTest */.Nu)(path)));
    const incomplete = [];
    const notes = new Set();
    const problems = await check
        .run({
        ...scope,
        files: relevant.filter(check.supports),
        each: (paths, visit) => (0,unreadable/* visitFiles */.Hy)(paths, incomplete, visit),
        note: (text) => notes.add(text),
    })
        .catch((error) => {
        // Git failed, so nothing is known about any file.
        if (!(error instanceof refusal/* Refusal */.P))
            throw error;
        incomplete.push({ reason: error.message });
        return [];
    });
    const findings = problems.map(async (problem) => ({
        check: name,
        path: problem.path,
        line: problem.line,
        endLine: problem.endLine ?? problem.line,
        symbol: problem.symbol ?? (await scope.tree.symbolAt(problem.path, problem.line)),
        subject: problem.subject,
        message: problem.message,
        advisory: advisory || problem.advisory === true,
    }));
    const deleted = scope.changes
        .filter(({ kind }) => check.coversDeleted && kind === 'deleted')
        .map(({ path }) => path);
    const inScope = [...relevant, ...deleted];
    return {
        name,
        advisory,
        covered: inScope.filter((path) => check.supports(path) && !incomplete.some((omitted) => (omitted.path ?? path) === path)),
        notCovered: inScope.filter((path) => (0,scan_paths/* isCode */._m)(path) && !check.supports(path)),
        incomplete,
        notes: [...notes],
        findings: await Promise.all(findings),
    };
}

// EXTERNAL MODULE: ./src/scan/tree/file-tree.ts + 6 modules
var file_tree = __webpack_require__(36216);
;// CONCATENATED MODULE: ./src/scan/scan.ts











async function scan(request) {
    const { workspace, from, to } = request;
    const [{ settings, suppressions, baseline }, tree, changed] = await Promise.all([
        request.rules ?? (0,rules/* rulesInTree */.N)(workspace, from),
        file_tree/* FileTree */.h.open(workspace.git, to),
        workspace.changes(from, to),
    ]);
    if (typeof request.lines === 'object')
        await requireLines(tree, request.lines);
    const changes = changed.filter(({ before, after }) => ![before.mode, after.mode].includes(change/* SUBMODULE_MODE */.Fe));
    const asked = askedFor(request, tree, changes.map(({ path }) => path));
    const inScope = new Set(asked.filter((path) => !settings.excludes(path)));
    const scope = {
        files: [...inScope].filter((path) => tree.has(path)),
        changes: changes.filter(({ path }) => inScope.has(path)),
        tree,
        modules: new Modules(tree),
        before: (0,collections/* lazy */.RZ)(() => new Modules(tree.before(from, changed))),
        settings,
    };
    const names = request.checks ?? check_names/* CHECK_NAMES */.c.filter((name) => settings.levels[name] !== 'off');
    const runs = await Promise.all([...new Set(names)].map((name) => runCheck(name, scope)));
    const found = runs.flatMap((run) => run.findings).sort(byUrgency);
    const unsuppressed = (0,accepted/* withoutSuppressed */.R6)(found, suppressions);
    const fresh = (0,accepted/* withoutBaselined */.c1)(unsuppressed, baseline);
    const findings = await onLines(request, fresh);
    const checks = runs.map((run) => conclude(run, findings));
    return {
        status: worst(checks.map(({ status }) => status)),
        files: [...inScope],
        checks,
        findings,
        accepted: {
            excluded: asked.length - inScope.size,
            suppressed: found.length - unsuppressed.length,
            baselined: unsuppressed.length - fresh.length,
        },
    };
}
function askedFor({ all, paths = [], lines }, tree, changed) {
    const named = typeof lines === 'object' ? lines.map(({ path }) => path) : undefined;
    const isWanted = (path) => paths.length === 0 || paths.some((wanted) => !wanted || `${path}/`.startsWith(`${wanted}/`));
    const candidates = named ?? [
        ...(all ? tree.paths : paths.filter((path) => tree.has(path))),
        ...changed,
    ];
    return [...new Set(candidates)].filter((path) => isWanted(path) && !tree.isLink(path));
}
async function onLines({ workspace, from, to, lines }, findings) {
    if (!lines)
        return findings;
    const paths = [...new Set(findings.map(({ path }) => path))];
    const ranges = lines === 'changed'
        ? await (0,unreadable/* visitReadable */.E3)(paths, (path) => changedLines(workspace, from, to, path))
        : lines;
    return findings.filter(({ check, path, line, endLine }) => table/* CHECKS */.u[check].ignoresLines ??
        ranges.some((range) => range.path === path && range.from <= endLine && line <= range.to));
}
function byUrgency(a, b) {
    return (Number(a.advisory) - Number(b.advisory) ||
        Number(a.path > b.path) - Number(a.path < b.path) ||
        a.line - b.line);
}
function conclude({ name, advisory, covered, notCovered, incomplete, notes }, findings) {
    const fails = findings.some((finding) => finding.check === name && !finding.advisory);
    const status = fails ? 'fail' : incomplete.length > 0 ? 'incomplete' : 'pass';
    return { name, status, advisory, covered, notCovered, incomplete, notes };
}
const worst = (statuses) => ['fail', 'incomplete'].find((status) => statuses.includes(status)) ?? 'pass';


/***/ })

};
