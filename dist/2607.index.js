export const id = 2607;
export const ids = [2607];
export const modules = {

/***/ 84743:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ CHECKS)
});

// EXTERNAL MODULE: ./src/scan/file-kinds.ts
var file_kinds = __webpack_require__(19213);
;// CONCATENATED MODULE: ./src/scan/checks/complexity.ts

const complexity = {
    finds: 'functions with too many branches',
    advisory: true,
    supports: file_kinds/* isSource */.__,
    run: ({ files, tree, inEachFile, settings: { maxComplexity } }) => inEachFile(files, async (path) => (await tree.smells(path)).functions
        .filter((found) => found.complexity > maxComplexity)
        .map(({ line, endLine, complexity }) => ({
        path,
        line,
        endLine,
        subject: 'complexity',
        message: `This function has a cyclomatic complexity of ${complexity}, over the limit of ${maxComplexity}. Split it up.`,
    }))),
};

// EXTERNAL MODULE: ./src/syntax/outline/outline.ts + 7 modules
var outline = __webpack_require__(35184);
// EXTERNAL MODULE: ./src/values/groups.ts
var groups = __webpack_require__(40244);
// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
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
    const readEdges = (path) => edgesFrom(input, path);
    const edges = await input.inEachFile(input.files, readEdges);
    const seen = new Set(input.files);
    const unseenTargets = () => (0,lists/* unique */.A)(edges.map(({ to }) => to)).filter((path) => !seen.has(path));
    const limit = seen.size + MAX_FOLLOWED;
    let unseen = unseenTargets();
    while (unseen.length > 0 && seen.size < limit) {
        const next = unseen.slice(0, limit - seen.size);
        for (const path of next)
            seen.add(path);
        edges.push(...(await (0,unreadable/* visitReadable */.E3)(next, readEdges)));
        unseen = unseenTargets();
    }
    if (unseen.length > 0) {
        input.note(`Followed imports into the nearest ${MAX_FOLLOWED} other files.`);
    }
    return (0,groups/* groupBy */.$)(edges, ({ from }) => from);
}
async function edgesFrom({ tree, modules }, from) {
    const eager = (await tree.outline(from)).imports.filter(({ deferred }) => !deferred);
    const edges = await Promise.all(eager.map(async (imported) => {
        const to = (await modules.filesOf(from, imported)).at(-1);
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




function findRemovals(input) {
    const paths = input.changes.filter(({ kind }) => kind !== 'added').map(({ path }) => path);
    return input.inEachFile(paths, async (path) => {
        if (!input.tree.has(path))
            return [await removedWithFile(input, path)];
        return (0,file_kinds/* isSource */.__)(path) ? [await removedFromFile(input, path)] : [];
    });
}
async function removedWithFile({ before }, path) {
    // That a file is gone is enough to find its importers, even if it cannot be outlined.
    const outline = await (0,unreadable/* ifReadable */.G5)(before().tree.outline(path));
    const names = outline ? namesIn(outline) : { exported: [], defined: [], members: [] };
    return { path, deleted: true, ...names };
}
async function removedFromFile({ before, tree }, path) {
    const earlier = namesIn(await before().tree.outline(path));
    const outline = await tree.outline(path);
    const now = namesIn(outline);
    // Where the grammar stumbles, a name that still stands in the text may only be hidden.
    const hidden = outline.syntaxError ? (await tree.text(path)).split(/[^\w$]+/) : [];
    const lost = (kind) => {
        const kept = new Set([...now[kind], ...hidden]);
        return earlier[kind].filter((name) => !kept.has(name));
    };
    return {
        path,
        deleted: false,
        exported: lost('exported'),
        defined: lost('defined'),
        members: lost('members'),
    };
}
function namesIn({ exports, definitions }) {
    const named = definitions.filter(({ kind }) => kind !== 'scope');
    return {
        exported: (0,lists/* unique */.A)(exports.names),
        defined: (0,lists/* unique */.A)(named.filter(({ owner }) => !owner).map(({ name }) => name)),
        members: (0,lists/* unique */.A)(named.filter(({ owner }) => owner).map(({ name }) => name)),
    };
}
const deletedPaths = (removals) => new Set(removals.filter(({ deleted }) => deleted).map(({ path }) => path));
/** A file that refers to what was removed holds one of these words. Each file that does is parsed. */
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

;// CONCATENATED MODULE: ./src/scan/checks/deletions/deleted-files.ts

async function importsOfDeletedFiles({ tree, modules, before }, { path, outline }, removals) {
    const deleted = deletedPaths(removals);
    if (deleted.size === 0)
        return [];
    const problems = [];
    for (const imported of outline.imports) {
        const now = await modules.resolve(path, imported);
        if (now.kind !== 'missing' || (await tree.mayHide(now.wanted ?? [])))
            continue;
        const subject = (await before().filesOf(path, imported)).find((file) => deleted.has(file));
        if (!subject)
            continue;
        const message = `${subject} was deleted, but is still imported here.`;
        problems.push({ path, line: imported.line, subject, message, advisory: imported.optional });
    }
    return problems;
}

// EXTERNAL MODULE: ./src/scan/resolve/python/names.ts
var names = __webpack_require__(20173);
;// CONCATENATED MODULE: ./src/scan/checks/deletions/imported-names.ts



/** A module named where it is used: `require('./cart').total`, or Rust's `crate::cart::total`. */
const INLINE_MODULE = /^require\(['"](.*)['"]\)$|^((?:crate|super|self)::.*)/;
/** Where the suspect takes a removed name from a module that had it and no longer does. */
async function removedImportedNames(input, suspect, removals) {
    const problems = [];
    for (const imported of importedNames(suspect)) {
        const { name, line, module } = imported;
        const owners = removals.filter(({ exported }) => exported.includes(name));
        if (!owners[0] || (await isStillThere(input, suspect.path, imported)))
            continue;
        const earlier = await input.before().filesOf(suspect.path, module);
        if (!(await input.before().mayExport(earlier, name)))
            continue;
        const owner = owners.find(({ path }) => earlier.includes(path)) ?? owners[0];
        problems.push(stillUsed(suspect.path, line, name, owner.path));
    }
    return problems;
}
async function isStillThere({ tree, modules }, path, { name, module, ofDefault }) {
    const files = await modules.filesOf(path, module);
    if (!files[0] || !(0,file_kinds/* isSource */.__)(files[0]) || (await modules.mayExport(files, name)))
        return true;
    const { family, exports } = await tree.outline(files[0]);
    // Only in CommonJS is the default export the module itself.
    if (ofDefault)
        return !exports.commonJs;
    // `from package import module` needs no name in the package's own file.
    const child = { specifier: (0,names/* pythonSubmodule */.jQ)(module.specifier, name) };
    return family === 'python' && (await modules.filesOf(path, child)).length > 0;
}
function importedNames({ outline, uses }) {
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
        const inline = INLINE_MODULE.exec(qualifier);
        const specifier = inline?.[1] ?? inline?.[2];
        return specifier ? { module: { specifier } } : undefined;
    }
    const { specifier, name, declaresModule } = imported;
    if (name === undefined)
        return { module: { specifier, declaresModule } };
    if (name === 'default')
        return { module: { specifier }, ofDefault: true };
    if (family === 'python')
        return { module: { specifier: (0,names/* pythonSubmodule */.jQ)(specifier, name) } };
    return family === 'rust' ? { module: { specifier: `${specifier}::${name}` } } : undefined;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/scan/checks/deletions/names-in-scope.ts



/** Built-in names that projects define for themselves, and can fall back on when they stop. */
const BUILT_IN = {
    javascript: /^(require|module|exports|__dirname|__filename|name|event|location|history|window|document|Omit|Awaited|NoInfer)$/,
    python: /^(__\w+__|\w+Error|abs|all|any|anext|aiter|bytes|callable|dict|filter|format|hash|id|input|int|iter|list|map|max|min|next|open|print|range|round|set|sorted|str|sum|tuple|type|zip)$/,
    go: /^(_|any|clear|init|max|min)$/,
    java: /^(toString|equals|hashCode|clone)$/,
    rust: /^(Result|Option|Box|Vec|String|Default|drop)$/,
};
const OWN_INSTANCE = /^(this|self|cls|Self)$/;
/** A class with a parent, or one that sets its members at run time, may still have the member. */
const MAY_GAIN_MEMBERS = /\bextends\b|^[ \t]*class \w+\(|__getattr|setattr|Object\.assign/m;
/** Java's tests lie in a folder of their own, but in the same package. */
const packageOf = (path) => (0,paths/* folderOf */.yS)(path).replace('src/test/', 'src/main/');
/** In Go and Java, the files of a package see each other's names without an import. */
const sharesPackage = (path, other) => /\.(go|java)$/.test(path) &&
    (0,external_node_path_.extname)(other) === (0,external_node_path_.extname)(path) &&
    packageOf(path) === packageOf(other);
/** Where the suspect uses a removed name that it never had to import. */
async function removedNamesInScope(input, suspect, removals) {
    const { path, outline } = suspect;
    const inScope = removals.filter((one) => one.path === path || sharesPackage(path, one.path));
    const uses = suspect.uses.filter(({ name }) => !BUILT_IN[outline.family].test(name));
    const problems = [];
    for (const removal of inScope) {
        for (const use of uses) {
            const isUndefined = removal.defined.includes(use.name) ? isUndefinedName : isUndefinedMember;
            if (await isUndefined(input, suspect, use, removal)) {
                problems.push(stillUsed(path, use.line, use.name, removal.path));
            }
        }
    }
    return problems;
}
async function isUndefinedName({ tree, modules }, { path, outline, uses }, { name, role }, removal) {
    const { family, imports, exports, syntaxError } = outline;
    if (role !== 'reads' || (syntaxError && path !== removal.path))
        return false;
    if (uses.some((use) => use.name === name && use.role === 'binds'))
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
async function isUndefinedMember({ tree, modules }, { path, outline: { family, imports }, uses }, use, removal) {
    if (removal.deleted || !removal.members.includes(use.name))
        return false;
    const inOwnFile = path === removal.path;
    const onItself = inOwnFile && OWN_INSTANCE.test(use.qualifier ?? '');
    const definedHere = uses.some(({ name, role }) => name === use.name && (role === 'binds' || role === 'labels'));
    if (family === 'java') {
        const imported = imports.some(({ name }) => name === use.name || name === '*');
        const bare = inOwnFile && use.role === 'reads' && !definedHere && !imported;
        const refers = bare || onItself || use.qualifier === (0,paths/* stemOf */.Vc)(removal.path);
        return refers && !(await modules.mayExport([removal.path], use.name));
    }
    if (!onItself || definedHere || family === 'rust')
        return false;
    return !MAY_GAIN_MEMBERS.test(await tree.text(path));
}

;// CONCATENATED MODULE: ./src/scan/checks/deletions/deletions.ts












const deletions = {
    finds: 'removed files and symbols that are still referred to',
    advisory: false,
    ignoresLines: true,
    coversDeleted: true,
    supports: file_kinds/* isSource */.__,
    async run(input) {
        const removals = await findRemovals(input);
        const suspects = await findSuspects(input, removals);
        const inSources = await input.inEachFile(suspects.filter(file_kinds/* isSource */.__), (path) => inSource(input, path, removals));
        const inConfigurations = await (0,unreadable/* visitReadable */.E3)(suspects.filter(isConfiguration), (path) => inConfiguration(input, path, removals));
        return (0,groups/* uniqueBy */.p)([...inSources, ...inConfigurations], ({ path, line, subject }) => `${path} ${line} ${subject}`);
    },
};
/** The files that might refer to something that was removed. */
async function findSuspects({ tree, settings, note }, removals) {
    const terms = (0,lists/* unique */.A)(removals.flatMap(searchTerms));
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
    const suspect = { path, uses, outline: await input.tree.outline(path) };
    return [
        ...(await importsOfDeletedFiles(input, suspect, removals)),
        ...(await removedImportedNames(input, suspect, removals)),
        ...(await removedNamesInScope(input, suspect, removals)),
    ];
}
const BETWEEN_PATHS = /[^\p{L}\p{N}_./@-]+/u;
const isConfiguration = (path) => !(0,file_kinds/* isSource */.__)(path) && !(0,file_kinds/* isDocument */.wz)(path) && !path.endsWith('ignore') && !settings_files/* SCAN_FILES */.oZ.includes(path);
/** A script or a manifest that names a deleted file. Advisory, since the text is not understood. */
async function inConfiguration({ tree }, path, removals) {
    const deleted = deletedPaths(removals);
    const folder = (0,paths/* folderOf */.yS)(path);
    return (await tree.text(path)).split('\n').flatMap((text, row) => text
        .split(BETWEEN_PATHS)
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
    const isCandidate = (path) => !own.has(path) && (0,outline/* familyOf */.A)(path) === family && !(0,file_kinds/* isTest */.Nu)(path) && !tree.isLink(path);
    const found = new Set();
    for (const folder of foldersOutwards(files)) {
        const prefix = folder && `${folder}/`;
        for (const path of tree.paths) {
            if (path.startsWith(prefix) && isCandidate(path))
                found.add(path);
            if (found.size >= limit)
                return [...found];
        }
    }
    return [...found];
}
/** The folders of these files, then the parents of those, and so on up to the root. */
function foldersOutwards(files) {
    const folders = files.flatMap((file) => [...(0,paths/* foldersAbove */.Zv)(file).entries()]);
    return (0,lists/* unique */.A)(folders.sort(([near], [far]) => near - far).map(([, folder]) => folder));
}

;// CONCATENATED MODULE: ./src/scan/checks/duplicates.ts





const MIN_LINES = 6;
const MAX_NEIGHBOURS = 200;
const MINIFIED_LINE_LENGTH = 500;
/** Comments, imports, and lines of only punctuation or one word. */
const TRIVIAL_LINE = /^(\/\/|\/?\*|#|(import|from|use|package)\b|\W*\w*\W*$)/;
function blocksIn(path, text) {
    const lines = text
        .split('\n')
        .map((code, row) => ({ code: code.trim(), line: row + 1 }))
        .filter(({ code }) => code.length < MINIFIED_LINE_LENGTH && !TRIVIAL_LINE.test(code))
        .map(({ code, line }) => ({ code: code.replace(/\s+/g, ''), line }));
    return lines.slice(MIN_LINES - 1).map(({ line: endLine }, at) => {
        const block = lines.slice(at, at + MIN_LINES);
        return {
            path,
            line: block[0]?.line ?? endLine,
            endLine,
            code: block.map(({ code }) => code).join('\n'),
        };
    });
}
const duplicates = {
    finds: `${MIN_LINES} or more lines of code that stand elsewhere too`,
    advisory: true,
    productionOnly: true,
    supports: file_kinds/* isSource */.__,
    async run({ files, tree, inEachFile, note, settings }) {
        const families = new Set(files.flatMap((path) => (0,outline/* familyOf */.A)(path) ?? []));
        const others = [...families]
            .flatMap((family) => neighbours(tree, files, family, MAX_NEIGHBOURS))
            .filter((path) => !settings.excludes(path));
        if (others.length > 0) {
            note(`Compared with the nearest ${(0,format/* plural */.LS)(others.length, 'other file')}.`);
        }
        const readBlocks = async (path) => blocksIn(path, await tree.text(path));
        const [theirs, ours] = await Promise.all([
            (0,unreadable/* visitReadable */.E3)(others, readBlocks),
            inEachFile(files, readBlocks),
        ]);
        return findCopies(ours, new Map(theirs.map((block) => [block.code, block])));
    },
};
function findCopies(blocks, originals) {
    const copies = [];
    for (const block of blocks) {
        const [original, last] = [originals.get(block.code), copies.at(-1)];
        if (!original)
            originals.set(block.code, block);
        // Overlapping blocks are one longer copy.
        else if (last?.path === block.path && block.line <= last.endLine)
            last.endLine = block.endLine;
        else if (original.path !== block.path || original.endLine < block.line) {
            const message = `This code repeats ${original.path}:${original.line}. Share one copy.`;
            copies.push({
                path: block.path,
                line: block.line,
                endLine: block.endLine,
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
    supports: file_kinds/* isSource */.__,
    run: ({ files, tree, inEachFile }) => inEachFile(files, async (path) => (await tree.smells(path)).emptyHandlers.map((line) => ({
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
    supports: file_kinds/* isSource */.__,
    run: (input) => input.inEachFile(input.files, async (path) => {
        const outline = await input.tree.outline(path);
        if (outline.syntaxError) {
            input.note(`The grammar cannot parse all of ${path}, and may have missed an import.`);
        }
        const required = outline.imports.filter(({ optional, specifier }) => !optional && !input.settings.allowsImport(specifier));
        const problems = await Promise.all(required.map((found) => inspect(input, path, found)));
        // A statement is one import for each name that it takes.
        return (0,groups/* uniqueBy */.p)(problems.flat(), ({ line, subject }) => `${line} ${subject}`);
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
    const advisory = found.unsure === true ||
        (0,file_kinds/* isFixture */.AQ)(path) ||
        (found.isPackage === true && (await isOldDebt(input, path, imported)));
    return [{ path, line: imported.line, subject, message, advisory }];
}
/** Whether an undeclared package is excused because the file imported it before the change too. */
async function isOldDebt(input, path, imported) {
    // An optional dependency is imported inside a function or for types, so an old one never fails.
    const mayBeOptional = imported.deferred === true;
    const change = input.changes.find((changed) => changed.path === path);
    if (!change)
        return mayBeOptional;
    if (change.kind !== 'modified' || !(mayBeOptional || input.excusesOldFaults))
        return false;
    return (await (0,unreadable/* ifReadable */.G5)(isMissingIn(input.before(), path, imported))) === true;
}
async function isMissingIn(modules, path, imported) {
    const { imports } = await modules.tree.outline(path);
    if (!imports.some(({ specifier }) => specifier === imported.specifier))
        return false;
    return (await modules.resolve(path, imported)).kind === 'missing';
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
    supports: file_kinds/* isSource */.__,
    async run(input) {
        const families = [...(0,groups/* groupBy */.$)(input.files, outline/* familyOf */.A)];
        const found = families.flatMap(([family, files]) => family ? inFamily(input, family, files) : []);
        return (await Promise.all(found)).flat();
    },
};
async function inFamily({ tree, inEachFile, note }, family, files) {
    const readNames = async (path) => (await tree.outline(path)).definitions.flatMap((definition) => {
        const style = styleOf(definition, family);
        return style ? { ...definition, path, style } : [];
    });
    const ours = await inEachFile(files, readNames);
    const theirs = await (0,unreadable/* visitReadable */.E3)(neighbours(tree, files, family, naming_MAX_NEIGHBOURS), readNames);
    return [...(0,groups/* groupBy */.$)(ours, ({ kind }) => kind)].flatMap(([kind, names]) => {
        const others = theirs.filter((named) => named.kind === kind);
        const usual = convention(others.length >= MIN_NAMES ? others : [...others, ...names]);
        if (!usual) {
            note(`Found no settled style for ${family} ${kind} names to compare with.`);
            return [];
        }
        return names
            .filter(({ style }) => style !== usual)
            .map(({ path, line, name, style }) => ({
            path,
            line,
            subject: name,
            message: `"${name}" is in ${style}, but this repository names a ${kind} in ${usual}.`,
        }));
    });
}
function styleOf({ name, kind }, family) {
    if (kind !== 'function' && kind !== 'type')
        return undefined;
    const bare = name.replace(/^[_#$]+/, '');
    const style = Object.entries(STYLES).find(([, pattern]) => pattern.test(bare))?.[0];
    // A capital marks what Go exports, and a component or a constructor in JavaScript.
    if (family === 'go' && (style === 'camelCase' || style === 'PascalCase'))
        return 'MixedCaps';
    if (family === 'javascript' && kind === 'function' && style === 'PascalCase')
        return undefined;
    return style;
}
function convention(names) {
    if (names.length < MIN_NAMES)
        return undefined;
    const styles = [...(0,groups/* groupBy */.$)(names, ({ style }) => style)];
    return styles.find(([, group]) => group.length >= names.length * MIN_SHARE)?.[0];
}

;// CONCATENATED MODULE: ./src/scan/checks/patterns.ts

const QUERY = /(^|\.)(query|execute|execute(Query|Update)|Query(Row)?(Context)?|ExecContext|find(One|Unique|First|Many|ById|ByPk)|find_one|fetch_(one|all))$|\.objects\.(get|filter)$|\b(db|session|repo(sitory)?)\.(get|find|exec|Exec)$/;
/** Costly, and with the same arguments it gives the same result. */
const PURE_AND_COSTLY = /\b(RegExp|re\.compile|Pattern\.compile|regexp\.(Must)?Compile|Regex::new|readFileSync|ReadFile|read_to_string|open|loadConfig|load_config|Intl\.\w+|SimpleDateFormat)$/;
function advice({ callee, constant }) {
    if (QUERY.test(callee)) {
        return 'runs a query on every turn of a loop. Fetch the rows in one query';
    }
    if (constant && PURE_AND_COSTLY.test(callee)) {
        return 'has the same arguments on every turn of a loop. Call it once, before the loop';
    }
    return undefined;
}
const patterns = {
    finds: 'a query or an invariant call inside a loop',
    advisory: true,
    productionOnly: true,
    supports: file_kinds/* isSource */.__,
    run: ({ files, tree, inEachFile }) => inEachFile(files, async (path) => (await tree.smells(path)).loopCalls.flatMap((call) => {
        const text = advice(call);
        return text
            ? { path, line: call.line, subject: call.callee, message: `${call.callee}() ${text}.` }
            : [];
    })),
};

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
    /@(([\w.-]+\.)?example\.\w+|(local)?host(name)?|127\.0\.0\.1)(?![\w.-])/,
    // A variable in quotes, as an .npmrc has it.
    /^_authToken=["']\$/,
];
const PASSWORD_IN_URL = /^BasicAuth$|Connection$/;
/** A Compose service, whose name has no dot, or a name that is reserved for local use. */
const LOCAL_HOST = /@([\w-]+|host\.docker\.internal|[\w.-]+\.(localhost|test))(?![\w.@-])[^@]*$/;
const secrets = {
    finds: 'keys, tokens and passwords',
    advisory: false,
    supports: () => true,
    run: ({ files, tree, settings, inEachFile }) => inEachFile(files, async (path) => {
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
        .filter(({ value }) => !isPlaceholder(value));
}
/** A private key is long enough to hold any of the signs by chance. */
const isPlaceholder = (value) => !value.includes('PRIVATE KEY') && PLACEHOLDERS.some((sign) => sign.test(value));
function ownSecrets(text, { secretPatterns }) {
    return secretPatterns.flatMap(({ name, pattern }) => [...text.matchAll(pattern)].map(({ 0: value, index }) => ({ kind: name, start: index, value })));
}
/** Such a password is nearly always made up. */
const isForDevelopment = (path, url) => (0,file_kinds/* isTest */.Nu)(path) || (0,file_kinds/* isDocument */.wz)(path) || LOCAL_HOST.test(url);
function describe(path, text, { kind, start, value }) {
    const line = text.slice(0, start).split('\n').length;
    return {
        path,
        line,
        endLine: line + value.split('\n').length - 1,
        advisory: PASSWORD_IN_URL.test(kind) && isForDevelopment(path, value),
        subject: `${kind} ${(0,digest/* fingerprint */.R)(value).slice(0, 8)}`,
        message: `A secret (${kind}) is written here. Read it from the environment, and revoke it if it is real.`,
    };
}

// EXTERNAL MODULE: ./src/syntax/language.ts
var syntax_language = __webpack_require__(83077);
// EXTERNAL MODULE: ./src/syntax/outline/syntax-error.ts
var syntax_error = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/syntax/parse.ts
var parse = __webpack_require__(62512);
;// CONCATENATED MODULE: ./src/scan/checks/syntax/python-lines.ts
const STRINGS = [
    /"""(?:\\[^]|[^\\])*?(?:"""|$)/,
    /'''(?:\\[^]|[^\\])*?(?:'''|$)/,
    // One that is left open keeps its line break, since joining the lines would mend it.
    /"(?:\\[^]|[^"\\\n])*["\n]?/,
    /'(?:\\[^]|[^'\\\n])*['\n]?/,
];
const COMMENT = /#[^\n]*/;
const CONTINUATION = /\\\n[ \t]*/;
const BRACKET_OR_BREAK = /[()[\]{}\n\f]/;
const TOKEN = new RegExp([...STRINGS, COMMENT, CONTINUATION, BRACKET_OR_BREAK].map(({ source }) => source).join('|'), 'g');
/**
 * Puts each statement on one line and drops comments, as Python does before it looks at indentation
 * and the grammar does not. Blank lines follow a joined one, so that statements keep their numbers.
 */
function joinLogicalLines(source) {
    const text = source.replaceAll('\r\n', '\n');
    let depth = 0;
    let joined = 0;
    return text.replace(TOKEN, (token, at) => {
        if (token.startsWith('#') || token === '\f')
            return '';
        if ('([{'.includes(token))
            depth++;
        if (')]}'.includes(token))
            depth--;
        if (token.startsWith('\\') || (token === '\n' && depth > 0)) {
            joined++;
            return /\s/.test(text.charAt(at - 1)) ? '' : ' ';
        }
        if (token !== '\n')
            return token;
        const breaks = '\n'.repeat(joined + 1);
        joined = 0;
        return breaks;
    });
}

;// CONCATENATED MODULE: ./src/scan/checks/syntax/grammar-gaps.ts

/** Valid syntax that a grammar lacks, and something that it accepts in the same place. */
const GAPS = {
    python: [
        // class Box[T = int]:
        [/\b((?:def|class|type) \w+)\[[^(\n]{0,200}?=[^(\n]{0,200}?\](?= *[(:=])/g, '$1'],
        [/^lazy (?=import |from )/gm, ''],
    ],
    go: [
        // new(1 + 2), which takes a value and not a type
        [/\bnew\((?!\[|<-|(?:map|struct|chan|func|interface)\b)/g, 'call('],
    ],
    java: [
        [/^import module /gm, 'import '],
        // super(a), after another statement
        [/\b(?:super|this)\(/g, 'call('],
        // case Shape.Box(var a)
        [/(?<![\w.])(?:\w+\.)+(?=[A-Z]\w*\()/g, ''],
        // Object @Nullable ... values
        [/@\w+ *(?=\.\.\.)/g, ''],
    ],
    rust: [
        // unsafe extern "C" { safe fn a(); }
        [/\bunsafe (?=extern\b|static\b)|\bsafe (?=fn\b|static\b)/g, ''],
        // A `~` or a lone `$` among a macro's tokens
        [/~|\$(?![\w(])/g, '@'],
        // A macro named after a type, as in str![""], and `raw` as an ordinary name
        [/\b(?:str|bool|char|[fiu]\d+)(?=!)|\braw\b(?! const| mut)/g, 'name'],
        // An attribute on an argument or in a pattern
        [/#\[cfg\([^\]\n]*\)\]/g, ''],
    ],
};
/** The same program as far as its syntax goes, in terms that the grammar knows. No line moves. */
function bridgeGrammarGaps(family, source) {
    const text = family === 'python' ? joinLogicalLines(source) : source;
    return GAPS[family].reduce((sofar, [lacked, accepted]) => sofar.replace(lacked, accepted), text);
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./src/scan/checks/syntax/json.ts


function jsonSyntaxError(path, text) {
    // Many tools allow comments and trailing commas in their JSON. npm does not.
    const lenient = (0,paths/* nameOf */.Vb)(path) !== 'package.json';
    let syntaxError;
    (0,main.visit)(text, {
        onError(code, _offset, _length, row) {
            syntaxError ??= { line: row + 1, problem: (0,main.printParseErrorCode)(code) };
        },
    }, { allowTrailingComma: lenient, disallowComments: !lenient, allowEmptyContent: lenient });
    return syntaxError;
}

;// CONCATENATED MODULE: ./src/scan/checks/syntax/syntax.ts








const isJson = (path) => /\.jsonc?$/.test(path);
/** A template is not meant to parse until it has been filled in. */
const isTemplate = (path, text) => /template/i.test(path) && /\{\{|\{%|<%/.test(text);
const syntax = {
    finds: 'files that do not parse',
    advisory: false,
    ignoresLines: true,
    supports: (path) => (0,file_kinds/* isSource */.__)(path) || isJson(path),
    run: (input) => input.inEachFile(input.files, (path) => syntax_inspect(input, path)),
};
async function syntax_inspect(input, path) {
    const error = await findSyntaxError(input.tree, path);
    if (!error)
        return [];
    const isOld = await mayBeGrammarGap(input, path);
    const doubt = isOld ? ' Nor did it before this change, so the scan may lack its syntax.' : '';
    const message = `This file does not parse: ${asWords(error.problem)}.${doubt}`;
    const advisory = isOld || (0,file_kinds/* isFixture */.AQ)(path) || isTemplate(path, await input.tree.text(path));
    return [{ path, line: error.line, symbol: '', subject: 'syntax', message, advisory }];
}
/** `UnexpectedToken` as `unexpected token`. */
const asWords = (code) => code.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
/** The grammars lag behind their languages, so what one rejects gets a second opinion. */
async function findSyntaxError(tree, path) {
    const [language, text] = [(0,syntax_language/* languageOf */.e)(path), await tree.text(path)];
    if (!language)
        return jsonSyntaxError(path, text);
    const { syntaxError: first, family } = await tree.outline(path);
    if (!first)
        return undefined;
    if (family === 'javascript') {
        const { babelSyntaxError } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(6895)]).then(__webpack_require__.bind(__webpack_require__, 76895));
        return babelSyntaxError(path, text);
    }
    const second = await (0,parse/* withTree */.H)(language, bridgeGrammarGaps(family, text), syntax_error/* firstSyntaxError */.m);
    // Within a statement whose lines were joined, the first has the more exact line.
    return second && second.line <= first.line ? first : second;
}
/** Committed code nearly always compiles. Where the grammar rejected it, the grammar is suspect. */
async function mayBeGrammarGap(input, path) {
    if (!input.excusesOldFaults || isJson(path) || (0,outline/* familyOf */.A)(path) === 'javascript')
        return false;
    if (!input.changes.some((change) => change.path === path && change.kind === 'modified')) {
        return false;
    }
    return (await (0,unreadable/* ifReadable */.G5)(findSyntaxError(input.before().tree, path))) !== undefined;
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

/***/ 20173:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ ALWAYS_INSTALLED),
/* harmony export */   S8: () => (/* binding */ normalize),
/* harmony export */   ec: () => (/* binding */ STANDARD_LIBRARY),
/* harmony export */   jQ: () => (/* binding */ pythonSubmodule),
/* harmony export */   ps: () => (/* binding */ installs)
/* harmony export */ });
const words = (text) => text.trim().split(/\s+/);
/** The public top-level modules of Python 3.10 and later, removed ones included. */
const STANDARD_LIBRARY = words(`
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
  pydispatch=pydispatcher
`).map((pair) => pair.split('='));
const normalize = (name) => name.toLowerCase().replace(/[-.]+/g, '_');
/** Whether a distribution is imported as `module`: pyyaml as yaml, psycopg2-binary as psycopg2. */
function installs(distribution, module) {
    const plain = normalize(module).replace(/^_/, '');
    const renamed = DISTRIBUTIONS.flatMap(([from, to]) => (from === plain && to ? to : []));
    const stripped = distribution.replace(/^(python_|py_?|django_|types_)/, '').replace(/py$/, '');
    return [plain, ...renamed].some((name) => [distribution, stripped].some((form) => form.startsWith(`${name}_`) || form.replaceAll('_', '') === name.replaceAll('_', '')));
}
/** The specifier of a package's submodule. A relative one such as `..` takes no further dot. */
const pythonSubmodule = (specifier, name) => specifier.endsWith('.') ? `${specifier}${name}` : `${specifier}.${name}`;


/***/ }),

/***/ 39280:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ baselineText),
/* harmony export */   R6: () => (/* binding */ withoutSuppressed),
/* harmony export */   c1: () => (/* binding */ withoutBaselined),
/* harmony export */   cu: () => (/* binding */ identityOf)
/* harmony export */ });
/* harmony import */ var _values_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40244);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87636);


const identityOf = ({ check, path, symbol, subject }) => JSON.stringify([path, check, symbol, subject]);
function withoutSuppressed(findings, suppressions) {
    const tests = suppressions.map(({ check, path, symbol, subject }) => {
        const matchesPath = (0,_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .exempting */ .Y)([path]);
        return (finding) => finding.check === check &&
            matchesPath(finding.path) &&
            (symbol === undefined || `${finding.symbol}.`.startsWith(`${symbol}.`)) &&
            (subject === undefined || subject === finding.subject);
    });
    return findings.filter((finding) => !tests.some((suppresses) => suppresses(finding)));
}
/** An entry accepts one finding, so a second one of the same kind in the same symbol is new. */
function withoutBaselined(findings, baseline) {
    const unused = (0,_values_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(baseline, identityOf);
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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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




/** For a verdict on a change. Pass the tree before it, and the change cannot loosen its rules. */
async function rulesInTree(workspace, tree) {
    return { ...(await loadRules((path) => workspace.read(tree, path))), excusesOldFaults: true };
}
/** For a person who asks what is wrong with their files. */
async function rulesOnDisk(root) {
    const read = (path) => Promise.resolve((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) : undefined);
    return { ...(await loadRules(read)), excusesOldFaults: false };
}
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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ toSettings),
/* harmony export */   Y: () => (/* binding */ exempting)
/* harmony export */ });
/* harmony import */ var _files_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79676);

const DEFAULT_MAX_COMPLEXITY = 15;
/** A `!glob` only narrows the others. Alone, it would exempt nearly everything from the scan. */
const exempting = (globs) => (0,_files_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .inclusions */ .MW)(globs).length > 0 ? (0,_files_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matching */ .wC)(globs, '') : () => false;
/** So that a module covers its submodules, as a folder does its files. */
const asPath = (specifier) => specifier
    .split(/[./]|::/)
    .filter(Boolean)
    .join('/');
function toSettings(written = {}) {
    const isAllowed = exempting((written.allow_imports ?? []).map(asPath));
    return {
        levels: written.checks ?? {},
        excludes: exempting(written.exclude ?? []),
        allowsImport: (specifier) => isAllowed(asPath(specifier)),
        maxComplexity: written.max_complexity ?? DEFAULT_MAX_COMPLEXITY,
        secretPatterns: written.secret_patterns ?? [],
    };
}


/***/ }),

/***/ 92607:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scan: () => (/* binding */ scan)
});

// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
// EXTERNAL MODULE: ./src/values/memo.ts
var memo = __webpack_require__(2474);
// EXTERNAL MODULE: ./src/workspace/change.ts
var change = __webpack_require__(95093);
// EXTERNAL MODULE: ./src/scan/check-names.ts
var check_names = __webpack_require__(10684);
// EXTERNAL MODULE: ./src/scan/checks/table.ts + 19 modules
var table = __webpack_require__(84743);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/scan/tree/unreadable.ts
var unreadable = __webpack_require__(14839);
;// CONCATENATED MODULE: ./src/scan/lines.ts



/** Captures where the hunk starts in the new file and, unless it is 1, its length. */
const HUNK_HEADER = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm;
/** The lines of a file that were added or rewritten between two trees. */
async function changedLines(trees, from, to, path) {
    const flags = ['-r', '-p', '-U0', '--text'];
    const diff = await trees.git.text(['diff-tree', ...flags, from, to, '--', path]);
    return [...diff.matchAll(HUNK_HEADER)]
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
        const text = await (0,unreadable/* ifReadable */.G5)(tree.text(path));
        const length = text?.replace(/\n$/, '').split('\n').length ?? Infinity;
        if (from > length) {
            throw new refusal/* Refusal */.P('no-such-lines', `${path} has only ${(0,format/* plural */.LS)(length, 'line')}, so there is no line ${from} to scan. Check the range.`);
        }
    }
}

// EXTERNAL MODULE: ./src/scan/paths.ts
var scan_paths = __webpack_require__(84341);
// EXTERNAL MODULE: ./src/syntax/outline/outline.ts + 7 modules
var outline = __webpack_require__(35184);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./src/scan/resolve/manifest.ts


const manifest_table = (value) => typeof value === 'object' && value !== null ? value : {};
/** Every string in a value, however deep. */
const strings = (value) => typeof value === 'string' ? [value] : Object.values(manifest_table(value)).flatMap(strings);
/** The values of the keys that match, however deep. */
function valuesAt(value, key) {
    return Object.entries(manifest_table(value)).flatMap(([name, inner]) => key.test(name) ? [inner] : valuesAt(inner, key));
}
function readJson(path, text) {
    const errors = [];
    const value = (0,main.parse)(text, errors, {
        allowTrailingComma: true,
        allowEmptyContent: true,
    });
    if (errors.length > 0)
        throw new unreadable/* Unreadable */.IO(path, 'is not valid JSON');
    return manifest_table(value);
}
async function readToml(path, text) {
    const { parse } = await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292));
    try {
        return parse(text);
    }
    catch {
        throw new unreadable/* Unreadable */.IO(path, 'is not valid TOML');
    }
}
/** The first group of each match. */
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, captured = '']) => captured);

// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__(60613);
;// CONCATENATED MODULE: ./src/scan/resolve/resolution.ts

const EXTERNAL = { kind: 'external' };
const inFiles = (...paths) => ({ kind: 'files', paths });
function noFile(wanted, suggestion) {
    return { kind: 'missing', problem: 'matches no file', wanted, suggestion };
}
/** A shorter name is within two letters of too many others. */
const MIN_SUGGESTED_LENGTH = 4;
function undeclared(name, manifest, known) {
    return {
        kind: 'missing',
        problem: `is not in the repository or the standard library, and is not declared in ${manifest}`,
        suggestion: name.length < MIN_SUGGESTED_LENGTH ? undefined : (0,nearest/* nearest */.p)(name, [...known]),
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
const MODULE_LINE = /^module[ \t]+"?([^\s"]+)/m;
/** A module and its version, in a `require` line or block. */
const REQUIREMENT = /^[ \t]*(?:require[ \t]+)?"?([^\s"]+)"?[ \t]+v\d/gm;
class GoResolver {
    tree;
    constructor(tree) {
        this.tree = tree;
    }
    async resolve(from, { specifier }) {
        const modules = await this.modules();
        const required = modules
            .filter(({ folder }) => (0,scan_paths/* isWithin */.UO)(folder, from))
            .flatMap(({ requires }) => requires);
        // Of the modules whose names an import starts with, the longest provides it.
        const [own] = modules
            .filter(({ name }) => name && (0,scan_paths/* isWithin */.UO)(name, specifier))
            .sort((a, b) => b.name.length - a.name.length);
        const isRequired = required.some((name) => (0,scan_paths/* isWithin */.UO)(name, specifier) && name.length > (own?.name.length ?? 0));
        if (isRequired)
            return EXTERNAL;
        if (own)
            return this.packageIn(own, specifier);
        if (STANDARD_LIBRARY.some((name) => (0,scan_paths/* isWithin */.UO)(name, specifier)))
            return EXTERNAL;
        return undeclared(specifier, 'go.mod', [...required, ...STANDARD_LIBRARY]);
    }
    packageIn(module, specifier) {
        const folder = (0,scan_paths/* joinPath */.uJ)(module.folder, specifier.slice(module.name.length + 1));
        const sources = this.tree.filesIn(folder).filter((path) => path.endsWith('.go'));
        if (sources.length > 0)
            return inFiles(...sources);
        const siblings = this.tree.paths
            .map(scan_paths/* folderOf */.yS)
            .filter((other) => (0,scan_paths/* folderOf */.yS)(other) === (0,scan_paths/* folderOf */.yS)(folder));
        return noFile([(0,scan_paths/* joinPath */.uJ)(folder, 'generated.go')], respell(specifier, (0,scan_paths/* nameOf */.Vb)(folder), siblings.map(scan_paths/* nameOf */.Vb)));
    }
    modules = (0,memo/* lazy */.R)(() => {
        const manifests = this.tree.paths.filter((path) => (0,scan_paths/* nameOf */.Vb)(path) === 'go.mod');
        return Promise.all(manifests.map((path) => this.readModule(path)));
    });
    async readModule(path) {
        const text = await this.tree.text(path);
        const name = MODULE_LINE.exec(text)?.[1] ?? '';
        return { folder: (0,scan_paths/* folderOf */.yS)(path), name, requires: captures(text, REQUIREMENT) };
    }
}

// EXTERNAL MODULE: ./src/values/groups.ts
var groups = __webpack_require__(40244);
;// CONCATENATED MODULE: ./src/scan/resolve/java.ts




const java_STANDARD_LIBRARY = /^(java|javax|jdk|sun|com\.sun|org\.(w3c|xml|ietf)|android|androidx)\./;
const BUILD_FILE = /(^|\/)(pom\.xml|[^/]+\.gradle(\.kts)?|[^/]+\.versions\.toml|BUILD(\.bazel)?|ivy\.xml)$/;
const GENERATES_CODE = /processor|kapt|ksp|generat|proto|android|antlr|avro|lombok/i;
const HAS_DEPENDENCIES = /dependenc|deps|<parent>/;
/** Parts of a package's name that say nothing about whose it is. */
const COMMON_WORDS = ['com', 'org', 'net', 'io', 'dev', 'github', 'example', 'api', 'core', 'util'];
class JavaResolver {
    tree;
    constructor(tree) {
        this.tree = tree;
    }
    async resolve(_from, { specifier }) {
        if (java_STANDARD_LIBRARY.test(specifier))
            return EXTERNAL;
        const segments = specifier.split('.');
        const type = segments.find((segment) => /^[A-Z]/.test(segment));
        const packageNames = segments.slice(0, type ? segments.indexOf(type) : undefined);
        const sources = this.sourcesOf(packageNames);
        if (sources.length === 0)
            return this.library(specifier, packageNames);
        if (!type)
            return EXTERNAL;
        const source = sources.find((path) => (0,scan_paths/* stemOf */.Vc)(path) === type);
        if (source)
            return inFiles(source);
        // In the other languages of the JVM, a class need not have a file of its name.
        const unsure = GENERATES_CODE.test(await this.buildText()) ||
            sources.some((path) => !path.endsWith('.java'));
        return { ...noFile([], respell(specifier, type, sources.map(scan_paths/* stemOf */.Vc))), unsure };
    }
    /** An artifact's name need not match its packages, and what it depends on can be imported too. */
    async library(specifier, packageNames) {
        const build = await this.buildText();
        const words = build.split(/[^a-z0-9]+/);
        const isNamed = packageNames.some((name) => !COMMON_WORDS.includes(name) && words.includes(name));
        if (isNamed)
            return EXTERNAL;
        return { ...undeclared(specifier, 'a build file', []), unsure: HAS_DEPENDENCIES.test(build) };
    }
    sourcesOf(packageNames) {
        return [...this.sourcesByFolder()].flatMap(([folder, paths]) => `/${folder}`.endsWith(`/${packageNames.join('/')}`) ? paths : []);
    }
    sourcesByFolder = (0,memo/* lazy */.R)(() => {
        const sources = this.tree.paths.filter((path) => /\.(java|kt|scala|groovy)$/.test(path));
        return (0,groups/* groupBy */.$)(sources, scan_paths/* folderOf */.yS);
    });
    buildText = (0,memo/* lazy */.R)(async () => {
        const buildFiles = this.tree.paths.filter((path) => BUILD_FILE.test(path));
        const texts = await Promise.all(buildFiles.map((path) => this.tree.text(path)));
        return texts.join('\n').toLowerCase();
    });
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
;// CONCATENATED MODULE: ./src/scan/resolve/javascript/path-maps.ts
// Maps from specifiers to paths: tsconfig's `paths`, and package.json's `imports` and `exports`.

/** What `*` stands for in `pattern`, or undefined if the specifier does not match it. */
function matchWildcard(pattern, specifier) {
    const [head = '', tail] = pattern.split('*');
    if (tail === undefined)
        return pattern === specifier ? '' : undefined;
    if (!specifier.startsWith(head) || !specifier.endsWith(tail))
        return undefined;
    return specifier.slice(head.length, specifier.length - tail.length);
}
/** The targets of every pattern that matches, under any condition. */
function targetsIn(map, specifier) {
    return Object.entries(map).flatMap(([pattern, targets]) => {
        const match = matchWildcard(pattern, specifier);
        if (match === undefined)
            return [];
        return strings(targets).map((target) => target.replace('*', () => match));
    });
}

;// CONCATENATED MODULE: ./src/scan/resolve/javascript/aliases.ts




const TOOL_CONFIG = /(^|\/)([^/]*\.config(\.\w+)*\.[cm]?[jt]s(on)?|webpack[^/]*|\.babelrc[^/]*|deno\.jsonc?|import_map\.json|package\.json)$/;
const DEFINES_ALIASES = /alias|moduleNameMapper|"imports"|"browser"/i;
/** The first segment of a key such as `'@app/*':`, `"^~/(.*)$":` or `find: '@',`. */
const ALIAS_KEY = /(?:find:\s*['"/]|['"\s{])\^?([\w@~$#.-]+)(?:(?:\\?\/[^'"\s]*)?['"]?\s*[:,])/g;
const DECLARED_MODULE = /declare module ['"]([^'"]+)/g;
/** The names that a bundler or a `declare module` provides. Configs are searched, and never run. */
class Aliases {
    tree;
    constructor(tree) {
        this.tree = tree;
    }
    async provide(from, specifier) {
        const declared = await this.declaredModules();
        if (declared.some((pattern) => matchWildcard(pattern, specifier) !== undefined))
            return true;
        const [firstSegment = ''] = specifier.split('/');
        const keys = await Promise.all(this.tree.filesAbove(from, TOOL_CONFIG).map(this.aliasKeys));
        return keys.flat().includes(firstSegment);
    }
    aliasKeys = (0,memo/* memo */.p)(async (path) => {
        const text = await this.tree.text(path);
        const start = text.search(DEFINES_ALIASES);
        return start < 0 ? [] : captures(text.slice(start), ALIAS_KEY);
    });
    declaredModules = (0,memo/* lazy */.R)(() => (0,unreadable/* visitReadable */.E3)(this.tree.paths.filter((path) => path.endsWith('.d.ts')), async (path) => captures(await this.tree.text(path), DECLARED_MODULE)));
}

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
    ['sphinx', 'docutils'],
    ['sqlmodel', 'pydantic sqlalchemy'],
    ['tensorflow', 'keras'],
]);
const withCompanions = (declared, companions) => [
    ...declared,
    ...declared.flatMap((name) => companions.get(name)?.split(' ') ?? []),
];

;// CONCATENATED MODULE: ./src/scan/resolve/javascript/packages.ts




const PACKAGE_JSON = /(^|\/)package\.json$/;
const DEPENDENCY_KEYS = [
    'dependencies',
    'devDependencies',
    'peerDependencies',
    'optionalDependencies',
    'peerDependenciesMeta',
];
async function readPackage(tree, path) {
    return { folder: (0,scan_paths/* folderOf */.yS)(path), json: readJson(path, await tree.text(path)) };
}
/** `@acme/ui` of `@acme/ui/button`. */
const packageNameOf = (specifier) => /^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? '';
const dependenciesOf = ({ json }) => DEPENDENCY_KEYS.flatMap((key) => Object.keys(manifest_table(json[key])));
/** Whether the dependencies hold the package or its types, or a framework that brings it. */
function isDeclared(name, dependencies) {
    const types = `@types/${name.replace(/^@(.*)\//, '$1__')}`;
    const [scope = ''] = name.split('/');
    const available = withCompanions(dependencies, JAVASCRIPT_COMPANIONS);
    return [name, types, scope].some((one) => available.includes(one));
}
/** Where `imports` sends a `#specifier`: to files, or on to another package. */
function subpathImport({ folder, json }, specifier) {
    const targets = targetsIn(manifest_table(json.imports), specifier);
    const relative = targets.filter((target) => target.startsWith('.'));
    return {
        paths: relative.map((target) => (0,scan_paths/* joinPath */.uJ)(folder, target)),
        isExternal: relative.length < targets.length,
    };
}
/** Where a package of this repository keeps the source of an entry point, as far as can be told. */
function entryPoints({ folder, json }, subpath) {
    const exported = targetsIn(manifest_table(json.exports), subpath ? `./${subpath}` : '.');
    const usual = subpath
        ? [subpath, `src/${subpath}`]
        : [...strings(json.main), 'src/index', 'index'];
    return [...exported, ...usual].map((path) => (0,scan_paths/* joinPath */.uJ)(folder, path));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/scan/resolve/javascript/scripts.ts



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
    return noFile(wanted, respell(specifier, (0,scan_paths/* stemOf */.Vc)(target), siblings.map(scan_paths/* stemOf */.Vc)));
}

;// CONCATENATED MODULE: ./src/scan/resolve/javascript/tsconfig.ts



const TS_CONFIG = /(^|\/)[tj]sconfig[^/]*\.json$/;
/** Starts a path at the project's own config, from whichever config it is inherited. */
const CONFIG_DIR = '${configDir}';
async function readTsConfig(tree, path) {
    return { ...(await readOptions(tree, path, [])), folder: (0,scan_paths/* folderOf */.yS)(path) };
}
/** @param extendedBy The configs that led here, so that a cycle ends. */
async function readOptions(tree, path, extendedBy) {
    const folder = (0,scan_paths/* folderOf */.yS)(path);
    const json = readJson(path, await tree.text(path));
    const options = {};
    for (const name of strings(json.extends)) {
        const parent = [name, `${name}.json`]
            .map((file) => (0,scan_paths/* joinPath */.uJ)(folder, file))
            .find((file) => tree.has(file));
        if (!parent)
            options.partial = true;
        else if (!extendedBy.includes(parent)) {
            Object.assign(options, await readOptions(tree, parent, [...extendedBy, path]));
        }
    }
    const { baseUrl, paths, rootDirs } = manifest_table(json.compilerOptions);
    const project = (0,scan_paths/* folderOf */.yS)(extendedBy[0] ?? path);
    const fromRoot = (written) => locate(written, folder, project);
    if (typeof baseUrl === 'string')
        options.baseUrl = fromRoot(baseUrl);
    if (rootDirs)
        options.rootDirs = strings(rootDirs).map(fromRoot);
    if (paths)
        options.paths = { patterns: manifest_table(paths), folder };
    return options;
}
function locate(written, base, project) {
    return written.startsWith(CONFIG_DIR)
        ? (0,scan_paths/* joinPath */.uJ)(project, `.${written.slice(CONFIG_DIR.length)}`)
        : (0,scan_paths/* joinPath */.uJ)(base, written);
}
/** Where `paths` sends a specifier that it names. If no file is there, the import is broken. */
function aliasTargets(config, specifier) {
    const patterns = Object.entries(config.paths?.patterns ?? {}).filter(([key]) => key !== '*');
    return targetsOf(config, Object.fromEntries(patterns), specifier);
}
/** Where `baseUrl` and the pattern `*` send every specifier, a package's name included. */
function fallbackTargets(config, specifier) {
    const belowBase = config.baseUrl === undefined ? [] : [(0,scan_paths/* joinPath */.uJ)(config.baseUrl, specifier)];
    return [...belowBase, ...targetsOf(config, { '*': config.paths?.patterns['*'] }, specifier)];
}
function targetsOf(config, patterns, specifier) {
    const base = config.baseUrl ?? config.paths?.folder ?? '';
    return targetsIn(patterns, specifier).map((target) => locate(target, base, config.folder));
}
/** The same place as `target` in each of the `rootDirs`. */
function rootDirTargets({ rootDirs = [] }, target) {
    return rootDirs
        .filter((own) => (0,scan_paths/* isWithin */.UO)(own, target))
        .flatMap((own) => rootDirs.map((other) => (0,scan_paths/* joinPath */.uJ)(other, `./${target.slice(own.length)}`)));
}

;// CONCATENATED MODULE: ./src/scan/resolve/javascript/resolver.ts










/** Newer than the oldest Node that runs this. */
const NEWER_BUILTINS = ['node:sqlite', 'node:sea', 'node:quic'];
/** A URL or a runtime's scheme, a path from a web root, a loader, or a framework's generated types. */
const BEYOND_THE_TREE = /^(?!node:)[\w+-]+:|^\/|!|\/[$+]types\b|^bun$/;
const QUERY_OR_FRAGMENT = /(?<=.)[?#].*/;
const RELATIVE = /^\.\.?(\/|$)/;
/** Unlike `~/cart`, `@/cart` or `$app`. */
const PACKAGE_LIKE = /^(@[\w.-]+\/)?\w/;
class JavaScriptResolver {
    tree;
    aliases;
    constructor(tree) {
        this.tree = tree;
        this.aliases = new Aliases(tree);
    }
    async resolve(from, imported) {
        const specifier = imported.specifier.replace(QUERY_OR_FRAGMENT, '');
        if ((0,external_node_module_.isBuiltin)(specifier) || NEWER_BUILTINS.includes(specifier))
            return EXTERNAL;
        if (BEYOND_THE_TREE.test(specifier))
            return EXTERNAL;
        if (specifier.startsWith('node:'))
            return unknownBuiltin(specifier);
        return RELATIVE.test(specifier)
            ? this.resolveRelative(from, specifier)
            : this.resolveBare(from, specifier);
    }
    async resolveRelative(from, specifier) {
        const target = (0,scan_paths/* joinPath */.uJ)((0,scan_paths/* folderOf */.yS)(from), specifier);
        const found = this.firstScript([target]);
        if (found)
            return found;
        const configs = (await (0,unreadable/* ifReadable */.G5)(this.configsAbove(from))) ?? [];
        const elsewhere = configs.flatMap((config) => rootDirTargets(config, target));
        return this.firstScript(elsewhere) ?? missingScript(this.tree, from, specifier, target);
    }
    async resolveBare(from, specifier) {
        const packages = await Promise.all(this.tree.filesAbove(from, PACKAGE_JSON).map(this.package));
        const configs = await this.configsAbove(from);
        const subpaths = packages.map((one) => subpathImport(one, specifier));
        const mapped = [
            ...configs.flatMap((config) => aliasTargets(config, specifier)),
            ...subpaths.flatMap(({ paths }) => paths),
        ];
        const fallbacks = configs.flatMap((config) => fallbackTargets(config, specifier));
        const own = this.firstScript([...mapped, ...fallbacks]) ?? (await this.inWorkspace(specifier));
        if (own)
            return own;
        const name = packageNameOf(specifier);
        const dependencies = packages.flatMap(dependenciesOf);
        if (isDeclared(name, dependencies) || subpaths.some((one) => one.isExternal))
            return EXTERNAL;
        if (mapped[0] !== undefined)
            return missingScript(this.tree, from, specifier, mapped[0]);
        const mayBeMapped = !PACKAGE_LIKE.test(specifier) && configs.some(({ partial }) => partial);
        if (mayBeMapped || (await this.aliases.provide(from, specifier)))
            return EXTERNAL;
        const workspaces = (await this.allPackages()).flatMap(({ json }) => strings(json.name));
        return undeclared(name, 'package.json', [...dependencies, ...workspaces, ...external_node_module_.builtinModules]);
    }
    async inWorkspace(specifier) {
        const name = packageNameOf(specifier);
        const workspace = (await this.allPackages()).find(({ json }) => json.name === name);
        if (!workspace)
            return undefined;
        return this.firstScript(entryPoints(workspace, specifier.slice(name.length + 1))) ?? EXTERNAL;
    }
    firstScript(targets) {
        const [found] = targets.flatMap((target) => findScript(this.tree, target) ?? []);
        return found === undefined ? undefined : inFiles(found);
    }
    configsAbove(from) {
        return Promise.all(this.tree.filesAbove(from, TS_CONFIG).map(this.config));
    }
    config = (0,memo/* memo */.p)((path) => readTsConfig(this.tree, path));
    package = (0,memo/* memo */.p)((path) => readPackage(this.tree, path));
    allPackages = (0,memo/* lazy */.R)(() => (0,unreadable/* visitReadable */.E3)(this.tree.paths.filter((path) => PACKAGE_JSON.test(path)), async (path) => [await this.package(path)]));
}
function unknownBuiltin(specifier) {
    const known = external_node_module_.builtinModules.map((name) => name.replace(/^(node:)?/, 'node:'));
    return { ...undeclared(specifier, '', known), problem: 'is not a module of Node' };
}

;// CONCATENATED MODULE: ./src/scan/resolve/python/module-index.ts

/** Sources, stubs, and what extension modules are built from. */
const MODULE_FILE = /\.(pyi?|pyx|so|pyd|c|cpp)$/;
/** A repository's Python modules and packages, each known by its path without an extension. */
class ModuleIndex {
    files = new Map();
    constructor(paths) {
        for (const path of paths.filter((file) => MODULE_FILE.test(file)))
            this.add(path);
    }
    add(path) {
        const [folder, stem] = [(0,scan_paths/* folderOf */.yS)(path), (0,scan_paths/* stemOf */.Vc)(path)];
        const module = stem === '__init__' ? folder : (0,scan_paths/* joinPath */.uJ)(folder, stem);
        if (!this.fileOf(module)?.endsWith('.py'))
            this.files.set(module, path);
        if (this.has(folder) && this.has((0,scan_paths/* folderOf */.yS)(folder)))
            return;
        for (const above of (0,scan_paths/* foldersAbove */.Zv)(path))
            if (!this.has(above))
                this.files.set(above, undefined);
    }
    has(module) {
        return this.files.has(module);
    }
    /** A folder with no `__init__` can be imported, but has no file. */
    fileOf(module) {
        return this.files.get(module);
    }
    childrenOf(folder) {
        return [...this.files.keys()]
            .filter((module) => module && (0,scan_paths/* folderOf */.yS)(module) === folder)
            .map(scan_paths/* nameOf */.Vb);
    }
    /** The folders that may be on `sys.path` and hold `top`: those above `from`, then any other. */
    rootsOf(top, from) {
        const above = (0,scan_paths/* foldersAbove */.Zv)(from).filter((folder) => this.has((0,scan_paths/* joinPath */.uJ)(folder, top)));
        const others = [...this.files.keys()]
            .filter((module) => module.endsWith(`/${top}`))
            .map(scan_paths/* folderOf */.yS);
        return [...above, ...others.filter((folder) => !this.fileOf(folder))];
    }
}

// EXTERNAL MODULE: ./src/scan/resolve/python/names.ts
var names = __webpack_require__(20173);
;// CONCATENATED MODULE: ./src/scan/resolve/python/requirements.ts




const MANIFEST = /(^|\/)(pyproject\.toml|pixi\.toml|Pipfile|setup\.(py|cfg)|tox\.ini|environment[^/]*\.ya?ml|[^/]*requirements[^/]*\.(txt|in)|requirements\/[^/]+\.(txt|in))$/;
const QUOTED_REQUIREMENT = /['"]([A-Za-z][\w.-]*)(?=\s*['"[<>=!~;@])/g;
const REQUIREMENT_LINE = /(?:^[ \t]*(?:- )?|#egg=)([A-Za-z][\w.-]*)/gm;
const INI_REQUIREMENT = /^\w*(?:requires?|deps) *= *([\w.-]+)/gm;
/** The list in `celery[redis, msgpack]`. An extra is usually named after what it installs. */
const EXTRAS = /(?<=\w)\[([\w, -]+)\]/g;
/** A script's own metadata, as PEP 723 has it. */
const SCRIPT_HEADER = /^# \/\/\/ script\r?\n(?:#.*\r?\n)+/m;
const extrasIn = (text) => captures(text, EXTRAS).flatMap((list) => list.split(/[, ]+/));
async function requirementsIn(path, text) {
    if (path.endsWith('.py'))
        return captures(text, QUOTED_REQUIREMENT);
    if (!/(\.toml|Pipfile)$/.test(path)) {
        return [...captures(text, INI_REQUIREMENT), ...captures(text, REQUIREMENT_LINE)];
    }
    // A list holds requirements. A table has names for keys, or is a group of such lists.
    const lists = valuesAt(await readToml(path, text), /dependenc|^requires$|^deps$|^(dev-)?packages$/);
    return lists.flatMap((list) => [...Object.keys(manifest_table(list)), ...strings(list)].flatMap((entry) => /^[A-Za-z][\w.-]*/.exec(entry)?.[0] ?? []));
}
/**
 * The distributions that a file may import: those in its own script header, and those in any
 * manifest, since the parts of a Python repository usually share one environment.
 */
function pythonRequirements(tree) {
    const declared = (0,memo/* lazy */.R)(async () => {
        const manifests = tree.paths.filter((path) => MANIFEST.test(path));
        const lists = manifests.map(async (path) => {
            const text = await tree.text(path);
            return [...(await requirementsIn(path, text)), ...extrasIn(text)];
        });
        return (await Promise.all(lists)).flat();
    });
    return (0,memo/* memo */.p)(async (from) => {
        const [text, shared] = await Promise.all([tree.has(from) ? tree.text(from) : '', declared()]);
        const header = SCRIPT_HEADER.exec(text)?.[0] ?? '';
        const all = [...shared, ...captures(header, QUOTED_REQUIREMENT)].map(names/* normalize */.S8);
        return withCompanions(all, PYTHON_COMPANIONS);
    });
}

;// CONCATENATED MODULE: ./src/scan/resolve/python/resolver.ts






const REGISTERS_MODULES = /sys\.modules(\[.*\] *=|\.setdefault|\.update)|^ *__path__\b/m;
const DUNDER = /^__\w+__$/;
class PythonResolver {
    tree;
    index;
    requirementsOf;
    constructor(tree) {
        this.tree = tree;
        this.index = new ModuleIndex(tree.paths);
        this.requirementsOf = pythonRequirements(tree);
    }
    async resolve(from, imported) {
        const leadingDots = imported.specifier.search(/[^.]|$/);
        if (leadingDots > 0)
            return this.resolveIn((0,scan_paths/* foldersAbove */.Zv)(from)[leadingDots - 1] ?? '', imported);
        const [top = ''] = imported.specifier.split('.');
        if (names/* STANDARD_LIBRARY */.ec.includes(top) || names/* ALWAYS_INSTALLED */.$3.includes(top))
            return EXTERNAL;
        const attempts = await Promise.all(this.index
            .rootsOf(top, from)
            .map(async (root) => ({ root, result: await this.resolveIn(root, imported) })));
        const found = attempts.find(({ result }) => result.kind !== 'missing');
        if (found)
            return found.result;
        const outsidePackages = attempts.filter(({ root }) => !this.index.fileOf(root));
        // A project names itself in its own manifest, which does not excuse a missing submodule.
        const own = outsidePackages.find(({ root }) => this.index.fileOf((0,scan_paths/* joinPath */.uJ)(root, top)));
        if (own)
            return own.result;
        const declared = await this.requirementsOf(from);
        if (top.startsWith('_') || declared.some((one) => (0,names/* installs */.ps)(one, top)))
            return EXTERNAL;
        return outsidePackages[0]?.result ?? this.undeclaredPackage(from, top, declared);
    }
    undeclaredPackage(from, top, declared) {
        const folders = (0,scan_paths/* foldersAbove */.Zv)(from);
        const nearby = folders.flatMap((folder) => this.index.childrenOf(folder));
        const known = [...declared, ...names/* STANDARD_LIBRARY */.ec, ...nearby];
        return {
            ...undeclared(top, 'pyproject.toml or a requirements file', known),
            wanted: folders.map((folder) => (0,scan_paths/* joinPath */.uJ)(folder, `${top}.py`)),
            // The test runner is often installed beside a project, and not by it.
            unsure: top === 'pytest',
        };
    }
    async resolveIn(root, { specifier, name }) {
        let module = root;
        for (const segment of specifier.split('.').filter(Boolean)) {
            if (!this.index.has((0,scan_paths/* joinPath */.uJ)(module, segment))) {
                if (await this.mayHaveAnything(module))
                    return EXTERNAL;
                return this.missingChild(module, segment, specifier);
            }
            module = (0,scan_paths/* joinPath */.uJ)(module, segment);
        }
        const child = name === undefined || name === '*' ? module : (0,scan_paths/* joinPath */.uJ)(module, name);
        if (name && !this.index.has(child) && !(await this.mayDefine(module, name))) {
            return this.missingChild(module, name, (0,names/* pythonSubmodule */.jQ)(specifier, name));
        }
        return inFiles(...(0,lists/* unique */.A)([module, child]).flatMap((found) => this.index.fileOf(found) ?? []));
    }
    missingChild(parent, child, specifier) {
        const wanted = [`${child}.py`, `${child}/__init__.py`].map((file) => (0,scan_paths/* joinPath */.uJ)(parent, file));
        const suggestion = respell(specifier, child, this.index.childrenOf(parent));
        // An extension module, such as _speedups, may be built from sources of any name.
        const unsure = child.startsWith('_') && !suggestion;
        return { ...noFile(wanted, suggestion), module: specifier, unsure };
    }
    /** Only a package's contents are judged here, and not if it makes up modules as it runs. */
    async mayHaveAnything(module) {
        const file = this.index.fileOf(module);
        if (!file)
            return false;
        if ((0,scan_paths/* stemOf */.Vc)(file) !== '__init__' || !/\.pyi?$/.test(file))
            return true;
        return REGISTERS_MODULES.test(await this.tree.text(file));
    }
    /** Whether a package's own code may supply a name that is not one of its files. */
    async mayDefine(module, name) {
        const file = this.index.fileOf(module);
        if (!file)
            return false;
        if (DUNDER.test(name) || (await this.mayHaveAnything(module)))
            return true;
        const { exports, imports } = await this.tree.outline(file);
        if (exports.open || imports.some((found) => found.name === '*'))
            return true;
        return this.tree.mentions(file, name);
    }
}

;// CONCATENATED MODULE: ./src/scan/resolve/rust.ts




const rust_STANDARD_LIBRARY = ['std', 'core', 'alloc', 'proc_macro', 'test'];
const rust_MANIFEST = /(^|\/)Cargo\.toml$/;
const CRATE_ROOT = /(lib|main)\.rs$/;
/** The first segment of a path such as `Kind::A`, or a macro's `$crate`. */
const NOT_A_CRATE = /^[A-Z$]/;
/** The folder in which the files of a module's submodules lie. */
const moduleFolderOf = (path) => /^(lib|main|mod)$/.test((0,scan_paths/* stemOf */.Vc)(path)) ? (0,scan_paths/* folderOf */.yS)(path) : path.replace(/\.rs$/, '');
/** A library may drop the hyphen or the -rs of its package's name: md-5 is used as md5. */
const spellingsOf = (dependency) => [
    dependency,
    dependency.replaceAll('_', ''),
    dependency.replace(/^rust_|_rs$/, ''),
];
class RustResolver {
    tree;
    constructor(tree) {
        this.tree = tree;
    }
    async resolve(from, { specifier, declaresModule }) {
        if (declaresModule)
            return this.declaredModule(from, specifier);
        const [first = '', ...rest] = specifier.split('::');
        if (rust_STANDARD_LIBRARY.includes(first) || NOT_A_CRATE.test(first))
            return EXTERNAL;
        if (first === 'self')
            return this.follow(moduleFolderOf(from), rest);
        if (first === 'super')
            return this.follow((0,scan_paths/* folderOf */.yS)(moduleFolderOf(from)), rest);
        if (first !== 'crate')
            return this.crateOrChild(from, first, rest);
        const root = (0,scan_paths/* foldersAbove */.Zv)(from).find((folder) => CRATE_ROOT.test(this.moduleFile(folder) ?? ''));
        return root === undefined || from.includes('/bin/') ? EXTERNAL : this.follow(root, rest);
    }
    declaredModule(from, name) {
        // A crate's root, such as tests/api.rs, keeps its modules beside it.
        const folders = [moduleFolderOf(from), (0,scan_paths/* folderOf */.yS)(from)].map((folder) => (0,scan_paths/* joinPath */.uJ)(folder, name));
        const found = folders.map(this.moduleFile).find((path) => path && path !== from);
        if (found)
            return inFiles(found);
        return noFile(folders.map((folder) => `${folder}.rs`), respell(name, name, this.tree.filesIn(moduleFolderOf(from)).map(scan_paths/* stemOf */.Vc)));
    }
    async crateOrChild(from, first, rest) {
        const crates = await Promise.all(this.tree.filesAbove(from, rust_MANIFEST).map(this.readCrate));
        const own = crates.find(({ ownNames }) => ownNames.includes(first));
        if (own)
            return this.follow((0,scan_paths/* joinPath */.uJ)(own.folder, 'src'), rest);
        const dependencies = crates.flatMap((crate) => crate.dependencies);
        if (dependencies.flatMap(spellingsOf).includes(first))
            return EXTERNAL;
        const child = this.moduleFile((0,scan_paths/* joinPath */.uJ)(moduleFolderOf(from), first));
        if (child)
            return this.follow(moduleFolderOf(child), rest);
        if (await this.mayDefine(from, first))
            return EXTERNAL;
        return undeclared(first, 'Cargo.toml', [...dependencies, ...rust_STANDARD_LIBRARY]);
    }
    /** Follows files for as long as they go. What is left may be an inline module or an enum. */
    async follow(folder, [segment, ...rest]) {
        const file = this.moduleFile(folder);
        if (segment === undefined)
            return file ? inFiles(file) : EXTERNAL;
        const next = segment === 'super' ? (0,scan_paths/* folderOf */.yS)(folder) : (0,scan_paths/* joinPath */.uJ)(folder, segment);
        if (this.moduleFile(next))
            return this.follow(next, rest);
        if (!file || (await this.mayDefine(file, segment)))
            return EXTERNAL;
        return {
            ...noFile([], respell(segment, segment, this.tree.filesIn(folder).map(scan_paths/* stemOf */.Vc))),
            problem: `names a module "${segment}" that ${file} does not have`,
        };
    }
    async mayDefine(path, name) {
        if (name === 'super' || !this.tree.has(path))
            return true;
        const { exports, imports, definitions, syntaxError } = await this.tree.outline(path);
        if (exports.open || syntaxError)
            return true;
        // A bare `use name;` brings in nothing that was not in scope already.
        const bringsItIn = (found) => found.name === '*' ||
            (found.local === name && (found.specifier !== name || found.declaresModule === true));
        return definitions.some((found) => found.name === name) || imports.some(bringsItIn);
    }
    /** The file of the module whose submodules lie in `folder`. */
    moduleFile = (folder) => {
        const inside = ['mod.rs', 'lib.rs', 'main.rs'].map((name) => (0,scan_paths/* joinPath */.uJ)(folder, name));
        return [`${folder}.rs`, ...inside].find((path) => this.tree.has(path));
    };
    readCrate = (0,memo/* memo */.p)(async (path) => {
        const toml = await readToml(path, await this.tree.text(path));
        const ownNames = strings([manifest_table(toml.package).name, manifest_table(toml.lib).name]);
        const dependencies = valuesAt(toml, /dependencies$/).flatMap((list) => Object.keys(manifest_table(list)));
        const asInCode = (name) => name.replaceAll('-', '_');
        return {
            folder: (0,scan_paths/* folderOf */.yS)(path),
            ownNames: ownNames.map(asInCode),
            dependencies: dependencies.map(asInCode),
        };
    });
}

;// CONCATENATED MODULE: ./src/scan/resolve/modules.ts








const RESOLVERS = {
    javascript: JavaScriptResolver,
    python: PythonResolver,
    go: GoResolver,
    java: JavaResolver,
    rust: RustResolver,
};
/** How the source files of one tree refer to each other. */
class Modules {
    tree;
    resolver = (0,memo/* memo */.p)((family) => new RESOLVERS[family](this.tree));
    constructor(tree) {
        this.tree = tree;
    }
    async resolve(from, imported) {
        const family = (0,outline/* familyOf */.A)(from);
        return family ? this.resolver(family).resolve(from, imported) : EXTERNAL;
    }
    /** The files of the repository that an import leads to, if any. */
    async filesOf(from, imported) {
        const found = await this.resolve(from, imported);
        return found.kind === 'files' ? found.paths : [];
    }
    /** False only when it is certain that none of these files offers `name`. */
    async mayExport(paths, name, seen = new Set()) {
        for (const path of paths.filter((unseen) => !seen.has(unseen))) {
            seen.add(path);
            if (!(0,outline/* familyOf */.A)(path) || this.tree.isLink(path))
                return true;
            const { exports, imports, syntaxError } = await this.tree.outline(path);
            if (exports.open || exports.names.includes(name))
                return true;
            if (syntaxError && (await this.tree.mentions(path, name)))
                return true;
            for (const star of imports.filter((found) => found.name === '*')) {
                const source = await this.resolve(path, star);
                if (source.kind === 'external')
                    return true;
                if (source.kind === 'files' && (await this.mayExport(source.paths, name, seen))) {
                    return true;
                }
            }
        }
        return false;
    }
}

// EXTERNAL MODULE: ./src/scan/rules/accepted.ts
var accepted = __webpack_require__(39280);
// EXTERNAL MODULE: ./src/scan/rules/rules.ts
var rules = __webpack_require__(48078);
// EXTERNAL MODULE: ./src/scan/file-kinds.ts
var file_kinds = __webpack_require__(19213);
;// CONCATENATED MODULE: ./src/scan/run-check.ts




async function runCheck(name, scope) {
    const check = table/* CHECKS */.u[name];
    const level = scope.settings.levels[name];
    const advisory = level === 'advisory' || (level !== 'fail' && check.advisory);
    const files = scope.files.filter((path) => !(check.productionOnly && (0,file_kinds/* isTest */.Nu)(path)));
    const deleted = check.coversDeleted ? scope.changes.filter(({ kind }) => kind === 'deleted') : [];
    const { problems, incomplete, notes } = await findProblems(check, { ...scope, files });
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
    return {
        name,
        advisory,
        ...coverage(check, [...files, ...deleted.map(({ path }) => path)], incomplete),
        incomplete,
        notes,
        findings: await Promise.all(findings),
    };
}
async function findProblems(check, scope) {
    const incomplete = [];
    const notes = new Set();
    const problems = await check
        .run({
        ...scope,
        files: scope.files.filter(check.supports),
        inEachFile: (paths, visit) => (0,unreadable/* visitFiles */.Hy)(paths, incomplete, visit),
        note: (text) => notes.add(text),
    })
        .catch((error) => {
        // Git failed, so nothing is known about any file.
        if (!(error instanceof refusal/* Refusal */.P))
            throw error;
        incomplete.push({ reason: error.message });
        return [];
    });
    return { problems, incomplete, notes: [...notes] };
}
function coverage(check, paths, incomplete) {
    const wasOmitted = (path) => incomplete.some((omission) => omission.path === undefined || omission.path === path);
    return {
        covered: paths.filter((path) => check.supports(path) && !wasOmitted(path)),
        notCovered: paths.filter((path) => (0,file_kinds/* isCode */._m)(path) && !check.supports(path)),
    };
}

// EXTERNAL MODULE: ./src/scan/tree/file-tree.ts + 6 modules
var file_tree = __webpack_require__(90346);
;// CONCATENATED MODULE: ./src/scan/scan.ts













async function scan(request) {
    const { workspace, from, to } = request;
    const [{ settings, suppressions, baseline, excusesOldFaults }, tree, changed] = await Promise.all([
        request.rules ?? (0,rules/* rulesInTree */.N)(workspace, from),
        file_tree/* FileTree */.h.open(workspace.git, to),
        workspace.changes(from, to),
    ]);
    await requireLines(tree, namedRanges(request) ?? []);
    const changes = changed.filter((change) => !isSubmodule(change));
    const requested = requestedFiles(request, tree, changes);
    const inScope = new Set(requested.filter((path) => !settings.excludes(path)));
    const scope = {
        files: [...inScope].filter((path) => tree.has(path)),
        changes: changes.filter(({ path }) => inScope.has(path)),
        tree,
        modules: new Modules(tree),
        before: (0,memo/* lazy */.R)(() => new Modules(tree.before(from, changed))),
        settings,
        excusesOldFaults,
    };
    const names = request.checks ?? check_names/* CHECK_NAMES */.c.filter((name) => settings.levels[name] !== 'off');
    const runs = await Promise.all((0,lists/* unique */.A)(names).map((name) => runCheck(name, scope)));
    const found = runs.flatMap((run) => run.findings).sort(byUrgency);
    const unsuppressed = (0,accepted/* withoutSuppressed */.R6)(found, suppressions);
    const unaccepted = (0,accepted/* withoutBaselined */.c1)(unsuppressed, baseline);
    const findings = await keepToLines(request, unaccepted);
    const checks = runs.map((run) => conclude(run, findings));
    return {
        status: worst(checks.map(({ status }) => status)),
        files: [...inScope],
        checks,
        findings,
        accepted: {
            excluded: requested.length - inScope.size,
            suppressed: found.length - unsuppressed.length,
            baselined: unsuppressed.length - unaccepted.length,
        },
    };
}
const isSubmodule = ({ before, after }) => before.mode === change/* SUBMODULE_MODE */.Fe || after.mode === change/* SUBMODULE_MODE */.Fe;
const namedRanges = ({ lines }) => lines === 'changed' ? undefined : lines;
function requestedFiles(request, tree, changes) {
    const { all, paths = [] } = request;
    const unchanged = all ? tree.paths : paths.filter((path) => tree.has(path));
    const candidates = namedRanges(request)?.map(({ path }) => path) ?? [
        ...unchanged,
        ...(0,change/* pathsOf */.wG)(changes),
    ];
    const isWanted = (path) => paths.length === 0 || paths.some((wanted) => (0,scan_paths/* isWithin */.UO)(wanted, path));
    return (0,lists/* unique */.A)(candidates).filter((path) => isWanted(path) && !tree.isLink(path));
}
async function keepToLines({ workspace, from, to, lines }, findings) {
    if (!lines)
        return findings;
    const paths = (0,lists/* unique */.A)(findings.map(({ path }) => path));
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
function conclude(run, findings) {
    const { name, advisory, covered, notCovered, incomplete, notes } = run;
    return {
        name,
        status: statusOf(run, findings),
        advisory,
        covered,
        notCovered,
        incomplete,
        notes,
    };
}
function statusOf({ name, incomplete }, findings) {
    if (findings.some(({ check, advisory }) => check === name && !advisory))
        return 'fail';
    return incomplete.length > 0 ? 'incomplete' : 'pass';
}
const worst = (statuses) => ['fail', 'incomplete'].find((status) => statuses.includes(status)) ?? 'pass';


/***/ })

};
