import { defineConfig, parseSync, Visitor, type Plugin } from 'vite'

/** Rules carry examples for the tests and advice for the user. The guard reads neither. */
const withoutRuleDocs: Plugin = {
  name: 'without-rule-docs',
  transform(code, id) {
    if (!/\/shared\/detection\/(?:credentials|personal)\//.test(id)) return null
    const spans: { start: number; end: number }[] = []
    new Visitor({
      Property({ key, value, shorthand }) {
        if (key.type === 'Identifier' && key.name === 'examples' && !shorthand) spans.push(value)
      },
      CallExpression({ callee, arguments: parts }) {
        const name = callee.type === 'Identifier' ? callee.name : ''
        if (name === 'vendor') spans.push(...parts.slice(1, 3))
        if (name === 'matching') spans.push(...parts.slice(2, 3))
      },
    }).visit(parseSync(id, code).program)
    return spans
      .sort((a, b) => b.start - a.start)
      .reduce((rest, { start, end }) => `${rest.slice(0, start)}null${rest.slice(end)}`, code)
  },
}

/** One character above ASCII makes the whole file slow to decode, and twice as large in memory. */
const inAscii: Plugin = {
  name: 'in-ascii',
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type !== 'chunk') continue
      file.code = file.code.replace(
        /[\u0080-\uffff]/g,
        (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, '0')}`,
      )
    }
  },
}

const INPUTS: Record<string, Record<string, string>> = {
  production: {
    cli: 'electron/cli/main.ts',
    monitor: 'electron/monitor/main.ts',
    parser: 'electron/monitor/ingest/parser-main.ts',
  },
  guard: { guard: 'electron/guard/main.ts', loader: 'electron/guard/loader.ts' },
  libraries: Object.fromEntries(
    ['phones', 'wallets', 'regex'].map((name) => [name, `shared/detection/libraries/${name}.ts`]),
  ),
}

// The programs that run on plain Node. The guard and its libraries are built apart, so that it shares no chunk with them.
export default defineConfig(({ mode }) => {
  const isGuard = mode !== 'production'
  const input = INPUTS[mode]
  return {
    plugins: mode === 'guard' ? [withoutRuleDocs, inAscii] : [inAscii],
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: true,
      target: 'node18',
      outDir: isGuard ? 'out/guard' : 'out/node',
      minify: isGuard,
      emptyOutDir: mode !== 'libraries',
      rolldownOptions: {
        input,
        checks: { pluginTimings: false },
        treeshake: { moduleSideEffects: !isGuard },
        output: {
          format: 'cjs',
          // V8 folds a `const` into a hot loop, but reads a `var` again on every turn.
          topLevelVar: false,
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  }
})
