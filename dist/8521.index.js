export const id = 8521;
export const ids = [8521];
export const modules = {

/***/ 68521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_surface)
});

;// CONCATENATED MODULE: ./src/cli/surface.ts
function surfaceOf(program) {
    return {
        name: program.name(),
        version: program.version(),
        options: program.options.map(flagOf),
        commands: program.commands.map(commandOf),
    };
}
function commandOf(command) {
    return {
        name: command.name(),
        aliases: command.aliases(),
        summary: command.description(),
        usage: `${command.name()} ${command.usage().replace('[options]', '').trim()}`.trim(),
        arguments: command.registeredArguments.map((it) => ({
            name: it.name(),
            description: it.description,
            required: it.required,
            variadic: it.variadic,
        })),
        options: command.options.map(flagOf),
    };
}
function flagOf({ long, short, flags, description, argChoices, ...option }) {
    return {
        name: long ?? flags,
        short,
        usage: flags,
        description,
        choices: argChoices,
        default: option.defaultValue,
    };
}

;// CONCATENATED MODULE: ./src/cli/commands/surface.ts

const surface = {
    define: () => undefined,
    async run(_args, _options, { wholeProgram }) {
        const json = surfaceOf(await wholeProgram());
        const flags = (options) => options.map(({ usage, description }) => `  ${usage.padEnd(30)} ${description}`);
        const commands = json.commands.map(({ usage, aliases, summary, options }) => [
            `${usage}${aliases.map((alias) => ` (also ${alias})`).join('')}: ${summary}`,
            ...flags(options),
        ].join('\n'));
        return {
            json,
            text: [...commands, ['Every command takes:', ...flags(json.options)].join('\n')].join('\n\n'),
        };
    },
};
/* harmony default export */ const commands_surface = (surface);


/***/ })

};
